# shellcheck shell=bash disable=SC2034
kind=windows
# shellcheck source=tests/packaging/steps.sh
source "$(dirname "$0")/steps.sh"
# shellcheck source=tests/packaging/upgrades.sh
source "$(dirname "$0")/upgrades.sh"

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

# install_setup FILE VERSION HIVE [OPTION]
install_setup() {
    wine "$1" /S "${@:4}"
    for file in "$folder"/{puntigato.exe,puntigato-cli.exe,licences/Qt/LGPL-3.0-only.txt,docs/third-party.md} "$shortcut"; do
        [ -s "$file" ] || fail "$file was not installed"
    done
    wine reg query "$3"'\Software\Microsoft\Windows\CurrentVersion\Uninstall\Puntigato' /v DisplayVersion >"$work/version"
    grep -qF "$2" "$work/version" || fail "Windows does not list version $2"
}

install_package() { install_setup "$1"/*.exe "$2" HKCU; }

check_licences() {
    grep -q winpthreads "$folder/licences/mingw-w64.txt" || fail "the notice of winpthreads is missing"
    [ -s "$folder/licences/Tk.txt" ] || fail "Tk's notice is missing"
    grep -q 'Frank Denis' "$folder/licences/libsodium.txt" || fail "libsodium's notice is missing"
    tar -tf "$dist"/*-windows-source.tar >"$work/source"
    for file in 'qt/qt6-base_.*orig' puntigato/packaging/windows/build-qt.sh puntigato/src/app/main.cpp; do
        grep -q "^$file" "$work/source" || fail "the source lacks $file"
    done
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

refuse_a_folder_that_cannot_be_written() {
    ! wine "$dist"/*.exe /S '/D=Z:\proc\Puntigato' || fail "it succeeded with nowhere to write"
    [ -s "$folder/puntigato.exe" ] || fail "a failed setup removed the installed copy"
}

# The new version is to go elsewhere, so the setup must look in the old copy's folder too.
refuse_while_the_old_copy_runs() {
    : >"$work/replies"
    {
        echo isready
        eventually "the engine starts" engine_said readyok
        ! wine "$dist"/*.exe /S '/D=C:\elsewhere' </dev/null >&2 || fail "it succeeded while the old copy ran"
    } | installed puntigato-cli engine >"$work/replies"
    [ -s "$folder/puntigato.exe" ] || fail "a failed setup removed the installed copy"
    [ ! -e "$shared/elsewhere/puntigato.exe" ] || fail "a failed setup left a second copy"
}

try_setups_that_must_fail() {
    refuse_a_folder_that_cannot_be_written
    refuse_while_the_old_copy_runs
}

# A window's mean brightness, from 0 to 100.
brightness() {
    open_window Puntigato --lang es
    import -window "$window" png:- | convert - -colorspace Gray -format '%[fx:int(100*mean)]' info:
    close_window "$1"
}

follow_dark_mode() {
    local key='HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize'
    [ "$(brightness light)" -gt 70 ] || fail "it is dark in light mode"
    wine reg add "$key" /v AppsUseLightTheme /t REG_DWORD /d 0 /f >/dev/null
    [ "$(brightness dark)" -lt 40 ] || fail "it is light in dark mode"
    wine reg delete "$key" /v AppsUseLightTheme /f >/dev/null
}

# Wine's netsh does nothing but tell its arguments.
remove_package() {
    WINEDEBUG=-all,fixme+netsh wine "$folder/uninstall.exe" /S 2>"$work/netsh"
    eventually "the folder is removed" test ! -e "$folder"
    wineserver -w
    check_players_files uninstalling
    [ ! -e "$shortcut" ] || fail "the Start menu entry was left"
    ! grep -i puntigato "$WINEPREFIX"/{user,system}.reg || fail "registry entries were left"
}

install_for_all_users() {
    local own=$folder folder="$shared/Program Files/Puntigato"
    local shortcut="$shared/ProgramData/Microsoft/Windows/Start Menu/Programs/Puntigato.lnk"
    wine "$dist"/*.exe /S
    # This stands for whatever another user has put there. Were it run, it would refuse its arguments and fail.
    cp "$own/puntigato-cli.exe" "$own/uninstall.exe"
    WINEDEBUG=-all,fixme+netsh install_setup "$dist"/*.exe "$version" HKLM /ALLUSERS 2>"$work/netsh"
    [ ! -e "$own" ] || fail "this account's own copy was left"
    [ "$(grep -c 'add.*rule.*LocalSubnet.*Program Files.*puntigato' "$work/netsh")" = 2 ] ||
        fail "no firewall rules: $(cat "$work/netsh")"
    grep -m 1 'Program Files.*puntigato.exe' "$work/netsh" | grep -q 'delete.*rule.*name=all' ||
        fail "rules that block the program are not deleted first: $(cat "$work/netsh")"
    use_it
    remove_package
    grep -q 'delete.*rule.*Puntigato' "$work/netsh" || fail "the firewall rules were left"
}

show_wizard() {
    wine "$dist"/*.exe &
    local wizard=$!
    eventually "the wizard asks for a language" xdotool search --onlyvisible --name '^Puntigato$'
    sleep 1
    xdotool key "$1" Return
    eventually "the wizard is named $2" xdotool search --onlyvisible --name "$2"
    sleep 1
    import -window root "$root/build/package-tests/windows-wizard-$3.png"
    xdotool key Return
    sleep 1
    import -window root "$root/build/package-tests/windows-wizard-scope-$3.png"
    wineserver -k
    wait "$wizard" || true
}

upgrade_from_each_release windows try_setups_that_must_fail
[ "$(stat -c %s "$dist"/*.exe)" -lt 16000000 ] || fail "the setup is larger than 16 MB"
check_licences
x86_64-w64-mingw32-objdump -p "$folder/puntigato.exe" >"$work/headers"
grep -q 'Windows GUI' "$work/headers" || fail "the game would open a console"
follow_dark_mode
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

remove_package
install_for_all_users

show_wizard End 'Instalación de Puntigato' es
show_wizard Home 'Puntigato Setup' en

kind=windows-zip
unzip -q "$dist"/*.zip -d "$shared/memoria añil"
folder=$(echo "$shared/memoria añil"/*)
use_it
play_in_a_room on_installed on_this_build
play_in_a_room on_this_build on_installed
use_it_portably "$folder"
