#!/bin/bash
# pasted.sh SIMLAB KIT LAB SIZE: issues a class in the current folder, hands in each kind of file for
# every student, and prints how many of each kind are flagged. KIT holds the answer key.
set -euo pipefail
simlab=$1 answers=$2/reference/$3 lab=$3 size=$4
seq "$size" >roster
echo 'a secret that is long enough for the test 0123456789' >secret
"$simlab" variants --lab "$lab" --roster roster --secret secret --out issued >/dev/null 2>&1

# Any warning of a compiler is printed, and so is any line that is too long.
flags=(-std=gnu11 -Wall -Wextra -fsyntax-only -I "$2/labs/$lab")
gcc "${flags[@]}" issued/{issued,fixed}/*.c 2>&1
clang "${flags[@]}" issued/{issued,fixed}/*.c 2>&1
awk 'length > 100' issued/{issued,fixed}/*.c

token() { head -1 "issued/issued/$1.c"; }
squeezed() { perl -0pe 's{/\*.*?\*/}{}gs; s/(?<=[;{},])\s+(?!#)/ /g'; }
untouched() { cat "issued/issued/$1.c"; }
pasted() { token "$1" && cat "$answers/$lab.c"; }
copied() { token "$1" && squeezed <"issued/fixed/$(($1 % size + 1)).c"; }
reformatted() { token "$1" && squeezed <"issued/fixed/$1.c"; }
printing() {
    echo '#include <stdio.h>'
    sed 's/^{$/{ printf("half k1 %s\\n", __func__);/' "issued/fixed/$1.c"
}
# The worst rewrite is one that happens to use the kit's own names. Each student takes another
# function. It may call a helper that they do not have, which makes no difference to a flag.
rewritten() {
    perl -0e '($own, $kit) = map { open F, $_; [<F> =~ /.*?^}\n|.+/gms] } @ARGV[0, 1];
        $n = $ARGV[2] % @$kit; $own->[$n] = $kit->[$n]; print @$own' \
        "issued/fixed/$1.c" "$answers/$lab.c" "$1"
}
afresh() {
    local rewrites=("$answers"/rewrites/*.c)
    token "$1" && cat "${rewrites[$1 % ${#rewrites[@]}]}"
}

for kind in untouched pasted copied reformatted printing rewritten afresh; do
    mkdir "$kind"
    for id in $(seq "$size"); do "$kind" "$id" >"$kind/$id.c"; done
    "$simlab" grade --lab "$lab" --issued issued --submissions "$kind" --out "out-$kind" >/dev/null 2>&1
    awk -F, -v kind="$kind" -v size="$size" '
        NR > 1 { full += $4 == (kind == "untouched" ? 0 : 100); flagged += /lost its own names/ }
        /those of the kit/ { kit++ }
        $0 ~ "those that were issued to " ($1 % size + 1) " [(]" { source++ }
        END { printf "%s: %d flagged, %d as the kit, %d with their source", kind, flagged, kit, source
              print kind == "rewritten" ? "" : "; " full " score " (kind == "untouched" ? 0 : 100) }' "out-$kind/scores.csv"
done
