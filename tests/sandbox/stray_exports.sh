#!/bin/bash
# stray_exports.sh PROGRAM...: prints each name that a program exports and should not.
# It runs from the root of the kit.
set -euo pipefail
export LC_ALL=C

# The names that the public headers declare, and the stand-ins that students' suites call.
offered() {
    grep -l 'visibility push(default)' grader/{judge,measure}/*.h grader/sandbox/child.h |
        xargs grep -hoE '^[A-Za-z][^([;]*[([;]' | sed -E 's/.$//; s/.*[ *]//'
    grep -oE '=hook_[a-z_]+' grader/mytests/check_hooks.h | tr -d =
}

# Check is linked into the program where the system has it as an archive.
from_check() {
    local archive
    for archive in "$(pkg-config --variable=libdir check)"/libcheck*.a; do
        if [ -e "$archive" ]; then
            nm --defined-only --extern-only "$archive" | awk 'NF == 3 { print $3 }'
        fi
    done
}

# Names with an underscore in front or a version behind come from the linker and the C library.
# A build for coverage gets mangle_path from gcov's library.
for program; do
    nm --dynamic --defined-only "$program" |
        awk '$3 !~ /^_|@|^(data_start|mangle_path)$/ { print $3 }' | sort |
        comm -23 - <({
            offered
            from_check
        } | sort -u)
done
