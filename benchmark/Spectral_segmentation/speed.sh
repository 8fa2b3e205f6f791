#!/usr/bin/env bash
# Prints the whole speed table. python3 needs scikit-learn and pyamg. usage: speed.sh MESH_OF_ABOUT_50000_FACES
set -euo pipefail
mesh=$(realpath "$1")
cd "$(dirname "$0")/../.."

scripts/build benchmark-speed
build/benchmark-speed "$mesh" 3 "python3 benchmark/Spectral_segmentation/scikit_learn.py"
build/benchmark-speed
