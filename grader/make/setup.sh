#!/bin/sh
# setup.sh PACKAGE...: installs the packages with apt, dnf, pacman or Homebrew. They are named as
# Debian names them.
set -eu

# What dnf, pacman and Homebrew call a package. A - means that it is not needed there, and a ? that
# there is no such package. On a Mac, the compiler, make, diff and lldb come with Apple's tools.
other_names() {
    case $1 in
    make | diffutils | gdb | git) echo "$1 $1 -" ;;
    gcc) echo "gcc,libasan gcc -" ;;
    libc6-dev) echo "glibc-devel glibc -" ;;
    pkg-config) echo "pkgconf-pkg-config pkgconf pkgconf" ;;
    check) echo "check-devel check check" ;;
    libjansson-dev) echo "jansson-devel jansson jansson" ;;
    libarchive-dev) echo "libarchive-devel libarchive -" ;;
    libcsv-dev) echo "libcsv-devel ? -" ;;
    libsodium-dev) echo "libsodium-devel libsodium -" ;;
    gnuplot-nox) echo "gnuplot gnuplot gnuplot" ;;
    pandoc) echo "pandoc pandoc-cli pandoc" ;;
    graphviz | lcov) echo "$1 $1 $1" ;;
    *) echo "? ? ?" ;;
    esac
}

# translate COLUMN PACKAGE...: prints the names in that column of the table.
translate() {
    column=$1
    shift
    for package; do
        name=$(other_names "$package" | cut -d ' ' -f "$column")
        case $name in
        -) ;;
        \?) echo "Install this one yourself: what Debian calls $package." >&2 ;;
        *) echo "$name" | tr , ' ' ;;
        esac
    done
}

# Prints those that are not installed. A package also counts when an installed one provides it.
missing_from_debian() {
    # shellcheck disable=SC2016 # the fields are dpkg's
    installed=$(dpkg-query -W -f '${db:Status-Abbrev} ${Package} ${Provides} \n' | grep '^.i' | tr , ' ')
    for package; do
        case $installed in
        *" $package "*) ;;
        *) echo "$package" ;;
        esac
    done
}

has() {
    command -v "$1" >/dev/null
}

if has apt-get; then
    names=$(missing_from_debian "$@")
    install="apt-get install -y -qq --no-install-recommends"
elif has dnf; then
    names=$(translate 1 "$@")
    install="dnf install -y"
elif has pacman; then
    names=$(translate 2 "$@")
    install="pacman -S --needed --noconfirm"
elif has brew; then
    names=$(translate 3 "$@")
    install="brew install"
else
    echo "There is no apt, dnf, pacman or Homebrew here. On a Mac, install Homebrew from"
    echo "https://brew.sh and try again. Elsewhere, install what Debian calls:"
    echo "  $*"
    exit 0
fi

# shellcheck disable=SC2086 # the names are words
set -- $names
if [ $# -eq 0 ]; then
    echo "Everything that simlab needs is installed."
    exit 0
fi

# Homebrew refuses to run as root.
as_root=
if [ "$(id -u)" -ne 0 ] && [ "$install" != "brew install" ]; then
    as_root=sudo
    if ! has sudo; then
        echo "There is no sudo here. Ask an administrator to run: $install $*"
        exit 2
    fi
fi
echo "Installing $*"
if has apt-get; then
    $as_root apt-get update -qq || echo "The package lists could not all be refreshed; trying anyway."
fi
# shellcheck disable=SC2086 # the command is several words
$as_root env DEBIAN_FRONTEND=noninteractive $install "$@"
