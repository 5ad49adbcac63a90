#!/usr/bin/env bash
# Called by ./run package. Leaves the installers of these kinds, or of all, in build/dist.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"

# pack BUILD_FOLDER GENERATOR SUFFIX
pack() {
    rm -rf "$1/packed"
    cpack --config "$1/CPackConfig.cmake" -G "$2" -B "$1/packed"
    mkdir -p "$root/build/dist"
    rm -f "$root/build/dist/"*".$3"
    mv "$1/packed/"*".$3" "$root/build/dist/"
}

build_for_windows() {
    cmake -S "$root" -B "$root/build/windows" -G Ninja --toolchain "$qt/lib/cmake/Qt6/qt.toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
        -DCMAKE_EXE_LINKER_FLAGS=-static -DQT_ADDITIONAL_PACKAGES_PREFIX_PATH=/usr \
        -DSODIUM_INCLUDE_DIR="$sodium/include" -DSODIUM_LIBRARY="$sodium/lib/libsodium.a"
    cmake --build "$root/build/windows"
}

# A static Qt obliges whoever passes the programs on to offer its source, and what links with another Qt.
pack_windows_source() {
    local setup=("$root"/build/dist/*-windows-setup.exe)
    local archive=${setup[0]/%setup.exe/source.tar}
    rm -f "$root"/build/dist/*-windows-source.tar
    tar -cf "$archive" --owner=0 --group=0 -C "$root" --transform 's,^,puntigato/,' \
        CHANGELOG.md CMakeLists.txt CMakePresets.json CONTRIBUTING.md LICENSE README.md README.es.md \
        docs forms packaging resources run src tests translations
    tar -rf "$archive" --owner=0 --group=0 -C "$qt" --transform 's,^source,qt,' source
}

[ $# -gt 0 ] || set -- deb linux windows
for kind in "$@"; do
    if ! [[ $kind =~ ^(deb|linux|windows)$ ]]; then
        echo "There is no package '$kind'. Use deb, linux or windows." >&2
        exit 2
    fi
done
need build "$@"
for kind in "$@"; do
    [ "$kind" = windows ] || "$root/run" build
    case $kind in
    deb) pack "$root/build" DEB deb ;;
    linux)
        cmake --build "$root/build" --target launcher
        pack "$root/build" TGZ tar.gz
        ;;
    windows)
        qt=$("$root/packaging/windows/build-qt.sh")
        sodium=$("$root/packaging/windows/build-sodium.sh")
        build_for_windows
        pack "$root/build/windows" NSIS exe
        pack "$root/build/windows" ZIP zip
        pack_windows_source
        ;;
    esac
done
ls -lh "$root/build/dist"
