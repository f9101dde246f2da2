#!/bin/bash
# write_fixtures.sh KIT FOLDER: has a released and built KIT write what its users store, into the
# new FOLDER. tests/release/promises.c then opens it all with today's kit.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
kit=$(realpath "$1")
simlab=$kit/build/simlab
reference=$kit/reference/rigid_body/rigid_body.c
mkdir "$2"
cd "$2"

(cd "$kit" && bash "$here/interface.sh" "$simlab") >interface.txt

# A private lab, and a private defect of one of the kit's labs.
"$simlab" new-lab spring --course course
sed 's/inertia.z \* rate.z \* rate.z/inertia.z * rate.z * rate.y/' "$reference" >edited.c
"$simlab" defect edited.c --lab rigid_body --course course --defect rates-mixed --tier easy \
    --explanation 'One factor of the z term is the rate about y.'
bash "$here/verdicts.sh" "$simlab" course >verdicts.txt

# A secret, a key and its issued files. Of the bundles, only one list of names is kept.
printf 'id,name\n101,Ann Example\n102,Bob Example\n103,Cy Example\n' >roster.csv
"$simlab" variants --lab rigid_body --course course --defects rates-mixed --roster roster.csv \
    --secret secret --out variants
unzip -Z1 variants/bundles/101.zip >bundle-files.txt

# A grading folder. Ann fixes all of her defects, Bob fixes one, and Cy gets an override.
mkdir submissions
{ head -n 1 variants/issued/101.c && cat "$reference"; } >submissions/101.c
sed 's/inertia.z \* rate.z \* rate.y/inertia.z * rate.z * rate.z/' variants/issued/102.c >submissions/102.c
cp variants/issued/103.c submissions/103.c
grade=("$simlab" grade --lab rigid_body --submissions submissions --issued variants --out grades)
"${grade[@]}"
echo '103,72.5,"sent the right file by mail, before the deadline"' >>grades/overrides.csv
"${grade[@]}"

rm -r edited.c course/build variants/bundles grades/{.lock,feedback,feedback.zip,summary.html,attention.txt}
