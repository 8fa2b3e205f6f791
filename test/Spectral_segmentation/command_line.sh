#!/usr/bin/env bash
# The tool's exit statuses and its promises about files. usage: command_line.sh BUILD_FOLDER
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR
tool=$1/spectral-segment
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
"$1/generate-shape" plate >"my plate é.OFF"
"$1/generate-shape" mug >mug.off

# expect STATUS ARGUMENTS...
expect() {
  local status=0
  "$tool" "${@:2}" >out.txt 2>err.txt || status=$?
  ((status == $1)) || { cat err.txt >&2 && return 1; }
}

for method in parts surfaces ncuts pic; do
  expect 0 $method mug.off -k 4 -o $method.seg -o mug.png --report mug.json
  [[ $(wc -l <$method.seg) == $(sed -n '2s/.* \(.*\) 0/\1/p' mug.off) && $(sort -u $method.seg | xargs) == "0 1 2 3" ]]
  [[ $(head -c 4 mug.png | tail -c 3) == PNG && $(grep -c '"area"' mug.json) == 4 ]]
done
expect 0 compare mug.off ncuts.seg ncuts.seg
grep -q '"rand_error": 0.0,' out.txt
head -n 5 ncuts.seg >short.seg
expect 1 compare mug.off ncuts.seg short.seg
grep -q 'short.seg: 5 ids for' err.txt

# One bad file does not stop the others, and gets one line and no output.
head -c 3000 mug.off >cut.off
expect 1 surfaces cut.off "my plate é.OFF" -o '{}.seg' -o '{}.stl' --report '{}.json'
[[ $(wc -l <err.txt) == 1 && ! -e cut.seg && -s "my plate é_8.stl" ]]
grep -q '^spectral-segment: cut.off: ' err.txt
[[ $(grep -c '"type": "cylinder"' "my plate é.json") == 3 ]]

sed -n '3,2000p' mug.off >cloud.xyz
expect 0 ncuts cloud.xyz -k 2 -o cloud.ply
expect 0 surfaces cloud.ply -o cloud.seg
[[ $(wc -l <cloud.seg) == 1998 ]]
expect 0 parts cloud.xyz -o cloud.seg
sed '1s/.*/nan nan nan/; 9s/.*/nan nan nan/' cloud.xyz >holes.txt
expect 0 surfaces holes.txt -o holes.seg -o holes.png -o ids.txt --report holes.json
grep -q '"invalid_points": 2,' holes.json
[[ $(wc -l <holes.seg) == 1998 && $(sed -n '8p;9p' holes.seg | uniq | wc -l) == 1 ]]
cut -d ' ' -f 4 ids.txt | cmp - holes.seg
expect 1 ncuts cloud.xyz -o cloud.3mf
expect 0 parts mug.off -k 2 --closed --units cm -o closed.3mf -o closed.glb
expect 0 ncuts closed.3mf -k 2 -o closed.seg
(($(wc -l <closed.seg) > $(wc -l <ncuts.seg)))
expect 1 parts cloud.xyz --closed -o cloud.off
expect 2 parts mug.off --closed -o closed.seg
expect 2 parts mug.off --granularity 0.2 -k 3 -o fine.seg
expect 2 parts mug.off --seed-point 0,0,0,0 -o seeded.seg
expect 0 parts mug.off --seed-point 0,0,-1,1 --seed-point 99,0,0,2 -k 2 --closed -o solid.off --up y -o up.png --report tree.json
[[ $(grep -c '"parent"' tree.json) == 2 && $(grep -c '"direction"' tree.json) == 1 && -s solid_1.off ]]

# All outputs or none, and never over an input.
cp cloud.ply copy.ply
ln -s cloud.ply link.ply
expect 1 ncuts cloud.ply -o new.seg -o link.ply
cmp cloud.ply copy.ply
expect 1 ncuts mug.off -o new.seg -o missing/new.png
(ulimit -f 40 && expect 1 ncuts mug.off -o new.seg -o copy.ply) # As a full disk would.
cmp cloud.ply copy.ply
[[ ! -e new.seg && -z $(find . -name '.spectral*') ]]

printf 'OFF\n6 2 0\n0 0 0\n1 0 0\n0 1 0\n1.01 0 0\n1 1 0\n0.01 1 0\n3 0 1 2\n3 3 4 5\n' >gap.off
expect 0 surfaces gap.off -o gap.seg
grep -q ': 2 segments' out.txt
expect 0 surfaces gap.off --stitch 0.02 -o gap.seg
grep -q ': 1 segment' out.txt
expect 0 ncuts mug.off -k 010 --seed 09 -o ten.seg
[[ $(sort -u ten.seg | wc -l) == 10 ]]
expect 2 ncuts mug.off -k 0x10 -o new.seg
grep -q 'decimal' err.txt

expect 1 ncuts mug.off -k 1000000 -o new.seg
# A signal stops the method, and nothing is written. The tool is stopped once it has a handler for the signal.
for signal in TERM HUP; do
  env --default-signal "$tool" ncuts mug.off -k 1500 -o new.seg 2>err.txt &
  until [[ /proc/$!/exe -ef $tool ]] && ((0x$(sed -n 's/^SigCgt:\s*//p' /proc/$!/status) >> ($(kill -l $signal) - 1) & 1)); do sleep 0.01; done
  kill -$signal $!
  wait $! && status=0 || status=$?
  [[ $status == 130 && ! -e new.seg ]]
  grep -q 'mug.off: interrupted' err.txt
done

expect 0 surfaces mug.off --types plane,cylinder --crease 30 --report some.json
[[ $(sed -n 's/.*"type": "\(.*\)".*/\1/p' some.json | sort -u | xargs) == "cylinder other plane" ]]
expect 2 surfaces mug.off --types planes --report some.json
expect 2 surfaces mug.off --crease 0 --report some.json

expect 0 surfaces mug.off --report alone.json
grep -q '"type"' alone.json
expect 2 surface mug.off -o a.seg
grep -q 'not expected.* surface' err.txt
for usage in "" "ncuts mug.off" "ncuts mug.off -o a.txt" "ncuts mug.off -k 0 -o a.seg" "parts mug.off cut.off -o a.seg"; do
  read -ra words <<<"$usage"
  expect 2 "${words[@]}"
done
