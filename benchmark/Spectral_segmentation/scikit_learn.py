"""Times scikit-learn's spectral clustering on the graph that benchmark-speed saves beside a mesh.

usage: python scikit_learn.py MESH.off K   (needs scikit-learn and pyamg)
"""

import sys
import time

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.cluster import spectral_clustering


def main(mesh: str, count: int) -> None:
    arcs = np.fromfile(mesh + ".graph", [("from", "i4"), ("to", "i4"), ("weight", "f8")])
    graph = csr_matrix((arcs["weight"], (arcs["from"], arcs["to"])))
    times = []
    for solver in ("amg", "arpack"):
        start = time.perf_counter()
        spectral_clustering(graph, n_clusters=count, eigen_solver=solver, assign_labels="cluster_qr", random_state=0)
        times.append(time.perf_counter() - start)
    print(f"best={min(times)}")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
