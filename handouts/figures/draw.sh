#!/bin/sh
# Redraws each .svg in this folder from the .gp or .dot file of the same name.
set -eu
cd "$(dirname "$0")"
for source in *.gp; do
    gnuplot style.gnuplot "$source" >"${source%.gp}.svg"
done
for source in *.dot; do
    dot -Tsvg "$source" >"${source%.dot}.svg"
done
