#!/usr/bin/env bash
# Files compiled for different processors, with and without TBB, make one right program: from the headers alone, with
# the library, and with one file of each kind. usage: mixed_flags.sh LIBRARY COMPILER FLAGS...
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR
source=$(dirname "$0")/mixed_flags.cpp library=$1 compiler=("$2" -std=c++17 -Wall -Wextra -Werror -DCGAL_DISABLE_GMP "${@:3}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Unoptimized, every inline function is a symbol that the linker shares.
plain=(-DPART=first -DWITH_MAIN) wide=(-DPART=second -march=native -DCGAL_LINKED_WITH_TBB)
compile() { "${compiler[@]}" "${@:2}" -c "$source" -o "$work/$1.o"; }
run() { (cd "$work" && "${compiler[0]}" "$@" -ltbb -ltbbmalloc -pthread -o program && ./program); }

compile plain_linked "${plain[@]}" -DCGAL_LINKED_WITH_SPECTRAL_SEGMENTATION
compile wide_linked "${wide[@]}" -DCGAL_LINKED_WITH_SPECTRAL_SEGMENTATION
compile wide_included "${wide[@]}"
run plain_linked.o wide_linked.o "$library"
run wide_linked.o plain_linked.o "$library"
run wide_included.o plain_linked.o "$library"

# A second file with the whole core takes minutes, which the usual run of CI does not have.
if [[ ! ${SPECTRAL_SEGMENTATION_QUICK:-} ]]; then
  compile plain_included "${plain[@]}"
  run plain_included.o wide_included.o
  run wide_included.o plain_included.o
fi
