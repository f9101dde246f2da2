#!/bin/sh
# Gradescope runs this once, to build the image.
set -eu

cd "${SIMLAB_ROOT:-/autograder}/source"
sh grader/make/setup.sh make gcc libc6-dev pkg-config check
make all
