#!/bin/bash
# interface.sh SIMLAB: prints each name that users may have written against, one to a line.
# It runs in the root of the kit that SIMLAB belongs to.
set -euo pipefail
simlab=$1

commands() {
    local command
    for command in $("$simlab" --help | awk '/^  [a-z]/ { print $1 }'); do
        "$simlab" "$command" --help | awk -v command="$command" '/^  --/ { print "option", command, $1 }'
    done
    "$simlab" grade --submissions=none --help | awk '/^  --/ { print "option grade", $1 }'
    grep '^## ' Makefile | grep -o '\b[A-Z_]\+=' | sed 's/^/variable /'
}

labs() {
    local lab
    for lab in $(basename -a grader/checks/*); do
        "$simlab" grade --lab "$lab" --format json >"$scratch/result.json"
        grep -o '^ *"[a-z_]*":' "$scratch/result.json" | sed 's/^/field/'
        grep -B1 '"stage":' "$scratch/result.json" | awk -F'"' -v lab="$lab" \
            '$2 == "name" { check = $4 } $2 == "stage" { print "check", lab, $4, check }'
        prototypes "labs/$lab/$lab.h" | sed "s/^/lab $lab /"
    done
}

# The functions that these headers declare, as gcc spells them out.
prototypes() {
    local header
    for header; do
        gcc -std=gnu11 -D_GNU_SOURCE -Igrader -fsyntax-only -aux-info "$scratch/declared" -xc "$header"
        grep -F "/* $header:" "$scratch/declared" | sed -n 's/.*\*\/ extern //p'
    done
}

# A check finds the judge's functions in the running program, so they count only if it exports them.
api() {
    printf 'header %s\n' grader/judge/*.h grader/measure/*.h
    nm --dynamic --defined-only "$simlab" | awk '{ print $3 " (" }' >"$scratch/exported"
    prototypes grader/judge/{experiment,motion}.h grader/measure/*.h grader/sandbox/child.h |
        grep -Ff "$scratch/exported" | sed 's/^/function /'
    prototypes labs/common/driver.h | sed 's/^/driver /'
}

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
{
    commands
    labs
    api
} | LC_ALL=C sort -u
