#!/usr/bin/env bash
# The tool's solid command. usage: solid_command.sh BUILD_FOLDER
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR
tool=$1/spectral-segment
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
"$1/generate-shape" flange >flange.off

# Through a binary STL file.
"$tool" ncuts flange.off -k 1 -o flange.stl
[[ $("$tool" solid flange_0.stl -o flange.STEP -o flange.seg --report flange.json --units cm) == \
  "flange_0.stl: 1 solid, 11 faces, 1 hole, 2 fillets, 1 chamfer" ]]
grep -q 'MANIFOLD_SOLID_BREP' flange.STEP
grep -q '\.CENTI\.' flange.STEP
grep -q '"counterbore"' flange.json
[[ $(grep -c '"convexity"' flange.json) == 11 && $(sort -u flange.seg | wc -l) == 11 ]]

printf 'OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n' >sheet.off
"$tool" solid sheet.off -o sheet.stp | grep -q '1 open shell'

sed -n '3,500p' flange.off >cloud.xyz
for refused in "solid cloud.xyz" "surfaces flange.off" "solid flange.off -k 3" "solid flange.off --units feet" \
  "solid flange.off --tolerance nan"; do
  read -ra words <<<"$refused"
  if "$tool" "${words[@]}" -o no.step; then exit 1; fi
done
[[ ! -e no.step ]]

# The other commands do not wait for OpenCASCADE to load.
[[ $(ldd "$tool") != *libTK* ]]
