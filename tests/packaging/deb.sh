# shellcheck shell=bash
kind=deb
# shellcheck source=tests/packaging/steps.sh
source "$(dirname "$0")/steps.sh"
# shellcheck source=tests/packaging/upgrades.sh
source "$(dirname "$0")/upgrades.sh"
# shellcheck source=tests/packaging/bare_debian.sh
source "$(dirname "$0")/bare_debian.sh"

installed() { as_player "$@"; }

install_package() {
    cp "$1"/*.deb "$bare/tmp/puntigato.deb"
    install_in_bare /tmp/puntigato.deb
    rm "$bare/tmp/puntigato.deb"
    # shellcheck disable=SC2016
    [ "$(as_root dpkg-query -W -f '${Version}' puntigato)" = "$2" ] || fail "version $2 is not installed"
    [ -z "$(as_root dpkg --verify puntigato)" ] || fail "installed files are missing or damaged"
}

remove_package() {
    as_root apt-get purge -y -qq puntigato >/dev/null
    check_players_files uninstalling
    left=$(find "$bare" -ipath '*puntigato*' -not -path "$bare/home/*")
    [ -z "$left" ] || fail "uninstalling left $left"
}

validate_deb "$dist"/*.deb
for release in bookworm trixie; do
    kind=deb-$release
    make_bare_debian $release
    upgrade_from_each_release deb
    use_it
    remove_package
done
