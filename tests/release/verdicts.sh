#!/bin/bash
# verdicts.sh SIMLAB COURSE: prints the score and the failing checks of each file that the course
# folder can make: a private lab's reference, practice file and defects, and any defect that it adds
# to a lab of the kit.
set -euo pipefail
simlab=$1
course=$2

verdict() {
    local lab=$1 name=$2 file=$3
    "$simlab" grade --course "$course" --lab "$lab" --src "$file" |
        awk -v name="$lab $name:" 'NR == 1 { printf "%s %s", name, $2 } $1 == "FAIL" { printf " %s", $2 }
            END { print "" }'
}

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
for answers in "$course"/reference/*; do
    lab=$(basename "$answers")
    if [ -d "$course/labs/$lab" ]; then
        verdict "$lab" reference "$answers/$lab.c"
        verdict "$lab" practice "$course/labs/$lab/$lab.c"
    fi
    for defect in $(basename -s .defect "$answers"/defects/*.defect); do
        "$simlab" variant --course "$course" --lab "$lab" --defects "$defect" --partial >"$scratch/$lab.c"
        verdict "$lab" "$defect" "$scratch/$lab.c"
    done
done | LC_ALL=C sort
