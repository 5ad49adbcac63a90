# shellcheck shell=bash disable=SC2030,SC2031
kind=linux
# shellcheck source=tests/packaging/steps.sh
source "$(dirname "$0")/steps.sh"
# shellcheck source=tests/packaging/upgrades.sh
source "$(dirname "$0")/upgrades.sh"
# shellcheck source=tests/packaging/bare_debian.sh
source "$(dirname "$0")/bare_debian.sh"

folder="/opt/mis juegos ñandú"

installed() { as_player "$folder/$1" "${@:2}"; }

install_package() {
    mkdir -p "$bare$folder"
    tar -C "$bare$folder" --strip-components=1 -xf "$1"/*.tar.gz
    installed puntigato-cli --version | grep -qF "$2" || fail "version $2 is not installed"
}

remove_package() {
    rm -r "${bare:?}$folder"
    check_players_files uninstalling
    left=$(find "$bare" -ipath '*puntigato*' -not -path "$bare/home/*")
    [ -z "$left" ] || fail "it wrote outside the home folder: $left"
}

# The folder passes through a real FAT32 image, which takes no links and no names that differ only in case.
# Then it gets the permissions with which desktops mount FAT32: only .com, .exe and .bat files can be run.
# shellcheck disable=SC2317
use_it_from_a_stick() (
    install_package "$dist" "$version"
    [ -z "$(find "$bare$folder" -type l)" ] || fail "it holds links"
    rm -f "$work/stick"
    mformat -C -F -T 600000 -i "$work/stick" ::
    mcopy -s -D s -i "$work/stick" "$bare$folder"/* ::
    mkdir "$work/copied"
    mcopy -s -i "$work/stick" '::*' "$work/copied"
    diff -r "$bare$folder" "$work/copied" || fail "FAT32 cannot hold it"
    rm -r "$work/copied"
    find "$bare$folder" -type f ! -name '*.com' -exec chmod a-x {} +

    kind=linux-$release-stick
    installed() { as_player "$folder/$1.com" "${@:2}"; }
    as_root chown ana "$folder"
    use_it_portably "$bare$folder"
)

check_licences() {
    for file in third-party.md Tk-licence.txt licences/{LGPL-3,libc6,sources}.txt; do
        [ -s "$bare$folder/share/doc/puntigato/$file" ] || fail "$file is missing"
    done
}

for release in bullseye bookworm trixie; do
    kind=linux-$release
    make_bare_debian $release
    if [ $release = bullseye ]; then # Too old for release 1.
        install_package "$dist" "$version"
        grep -qF "$(as_root getconf GNU_LIBC_VERSION) " "$bare$folder/LEEME-README.txt" || fail "it states another glibc"
    else
        upgrade_from_each_release linux
    fi
    check_licences
    use_it
    play_in_a_room on_installed on_this_build
    play_in_a_room on_this_build on_installed
    play_by_screen_reader "$folder/puntigato"
    listen_to_a_move "$folder/puntigato"
    kept=$(players_files)
    remove_package
    use_it_from_a_stick
    remove_package
done
