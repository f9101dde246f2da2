#!/bin/sh
# browser.sh [FLAG...] ADDRESS: prints a local page as its scripts leave it. It uses no network.
set -eu
profile=$(mktemp -d)
trap 'rm -rf "$profile"' EXIT
# As root, Chromium starts only without its own sandbox.
[ "$(id -u)" -ne 0 ] || set -- --no-sandbox "$@"
HOME=$profile chromium --headless --user-data-dir="$profile" --disable-gpu --disable-dev-shm-usage \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync \
    --disable-quic --host-resolver-rules='MAP * ~NOTFOUND' --dump-dom "$@"
