#!/usr/bin/env bash
# Called by ./run test-packages. Builds the packages of these kinds, or of all, and meets them as a
# user does. "smoke" is the quick look at the .deb that CI takes, with no bare system and no root.
# "clone" is no package, but a checkout on a bare system.
# Screenshots are left in build/package-tests.
set -euo pipefail
export PUNTIGATO_LOOPBACK_ONLY=1
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"

[ $# -gt 0 ] || set -- deb linux windows
for kind in "$@"; do
    if [ "$kind" = smoke ]; then
        need test screenshots validators
        "$root/run" package deb
    elif [ "$kind" = clone ]; then
        need test screenshots test-clone
    else
        "$root/run" package "$kind"
        "$root/run" build # The reference for "one seed, one game".
        need test screenshots "test-$kind"
    fi
    mkdir -p "$root/build/package-tests"
    cache="${XDG_CACHE_HOME:-$HOME/.cache}/puntigato"
    "$root/tests/desktop/on_desktop.sh" env CACHE="$cache" bash "$here/$kind.sh"
    echo "Package test passed: $kind"
done
