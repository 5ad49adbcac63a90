# shellcheck shell=bash disable=SC2034,SC2154
# A Debian with nothing but its base system, in $bare, and an unprivileged player in it. Needs root.
bare=$work/root
data=$bare/home/ana/.local/share/puntigato
settings=$bare/home/ana/.config/puntigato/settings.ini
shared=$bare/home/ana
shared_inside=/home/ana
own_release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)

# make_bare_debian RELEASE, in place of the one before
make_bare_debian() {
    [ "$(id -u)" = 0 ] || fail "making a bare Debian needs root"
    local mirror
    rm -rf --one-file-system "$bare"
    if [ ! -f "$CACHE/$1.tar" ]; then
        # shellcheck disable=SC2016
        mirror=$(apt-get indextargets --format '$(REPO_URI)' "Codename: $own_release" 'Origin: Debian' | sed -n 1p)
        debootstrap --variant=minbase "$1" "$bare" "$mirror" >/dev/null
        mkdir -p "$CACHE"
        tar -C "$bare" -cf "$CACHE/$1.part" .
        mv "$CACHE/$1.part" "$CACHE/$1.tar"
    else
        mkdir "$bare"
        tar -C "$bare" -xf "$CACHE/$1.tar"
    fi
    cp /etc/hosts /etc/resolv.conf "$bare/etc/"
    apt-config dump --format '%f "%v";%n' Acquire::http Acquire::https | grep -v '"";' >"$bare/etc/apt/apt.conf.d/99host" || true
    as_root useradd --create-home ana
}

# The mounts live in a namespace of their own, so none outlasts the command.
in_bare() {
    # shellcheck disable=SC2016
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec "$@"' "$bare" \
        env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive DISPLAY="$DISPLAY" HOME=/home/ana \
            PUNTIGATO_LOOPBACK_ONLY=1 \
        chroot "$@"
}

as_root() { in_bare "$bare" "$@"; }

as_player() { in_bare --userspec=ana "$bare" "$@"; }

install_in_bare() {
    as_root apt-get update -qq
    as_root apt-get install -y -qq --no-install-recommends "$@" >"$work/apt" 2>&1 || fail "apt said: $(tail "$work/apt")"
}

# play_by_screen_reader PROGRAM. It runs as root and sees this /tmp, to reach this desktop's bus.
play_by_screen_reader() {
    cat >"$work/start" <<END
#!/bin/sh
exec unshare --mount sh -c 'mount -t proc proc "\$0/proc" && mount --rbind /dev "\$0/dev" && mount --bind /tmp "\$0/tmp" &&
    exec chroot "\$0" "\$@"' "$bare" env HOME="\$(mktemp -d -p "$work")" "$1" "\$@"
END
    chmod +x "$work/start"
    /usr/bin/python3 -B "$root/tests/desktop/screen_reader.py" "$work/start" || fail "the screen reader could not play"
}

# listen_to_a_move PROGRAM, through the system's ALSA and PulseAudio and in its Spanish locale, as on a desktop.
# shellcheck disable=SC2317
listen_to_a_move() (
    local game=$1 session=(env XDG_RUNTIME_DIR=/home/ana LANG=es_ES.UTF-8)
    install_in_bare locales pulseaudio pulseaudio-utils libasound2-plugins
    as_root localedef -i es_ES -f UTF-8 es_ES.UTF-8
    as_player "${session[@]}" pulseaudio -n -D --exit-idle-time=60 -L module-native-protocol-unix -L module-null-sink 2>/dev/null
    trap 'as_player "${session[@]}" pulseaudio --kill' EXIT
    as_player "${session[@]}" parec --latency-msec=100 -d null.monitor >"$work/heard" 2>/dev/null &
    installed() { as_player "${session[@]}" "$game" "${@:2}"; }
    heard() { [ "$(tr -d '\0' <"$work/heard" | wc -c)" -gt 1000 ]; }

    open_window 'Tres en raya' --lang es --play classic
    ! heard || fail "there is sound before any move"
    xdotool mousemove --window "$window" 500 560 click 1
    eventually "a move sounds" heard
    close_window sound
    [ ! -s "$work/complaints" ] || fail "it complained: $(cat "$work/complaints")"
)
