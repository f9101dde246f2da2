#!/bin/bash
# macos.sh ZIG: compiles and links a bundle for an Apple-silicon Mac, with its own Makefile and with
# zig as the compiler. Every lab's checks, driver and reference are built too. Nothing is run.
set -euo pipefail
zig=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/bin" "$work/mac"

# stub NAME SYMBOL...: describes a library of the Mac to the linker, as Apple's own SDK does.
stub() {
    local name=$1
    shift
    printf '%s\n' '--- !tapi-tbd' 'tbd-version: 4' 'targets: [ arm64-macos ]' \
        "install-name: /usr/lib/lib$name.dylib" 'exports:' '  - targets: [ arm64-macos ]' \
        "    symbols: [ $(printf '_%s, ' "$@" | sed 's/, $//') ]" '...' >"$work/mac/lib$name.tbd"
}
mapfile -t from_check < <(nm --defined-only --extern-only "$(pkg-config --variable=libdir check)"/libcheck*.a |
    awk 'NF == 3 { print $3 }' | sort -u)
stub check "${from_check[@]}"
stub iconv iconv iconv_open iconv_close
cp "$(pkg-config --variable=includedir check)"/check*.h "$work/mac"
printf '%s\n' 'Name: check' 'Description: Check, as Homebrew has it' 'Version: 0.15.2' \
    "Cflags: -I$work/mac" "Libs: -L$work/mac -lcheck" >"$work/mac/check.pc"

# zig turns UBSan on unless it is told otherwise.
cat >"$work/bin/mac-cc" <<END
#!/bin/sh
exec "$zig" cc -target aarch64-macos -fno-sanitize=undefined -Werror "\$@"
END
chmod +x "$work/bin/mac-cc"

make -s start LAB=hopper DIR="$work/hopper" >/dev/null
cp -rn grader/checks "$work/hopper/grader"
cp -rn labs "$work/hopper"
mapfile -t labs < <(ls grader/checks)
suites=("${labs[@]/%/.so}")
PKG_CONFIG_LIBDIR=$work/mac make -s -j"$(nproc)" -C "$work/hopper" KERNEL=Darwin CC="$work/bin/mac-cc" \
    build/simlab "${suites[@]/#/build/checks/}"
for lab in "${labs[@]}"; do
    "$work/bin/mac-cc" -I"labs/$lab" -Ilabs/common -o "$work/hopper/build/$lab-driver" \
        "labs/$lab/main.c" labs/common/driver.c "reference/$lab/$lab.c"
done

# A Mach-O file for 64-bit Arm starts with these eight bytes.
for built in "$work"/hopper/build/{simlab,checks/*.so,*-driver}; do
    [ "$(od -An -N8 -tx1 "$built" | tr -d ' ')" = cffaedfe0c000001 ]
done
echo "macOS: a bundle, and the checks and drivers of ${#labs[@]} labs, compile and link"
