# shellcheck shell=bash
kind=linux
# shellcheck source=tests/packaging/steps.sh
source "$(dirname "$0")/steps.sh"
# shellcheck source=tests/packaging/bare_debian.sh
source "$(dirname "$0")/bare_debian.sh"

folder="/opt/mis juegos ñandú"

installed() { as_player "$folder/$1" "${@:2}"; }

unpack() {
    mkdir -p "$bare$folder"
    tar -C "$bare$folder" --strip-components=1 -xf "$1"
    [ -s "$bare$folder/share/doc/puntigato/licences/LGPL-3.txt" ] || fail "Qt's licence is missing"
    [ -s "$bare$folder/share/doc/puntigato/third-party.md" ] || fail "the notice on Qt is missing"
}

pack_older "$root/build" TGZ
make_bare_debian

unpack "$work"/older/*.tar.gz
use_it
unpack "$dist"/*.tar.gz
check_players_files upgrading
use_it

stated=$(grep -om 1 'glibc [0-9.]*[0-9]' "$bare$folder/LEEME-README.txt")
needed=$(find "$bare$folder"/{bin,lib,plugins} -type f -not -name '*.conf' -exec objdump -T {} + |
    grep -o 'GLIBC_[0-9.]*' | sort -uV | tail -n 1)
[ "$stated" = "glibc ${needed#GLIBC_}" ] || fail "it states $stated but needs $needed"

rm -r "${bare:?}$folder"
check_players_files uninstalling
left=$(find "$bare" -ipath '*puntigato*' -not -path "$bare/home/*")
[ -z "$left" ] || fail "it wrote outside the home folder: $left"
