#!/bin/bash
# Has a release grade a small download from each platform, and keeps its grading folders.
# Usage: write_platform_folders.sh RELEASE_KIT FOLDER
set -euo pipefail
kit=$(realpath "$1")
mkdir -p "$2"
cd "$2"

good=$kit/reference/rigid_body/rigid_body.c
put() { install -D -m 644 "$1" "in/$2"; }
grade() {
    "$kit/build/simlab" grade --lab rigid_body --submissions in --out "$1"
    rm -r in "$1"/{.lock,attention.txt,feedback,feedback.zip,summary.html}
}

put "$good" subs/doejo_LATE_11_70_rigid_body.c
put "$kit/README.md" subs/raybo_12_71_report.pdf
put "$good" subs/mailed.c
grade canvas

put "$good" 'Jo Doe_11_assignsubmission_file/rigid_body.c'
put "$good" 'Bo Ray_12_assignsubmission_file/a/rigid_body.c'
put "$kit/labs/rigid_body/main.c" 'Bo Ray_12_assignsubmission_file/b/rigid_body.c'
grade moodle

put "$good" Lab_1_jdoe_attempt_2026-01-02-10-00-00_rigid_body.c
put "$kit/README.md" Lab_1_bray_attempt_2026-01-02-10-00-00_report.pdf
grade blackboard
