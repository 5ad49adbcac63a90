# shellcheck shell=bash disable=SC2034,SC2154
# A Debian with nothing but its base system, in $bare, and an unprivileged player in it. Needs root.
bare=$work/root
data=$bare/home/ana/.local/share/puntigato
settings=$bare/home/ana/.config/puntigato/settings.ini
shared=$bare/home/ana
shared_inside=/home/ana

make_bare_debian() {
    [ "$(id -u)" = 0 ] || fail "making a bare Debian needs root"
    local release mirror
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    if [ ! -f "$CACHE/$release.tar" ]; then
        # shellcheck disable=SC2016
        mirror=$(apt-get indextargets --format '$(REPO_URI)' "Codename: $release" 'Origin: Debian' | sed -n 1p)
        debootstrap --variant=minbase "$release" "$work/bootstrap" "$mirror" >/dev/null
        mkdir -p "$CACHE"
        tar -C "$work/bootstrap" -cf "$CACHE/$release.part" .
        mv "$CACHE/$release.part" "$CACHE/$release.tar"
    fi
    mkdir "$bare"
    tar -C "$bare" -xf "$CACHE/$release.tar"
    cp /etc/hosts /etc/resolv.conf "$bare/etc/"
    apt-config dump --format '%f "%v";%n' Acquire::http Acquire::https | grep -v '"";' >"$bare/etc/apt/apt.conf.d/99host" || true
    as_root useradd --create-home ana
}

# The mounts live in a namespace of their own, so none outlasts the command.
in_bare() {
    # shellcheck disable=SC2016
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec "$@"' "$bare" \
        env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive DISPLAY="$DISPLAY" HOME=/home/ana \
        chroot "$@"
}

as_root() { in_bare "$bare" "$@"; }

as_player() { in_bare --userspec=ana "$bare" "$@"; }
