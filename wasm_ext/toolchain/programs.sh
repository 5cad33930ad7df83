#!/bin/sh
# Makes sure of the programs that the tests and `gta bench` run. unshield and ffmpeg check two of our decoders, and
# xorriso makes images of CDs. mosquitto is the relay for network play, and coturn's turnserver its STUN and TURN server.
# A further program is named as an argument, as PROGRAM=PACKAGE if its Debian package has another name.
set -eu
PATH=$PATH:/usr/sbin
PROGRAMS="chromium chromedriver unshield ffmpeg xorriso mosquitto turnserver"
PACKAGES="chromium chromium-driver unshield ffmpeg xorriso mosquitto coturn"
for further; do
    PROGRAMS="$PROGRAMS ${further%=*}"
    PACKAGES="$PACKAGES ${further#*=}"
done
POLICY=/usr/sbin/policy-rc.d

# Debian starts a server as it installs it, and at every boot. The tests start their own, so both are prevented.
install_packages() {
    servers=
    command -v mosquitto >/dev/null || servers="$servers mosquitto"
    command -v turnserver >/dev/null || servers="$servers coturn"
    if [ ! -e $POLICY ]; then
        trap 'rm -f $POLICY' EXIT
        trap 'exit 1' HUP INT TERM
        printf '#!/bin/sh\nexit 101\n' >$POLICY
        chmod +x $POLICY
    fi
    apt-get update -qq || true
    apt-get install -y -qq --no-install-recommends $PACKAGES >/dev/null || return 1
    for server in $servers; do
        update-rc.d "$server" disable
    done
}

missing=
for program in $PROGRAMS; do
    command -v "$program" >/dev/null || missing="$missing $program"
done
[ -z "$missing" ] && exit 0
export DEBIAN_FRONTEND=noninteractive
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    install_packages && exit 0
fi
echo "The tests and 'gta bench' need$missing on PATH (Debian: sudo apt install $PACKAGES)." >&2
exit 1
