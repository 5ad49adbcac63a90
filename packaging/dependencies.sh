# shellcheck shell=bash
# What each job needs, as Debian packages, and `need`, which installs the missing ones.

packages_for() {
    case $1 in
    build) echo g++ cmake ninja-build ccache libgl-dev qt6-base-dev qt6-tools-dev qt6-tools-dev-tools \
        qt6-l10n-tools qt6-qpa-plugins fonts-open-sans libsodium-dev ;;
    test) echo xvfb xauth openbox dbus-x11 at-spi2-core python3-pyatspi xdotool \
        qt6-gtk-platformtheme x11-xkb-utils libasound2 iproute2 weston qt6-wayland ;;
    lint) echo clang-format-19 clang-tidy-22 shellcheck flake8 mypy ;;
    sanitizers) echo clang-19 libclang-rt-19-dev llvm-19 ;;
    bench) echo ksquares x11-utils ;;
    field) echo python3 ;;
    deb) echo dpkg-dev file ;;
    linux) echo patchelf ;;
    windows) echo g++-mingw-w64-x86-64-posix nsis dpkg-dev xz-utils patch perl make autoconf automake libtool ;;
    validators) echo lintian appstream desktop-file-utils ;;
    test-deb) echo debootstrap "$(packages_for validators)" ;;
    test-linux) echo debootstrap mtools ;;
    test-clone) echo debootstrap git ;;
    test-windows) echo wine wine64 unzip ;;
    pictures) echo pngquant ;;
    screenshots) echo imagemagick ;;
    esac
}

need() {
    local job package present missing=() sudo=()
    if ! command -v apt-get >/dev/null; then
        name_what_is_needed "$@"
        return
    fi
    # With the names that they provide: in Debian 13, libasound2 is only such a name.
    present=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed ' | tr ',\n' '  ')
    for job in "$@"; do
        for package in $(packages_for "$job"); do
            [[ $present == *" $package "* ]] || missing+=("$package")
        done
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Run this as root first: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        sudo=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq >&2 || true # One dead repository need not stop the rest.
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Without apt we can only look for the tools, and say what they are called elsewhere.
name_what_is_needed() {
    local job
    if ! { command -v cmake && command -v ninja && command -v c++ && command -v qmake6 qmake qtpaths6; } >/dev/null; then
        cat >&2 <<'END'
Install a C++20 compiler, CMake 3.25, Ninja, libsodium, and Qt 6.4 or later with its Linguist tools:
  Fedora  sudo dnf install gcc-c++ cmake ninja-build qt6-qtbase-devel qt6-qttools-devel libsodium-devel
  Arch    sudo pacman -S gcc cmake ninja qt6-base qt6-tools libsodium
  macOS   brew install cmake ninja qt libsodium
END
        exit 1
    fi
    for job in "$@"; do
        [ "$job" = build ] || echo "This needs your system's equivalents of: $(packages_for "$job")" >&2
    done
}
