#!/bin/bash
# Lints the files that it is given, or else all written C, JavaScript and scripts. With --format, it
# reformats them instead. The practice variants and the broken fixtures are not written to be clean.
# shellcheck disable=SC2317 # lint_c is called through xargs
set -u

lint_c() {
    local file=$1 flags=(-std=gnu11 -D_GNU_SOURCE -Igrader -Itests -Ilabs/common) folder status=0
    # A file of a lab has the lab's name in its path.
    for folder in labs/*/; do
        case /$file in
        */"$(basename "$folder")"[/.]*) flags+=("-I$folder") ;;
        esac
    done
    clang-format --dry-run --Werror "$file" || status=1
    if grep -Pzq '(\|\||&&|[?:])\s*FAILURE\(|ok =\s*ok &&' "$file"; then
        echo "$file: take one step in a statement, and leave by return or goto when it fails"
        status=1
    fi
    case $file in
    *.h) return "$status" ;;
    reference/*/cheats/*) return "$status" ;; # it compiles only once the reference is put in
    tests/*) ;;
    *)
        for compiler in gcc clang; do
            "$compiler" "${flags[@]}" -O2 -Wall -Wextra -Wshadow -Wstrict-prototypes -Werror \
                -S -o /dev/null "$file" || status=1
        done
        ;;
    esac
    clang-tidy --quiet "$file" -- "${flags[@]}" 2>&1 | grep -v 'warnings\? generated\.$'
    [ "${PIPESTATUS[0]}" -eq 0 ] || status=1
    return "$status"
}
export -f lint_c

# The pages' scripts share one scope, so each is checked together with the player's.
lint_js() {
    local status=0
    clang-format --dry-run --Werror "$@" || status=1
    tsc --noEmit --allowJs --checkJs --strict --noUnusedLocals --noUnusedParameters --skipLibCheck \
        --target es2020 grader/student/plot/templates/*.js "$@" || status=1
    return "$status"
}

written_files() {
    find labs reference grader tests .ci -type f \( -name '*.[ch]' -o -name '*.sh' -o -name '*.js' \
        -o -name run -o -name run_autograder \) |
        grep -Ev '^labs/([a-z0-9_]+)/\1\.c$|^tests/fixtures/|/templates/.*\.[ch]$' | sort
}

format=false
if [ "${1-}" = --format ]; then
    format=true
    shift
fi
[ $# -gt 0 ] || mapfile -t files < <(written_files)
[ $# -eq 0 ] || files=("$@")
mapfile -t c_files < <(printf '%s\n' "${files[@]}" | grep '\.[ch]$')
mapfile -t js_files < <(printf '%s\n' "${files[@]}" | grep '\.js$')
mapfile -t scripts < <(printf '%s\n' "${files[@]}" | grep -E '\.sh$|/run(_autograder)?$')

if $format; then
    exec clang-format -i "${c_files[@]}" "${js_files[@]}"
fi
status=0
# shellcheck disable=SC2016 # the inner shell expands it
[ ${#c_files[@]} -eq 0 ] || printf '%s\n' "${c_files[@]}" |
    xargs -P "$(nproc)" -n 1 bash -c 'lint_c "$1"' - || status=1
[ ${#js_files[@]} -eq 0 ] || lint_js "${js_files[@]}" || status=1
[ ${#scripts[@]} -eq 0 ] || shellcheck "${scripts[@]}" || status=1
[ "$status" -ne 0 ] ||
    echo "lint: ${#c_files[@]} C files and $((${#js_files[@]} + ${#scripts[@]})) scripts are clean"
exit "$status"
