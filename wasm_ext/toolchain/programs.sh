#!/bin/sh
# Makes sure of the programs that the tests and `gta bench` run: Chromium, its driver, and unshield.
set -eu
if command -v chromium >/dev/null && command -v chromedriver >/dev/null && command -v unshield >/dev/null; then
    exit 0
fi
PACKAGES="chromium chromium-driver unshield"
export DEBIAN_FRONTEND=noninteractive
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq || true
    apt-get install -y -qq $PACKAGES >/dev/null && exit 0
fi
echo "The tests and 'gta bench' need chromium, chromedriver and unshield on PATH (Debian: sudo apt install $PACKAGES)." >&2
exit 1
