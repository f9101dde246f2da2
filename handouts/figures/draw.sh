#!/bin/sh
# Redraws each .svg in this folder from the .gp or .dot file of the same name, and the README's
# scene.svg from the practice file of hopper. That one needs `make all` and Chromium.
set -eu
cd "$(dirname "$0")"
for source in *.gp; do
    gnuplot style.gnuplot "$source" >"${source%.gp}.svg"
done
for source in *.dot; do
    dot -Tsvg "$source" >"${source%.dot}.svg"
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
../../build/simlab variant --lab hopper --practice >"$scratch/hopper.c"
../../build/simlab plot "$scratch/hopper.c" --out "$scratch/page.html" >/dev/null
sh ../../tests/browser.sh --window-size=600,800 "file://$scratch/page.html#t=2" 2>/dev/null |
    sed -n 's|^<figure class="scene"><div class="picture">\(<svg.*</svg>\).*|\1|p' >scene.svg
