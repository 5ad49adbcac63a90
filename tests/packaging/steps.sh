# shellcheck shell=bash disable=SC2154,SC2034
# The steps that every package goes through. Exit codes lie here, so each step looks at files.
# A kind of package defines:
#   installed PROGRAM ARGS…   runs one of the two programs
#   $kind                     its name
#   $data, $settings          the player's data folder and settings file, as this script sees them
#   $shared, $shared_inside   one folder, as this script and as the program see it
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
dist=$root/build/dist
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

fail() {
    echo "FAILED ($kind): $*" >&2
    exit 1
}

# eventually WHAT COMMAND…
eventually() {
    for _ in $(seq 300); do
        "${@:2}" >/dev/null 2>&1 && return
        sleep 0.2
    done
    fail "never happened: $1"
}

play_in_the_terminal() {
    local game=(puntito --lang es --board 5x4 --seed 7 --player Begoña:rojo:easy --player Iñaki:azul:medium)
    installed puntigato-cli "${game[@]}" </dev/null >"$work/played"
    grep -q '^¡.*\(Begoña\|Iñaki\)' "$work/played" || fail "the game has no ending with its ñ and ¡"
    XDG_DATA_HOME=$work/reference "$root/build/bin/puntigato-cli" "${game[@]}" | cmp - "$work/played" ||
        fail "one seed gave two games"
    printf '%s\n' 1 2 3 | installed puntigato-cli classic --lang en --seed 1 | grep 'You won!' >/dev/null ||
        fail "a typed game in English did not end"
    grep -q Iñaki "$data"/games/*.puntigato || fail "the game was not saved"
}

engine_said() { grep -q "$1" "$work/replies"; }

# The input stays open and waits for each reply, as a tournament manager's does.
talk_to_the_engine() {
    : >"$work/replies"
    {
        printf '%s\n' 'setoption name Threads value 2' 'position startpos' 'go infinite' isready
        eventually "the engine answers during a search" engine_said '^readyok$'
        echo stop
        eventually "the engine stops and names a move" engine_said '^bestmove [0-9]'
        echo quit
    } | installed puntigato-cli engine >"$work/replies" || fail "the engine said: $(cat "$work/replies")"
}

# open_window TITLE ARGS…
open_window() {
    installed puntigato "${@:2}" 2>"$work/complaints" &
    program=$!
    eventually "a window named $1" xdotool search --onlyvisible --name "^$1"
    window=$(xdotool search --onlyvisible --name "^$1" | tail -n 1)
    xdotool windowactivate --sync "$window"
    sleep 1
}

# close_window SCREENSHOT
close_window() {
    sleep 1.5
    import -window root "$root/build/package-tests/$kind-$1.png"
    xdotool key ctrl+q
    eventually "the program ends" eval "! kill -0 $program"
    wait "$program" || fail "the window ended badly: $(cat "$work/complaints")"
    ! grep -s Fontconfig "$work/complaints" || fail "it complained of its fonts"
}

saved_game_has() { cat "$data"/games/*.puntigato 2>/dev/null | tr -d " \r\n" | grep -F "$1" >/dev/null; }

play_in_the_window() {
    open_window 'Tres en raya' --lang es --play classic
    xdotool mousemove --window "$window" 500 560 click 1
    eventually "a click plays square 9" saved_game_has '["5","9"'
    close_window es
    open_window 'Tic-Tac-Toe' --lang en --play classic
    xdotool mousemove --window "$window" 180 560 click 1
    eventually "a click plays square 7" saved_game_has '["5","7"'
    close_window en
}

copy_saved_game() {
    mkdir -p "$shared/mi año"
    cp "$root/tests/fixtures/v1/puntito.puntigato" "$shared/mi año/canción.puntigato"
}

open_a_saved_game() {
    copy_saved_game
    installed puntigato-cli show "$shared_inside/mi año/canción.puntigato" | grep '^李: 1' >/dev/null ||
        fail "a path with accents was not read"
    open_window Puntito "$shared_inside/mi año/canción.puntigato"
    close_window saved
}

# play_in_a_room HOST GUEST: each is a function that runs a puntigato-cli.
play_in_a_room() {
    local address code
    rm -f "$work/room"
    "$1" host puntito --board 5x5 --player Ana:rojo:easy --listen 127.0.0.1:0 --lang es >"$work/room" </dev/null &
    local host=$!
    eventually "the room opens" grep -qs código "$work/room"
    read -r _ address _ code < <(tr -d '\r,' <"$work/room")
    "$2" join "$address" --code "$code" --player Iñaki:azul:easy --listen 127.0.0.1:0 --lang es >"$work/guest" </dev/null
    wait "$host"
    grep -q '^Iñaki: ' "$work/room" || fail "the host never met its guest"
    diff <(tail -n 12 "$work/room") <(tail -n 12 "$work/guest") || fail "the two ends saw different games"
}
# shellcheck disable=SC2317
on_installed() { installed puntigato-cli "$@"; }
# shellcheck disable=SC2317
on_this_build() { XDG_DATA_HOME=$work/linux XDG_CONFIG_HOME=$work/linux "$root/build/bin/puntigato-cli" "$@"; }

players_files() { find "$settings" "$data" -type f -exec sha256sum {} + 2>/dev/null | sort || true; }

use_it() {
    play_in_the_terminal
    talk_to_the_engine
    play_in_the_window
    open_a_saved_game
    [ -s "$settings" ] || fail "no settings were written"
    kept=$(players_files)
}

check_players_files() { [ "$(players_files)" = "$kept" ] || fail "$1 touched the player's files"; }

# use_it_portably FOLDER
use_it_portably() {
    kept=$(players_files)
    touch "$1/portable.txt"
    (
        kind=$kind-portable data=$1/data settings=$1/data/settings.ini
        use_it
    )
    check_players_files "a portable copy"
}

validate_deb() {
    lintian --fail-on error,warning "$1"
    dpkg-deb -x "$1" "$work/unpacked"
    desktop-file-validate "$work"/unpacked/usr/share/applications/*.desktop
    appstreamcli validate --no-net "$work"/unpacked/usr/share/metainfo/*.xml
    grep -m 1 '<release ' "$work"/unpacked/usr/share/metainfo/*.xml | grep -qF "\"$(dpkg-deb -f "$1" Version)\"" ||
        fail "AppStream does not list this release first"
}
