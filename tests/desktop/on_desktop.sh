#!/usr/bin/env bash
# Runs a command on a desktop of its own: a virtual screen, a window manager, a session bus and an
# empty home. SCREEN=WxH gives the screen another size.
set -euo pipefail
export ALSA_CONFIG_PATH=/dev/null # No sound device.
export PUNTIGATO_LOOPBACK_ONLY=1

desk=$(mktemp -d)
started=()
finish() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$desk"
}
trap finish EXIT

unset WAYLAND_DISPLAY XAUTHORITY AT_SPI_BUS_ADDRESS LANGUAGE LC_ALL "${!XDG_@}" "${!QT_@}"
export HOME=$desk/home XDG_RUNTIME_DIR=$desk/run LANG=C.UTF-8
mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
mkfifo "$desk/display" "$desk/ready"

Xvfb -displayfd 3 -screen 0 "${SCREEN:-1920x1080}x24" -dpi 96 -nolisten tcp -noreset 3>"$desk/display" >/dev/null 2>&1 &
started+=($!)
read -r number <"$desk/display"
export DISPLAY=:$number
openbox --startup "sh -c 'echo >$desk/ready'" >/dev/null 2>&1 &
started+=($!)
read -r -t 30 <>"$desk/ready"

dbus-run-session -- "$@"
