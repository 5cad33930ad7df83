#!/bin/sh
# Makes sure that Chromium and its driver are there, for the tests and `gta bench`.
set -eu
if command -v chromium >/dev/null && command -v chromedriver >/dev/null; then
    exit 0
fi
export DEBIAN_FRONTEND=noninteractive
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq || true
    apt-get install -y -qq chromium chromium-driver >/dev/null && exit 0
fi
echo "The tests and 'gta bench' need chromium and chromedriver on PATH (Debian: sudo apt install chromium chromium-driver)." >&2
exit 1
