#!/bin/bash
# Runs the test programs that it is given, side by side, and ends with the count of tests.
# A program lies in <build>/tests/, and tests the simlab of that build.
set -u

remove() {
    chmod -R u+rwX "$1"
    rm -rf "$1"
}

# Removing files means waiting for the disk, so a program's folder goes while other programs still run.
run_one() {
    local program=$1 name=${1#*/tests/}
    export TMPDIR=$TMPDIR/${name/\//-}
    local log=$TMPDIR.log
    mkdir -m 755 "$TMPDIR"
    export BUILD=$PWD/${program%%/tests/*}
    export SIMLAB=$BUILD/simlab
    SECONDS=0
    if "$program" >"$log" 2>&1; then
        printf 'ok    %s (%d s)\n' "$program" "$SECONDS"
    else
        grep -q '^tally [0-9]* [1-9]' "$log" || echo 'tally 0 1' >>"$log"
        printf 'FAIL  %s\n%s\n' "$program" "$(grep -v '^tally ' "$log")"
    fi
    remove "$TMPDIR"
}
export -f remove run_one

if [ $# -eq 0 ]; then
    echo "No test has that name. ONLY= takes the start of a path below tests/." >&2
    exit 2
fi
TMPDIR=$(mktemp -d) || exit 2
export TMPDIR
trap 'remove "$TMPDIR"' EXIT
chmod 755 "$TMPDIR"
unset MAKEFLAGS MFLAGS MAKELEVEL "${!CK_@}"
[ "${SYSTEM-}" != posix ] || export MAKEFLAGS=SYSTEM=posix
# Several tests build a bundle. They share the objects, in a cache that starts empty on every run.
export CC='ccache cc' CCACHE_DIR=$TMPDIR/ccache CCACHE_DEPEND=1
export UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1
# A confined child inherits ASan's allocator, which must meet the memory limit as the usual one does.
export ASAN_OPTIONS=allocator_may_return_null=1:quarantine_size_mb=32

# One program more than there are cores uses the time that the others spend waiting for the disk.
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "$@" | xargs -r -P "$(($(nproc) + 1))" -n 1 bash -c 'run_one "$1"' -
cat "$TMPDIR"/*.log | awk '$1 == "tally" { passed += $2; failed += $3; long += $4 }
    END {
        if (long > 0) printf "FULL=1 would add %d long tests.\n", long
        printf "%d passed, %d failed\n", passed, failed
        exit failed > 0 || passed == 0
    }'
