# shellcheck shell=bash disable=SC2154,SC2034
# Upgrades from the real package of each release. Besides what steps.sh asks for, a kind of package defines:
#   install_package FOLDER VERSION   installs the package in that folder, over any that is installed
#   remove_package                   uninstalls it

declare -A commit_of_release=([1]=764d638 [2]=00c1f72)
version=$("$root/build/bin/puntigato-cli" --version | cut -d ' ' -f 2)

# released NUMBER KIND prints the folder of that release's package, which is built once from the history.
released() {
    local source=$CACHE/release-$1
    if [ ! -f "$source/made-$2" ]; then
        mkdir -p "$source"
        git -C "$root" archive "${commit_of_release[$1]}" | tar -x -C "$source"
        # With today's recipe, one static Qt serves every release.
        cp "$root/packaging/windows/"{build-qt.sh,fetch-source.sh,mingw.cmake} "$source/packaging/windows/"
        XDG_CACHE_HOME=${CACHE%/*} "$source/run" package "$2" >&2 || fail "release $1 could not be built"
        touch "$source/made-$2"
    fi
    echo "$source/build/dist"
}

start_a_game() {
    printf '%s\n' 1,1h 2,2v |
        installed puntigato-cli puntito --board 4x4 --player Ximena:rojo --player Óscar:azul >/dev/null || true
}

check_the_game() {
    cp "$(grep -l Ximena "$data"/games/*)" "$shared/old.puntigato"
    echo 1,1h | installed puntigato-cli resume "$shared_inside/old.puntigato" --lang en >"$work/resumed" 2>&1 || true
    grep -q "Ximena's turn" "$work/resumed" || fail "the game is lost: $(cat "$work/resumed")"
    grep -q '1,1h.*already' "$work/resumed" || fail "the moves are lost: $(cat "$work/resumed")"
}

# The settings and the solved steps that release 1 wrote for the fixtures.
lay_out_release_1() {
    cp "$root/tests/fixtures/v1/settings.ini" "$settings"
    cp "$root/tests/fixtures/v1/progress.json" "$data/"
}

check_release_1() {
    cmp "$root/tests/fixtures/v1/progress.json" "$data/progress.json" || fail "the solved steps have changed"
    installed puntigato-cli --help | grep -q Usage || fail "the language is lost"
}

# What release 2 wrote for a child and for a teacher: people, stars, games, a class, results and a tournament.
lay_out_release_2() {
    cp -r "$root"/tests/fixtures/release2/{child,teacher}/data/puntigato/. "$data/"
    rm -r "$data"/classes/*/room # An open room would ask for the teacher's PIN before the window can close.
    cp "$root/tests/fixtures/release2/teacher/config/puntigato/settings.ini" "$settings"
}

# cli/release2_test shows that these very files open whole. Only the class file changes, to gain a signature.
check_release_2() {
    local fixtures=$root/tests/fixtures/release2 file
    for file in "$fixtures"/child/data/puntigato/{people.json,progress/*,games/*} \
        "$fixtures"/teacher/data/puntigato/{games/*,classes/*/{pupils,tournaments}/*}; do
        cmp "$file" "$data/${file#*/data/puntigato/}" || fail "$file has changed"
    done
    grep -q '"signature"' "$data"/classes/*/class.json || fail "the class has not gained its key"
    grep -ohP '"id": "\K[^"]+' "$fixtures"/teacher/data/puntigato/classes/*/class.json | while read -r id; do
        grep -qF "$id" "$data"/classes/*/class.json || fail "the class has lost $id"
    done
}

# upgrade_from NUMBER KIND [CHECK]: a player uses that release and then this one. CHECK runs between the two.
upgrade_from() {
    local older
    older=$(released "$1" "$2")
    rm -rf "$data" "$settings"
    install_package "$older" "$1.0.0"
    start_a_game
    mkdir -p "$(dirname "$settings")"
    "lay_out_release_$1"
    chown -R --reference="$data" "$data" "$(dirname "$(dirname "$settings")")"
    # A computer with a class may look for its room. Release 1 has no rooms, and no such option.
    local on_loopback=(--listen 127.0.0.1:0)
    [ "$1" != 1 ] || on_loopback=()
    open_window '.*Puntigato' "${on_loopback[@]}"
    close_window "release-$1"
    kept=$(players_files)
    cp "$settings" "$work/older-settings"
    "${3:-true}"

    install_package "$dist" "$version"
    check_players_files upgrading
    open_window '.*Puntigato' --listen 127.0.0.1:0
    close_window "upgraded-from-$1"
    check_the_game
    ! grep -vxFf "$settings" "$work/older-settings" || fail "those settings are lost"
    "check_release_$1"
}

# upgrade_from_each_release KIND [CHECK] leaves this version installed, with no player's files.
upgrade_from_each_release() {
    upgrade_from 1 "$@"
    kept=$(players_files)
    remove_package
    upgrade_from 2 "$@"
    rm -rf "$data" "$settings"
}
