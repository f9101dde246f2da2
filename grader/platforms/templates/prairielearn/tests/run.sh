#!/bin/sh
# PrairieLearn runs this for each submission, in a fresh container, so the grader is built each
# time. The fallback stands unless grading runs to its end.
set -eu

root=${SIMLAB_ROOT:-/grade}
mkdir -p "$root/results"
cp "$root/tests/fallback.json" "$root/results/results.json"
# The image's variables put a check.h of its own before the real one, so none of them is passed on.
bare() { env -i PATH="$PATH" TMPDIR="${TMPDIR:-/tmp}" "$@"; }
# It ends well whatever happens, so that the platform reads the result.
bare make -C "$root/tests" all || exit 0
bare "$root/tests/build/simlab" --for prairielearn --seed '{{seed}}' \
    --upload "$root/student" --out "$root/results/results.json" || exit 0
