# shellcheck shell=bash disable=SC2034
kind=windows
# shellcheck source=tests/packaging/steps.sh
source "$(dirname "$0")/steps.sh"

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver -k || true; wineserver -w; rm -rf "$work"' EXIT
wineboot --init >/dev/null 2>&1
winecfg -v win10

user=$WINEPREFIX/drive_c/users/$(id -un)
folder=$user/AppData/Local/Programs/Puntigato
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Puntigato.lnk"
data=$user/AppData/Roaming/puntigato
settings=$user/AppData/Local/puntigato/settings.ini
shared=$WINEPREFIX/drive_c
shared_inside=C:

installed() { wine "$folder/$1.exe" "${@:2}"; }

# install_setup FILE VERSION
install_setup() {
    wine "$1" /S
    for file in "$folder"/{puntigato.exe,puntigato-cli.exe,licences/Qt/LGPL-3.0-only.txt,docs/third-party.md} "$shortcut"; do
        [ -s "$file" ] || fail "$file was not installed"
    done
    wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Puntigato' /v DisplayVersion >"$work/version"
    grep -qF "$2" "$work/version" || fail "Windows does not list version $2"
}

# shellcheck disable=SC2317
open_by_association() (
    installed() { wine start /wait "$2"; }
    copy_saved_game
    open_window Puntito 'C:\mi año\canción.puntigato'
    close_window association
)

# An idle engine keeps the game's file open, as a viewer or an antivirus would.
save_while_in_use() {
    echo '{"format": "puntigato", "version": 1, "game": "gato", "moves": [], "players":
        [{"name": "Ana", "colour": "rojo"}, {"name": "Beto", "colour": "azul"}]}' >"$data/games/held.puntigato"
    (
        cd "$data/games"
        cp "$folder/puntigato-cli.exe" "$shared/holder.exe"
        sleep 15 | wine cmd /c 'C:\holder.exe engine >>held.puntigato' &
        sleep 4
        echo 5 | installed puntigato-cli resume held.puntigato --lang es >/dev/null 2>"$work/refusal" || true
        wait
    )
    grep -q 'antivirus.*held.puntigato' "$work/refusal" || fail "a file in use was not named: $(cat "$work/refusal")"
    rm "$data/games/held.puntigato"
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
on_windows() { installed puntigato-cli "$@"; }
# shellcheck disable=SC2317
on_linux() { XDG_DATA_HOME=$work/linux XDG_CONFIG_HOME=$work/linux "$root/build/bin/puntigato-cli" "$@"; }

show_wizard() {
    wine "$dist"/*.exe &
    local wizard=$!
    eventually "the wizard asks for a language" xdotool search --onlyvisible --name '^Puntigato$'
    sleep 1
    xdotool key "$1" Return
    eventually "the wizard is named $2" xdotool search --onlyvisible --name "$2"
    sleep 1
    import -window root "$root/build/package-tests/windows-wizard-$3.png"
    wineserver -k
    wait "$wizard" || true
}

version=$("$root/build/bin/puntigato-cli" --version | cut -d ' ' -f 2)
pack_older "$root/build/windows" NSIS
install_setup "$work"/older/*.exe 0.0.1
x86_64-w64-mingw32-objdump -p "$folder/puntigato.exe" >"$work/headers"
grep -q 'Windows GUI' "$work/headers" || fail "the game would open a console"
use_it
install_setup "$dist"/*.exe "$version"
check_players_files upgrading
use_it
save_while_in_use
# Wine reads associations only from the machine's half of the registry; Windows reads both.
for key in .puntigato Puntigato.Game; do
    wine reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f >/dev/null
done
open_by_association
for key in .puntigato Puntigato.Game; do
    wine reg delete "HKLM\\Software\\Classes\\$key" /f >/dev/null
done

wine "$folder/uninstall.exe" /S
eventually "the folder is removed" test ! -e "$folder"
wineserver -w
check_players_files uninstalling
[ ! -e "$shortcut" ] || fail "the Start menu entry was left"
! grep -i puntigato "$WINEPREFIX"/{user,system}.reg || fail "registry entries were left"

show_wizard End 'Instalación de Puntigato' es
show_wizard Home 'Puntigato Setup' en

kind=windows-zip
unzip -q "$dist"/*.zip -d "$shared/memoria añil"
folder=$(echo "$shared/memoria añil"/*)
use_it
play_in_a_room on_windows on_linux
play_in_a_room on_linux on_windows
