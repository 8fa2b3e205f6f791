#!/usr/bin/env bash
# Files compiled for different processors, with and without TBB, make one right program: from the headers alone, with
# the library, and with one file of each kind. usage: mixed_flags.sh LIBRARY COMPILER FLAGS...
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR
source=$(dirname "$0")/mixed_flags.cpp library=$1 compiler=("$2" -std=c++17 -Wall -Wextra -Werror -DCGAL_DISABLE_GMP "${@:3}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Unoptimized, every inline function is a symbol that the linker shares.
for form in included linked; do
  macro=()
  [[ $form == included ]] || macro=(-DCGAL_LINKED_WITH_SPECTRAL_SEGMENTATION)
  "${compiler[@]}" "${macro[@]}" -DPART=first -DWITH_MAIN -c "$source" -o "$work/plain_$form.o"
  "${compiler[@]}" "${macro[@]}" -DPART=second -march=native -DCGAL_LINKED_WITH_TBB -c "$source" -o "$work/wide_$form.o"
done
cd "$work"
run() { "${compiler[0]}" "$@" -ltbb -ltbbmalloc -pthread -o program && ./program; }
run plain_included.o wide_included.o
run wide_included.o plain_included.o
run plain_linked.o wide_linked.o "$library"
run wide_linked.o plain_linked.o "$library"
run wide_included.o plain_linked.o "$library"
