#!/usr/bin/env bash
# Builds a static Qt for Windows from Debian's source package, once, and prints where it is.
# The build is kept in the user's cache, under a name that changes with Qt and with this recipe.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=packaging/windows/fetch-source.sh
source "$here/fetch-source.sh"
version=$(dpkg-query -W -f '${source:Version}' qt6-base-dev)
recipe=$(cat "$0" "$here/mingw.cmake" | grep -v '^ *#' | sha256sum | cut -c1-8)
prefix="${XDG_CACHE_HOME:-$HOME/.cache}/puntigato/qt-mingw-${version%%+*}-$recipe"

build() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cd "$work"
    fetch_source qt6-base
    mkdir -p build "$prefix/licences" "$prefix/source"
    cp qt6-base_* "$prefix/source/"
    cp "$here/mingw.cmake" "$prefix/" # Qt remembers this path, so it must outlive the checkout.
    cp qt6-base-*/debian/copyright qt6-base-*/LICENSES/{LGPL-3.0-only,GPL-3.0-only}.txt "$prefix/licences/"
    cd build
    # Debian's source lacks wintab, hence no tablet events.
    # shellcheck disable=SC2211
    ../qt6-base-*/configure -prefix "$prefix" -static -release -optimize-size -xplatform win32-g++ \
        -device-option CROSS_COMPILE=x86_64-w64-mingw32- -qt-host-path /usr \
        -nomake examples -nomake tests -no-pkg-config -no-opengl -no-dbus -no-icu \
        -qt-{zlib,pcre,doubleconversion,libpng,freetype,harfbuzz} -no-libjpeg -no-gif \
        -no-feature-{tabletevent,sql,testlib,xml,concurrent,printsupport} \
        -no-feature-{ssl,http,networkproxy,networkdiskcache,dnslookup,localserver,topleveldomain,networklistmanager} \
        -no-feature-{vulkan,direct2d1_1,androiddeployqt} \
        -- -DCMAKE_TOOLCHAIN_FILE="$prefix/mingw.cmake" \
        -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)/cmake"
    cmake --build . --parallel "$(nproc)"
    cmake --install .
    touch "$prefix/complete"
}

[ -f "$prefix/complete" ] || (build) >&2
echo "$prefix"
