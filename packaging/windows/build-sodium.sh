#!/usr/bin/env bash
# Builds a static libsodium for Windows from Debian's source package, once, and prints where it is.
# The build is kept in the user's cache, under a name that changes with libsodium and with this recipe.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=packaging/windows/fetch-source.sh
source "$here/fetch-source.sh"
version=$(dpkg-query -W -f '${source:Version}' libsodium-dev)
recipe=$(grep -v '^ *#' "$0" | sha256sum | cut -c1-8)
prefix="${XDG_CACHE_HOME:-$HOME/.cache}/puntigato/sodium-mingw-$version-$recipe"

build() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cd "$work"
    fetch_source libsodium
    cd libsodium-*/
    [ -x configure ] || autoreconf --install
    # Stack protection would need a library that mingw-w64 keeps apart.
    ./configure --host=x86_64-w64-mingw32 --prefix="$prefix" --disable-shared --disable-ssp \
        CC=x86_64-w64-mingw32-gcc-posix
    make -j "$(nproc)" install
    cp LICENSE "$prefix/"
    touch "$prefix/complete"
}

[ -f "$prefix/complete" ] || (build) >&2
echo "$prefix"
