# shellcheck shell=bash disable=SC2034
# The .deb, validated and played from where it was unpacked.
kind=smoke
# shellcheck source=tests/packaging/steps.sh
source "$(dirname "$0")/steps.sh"
data=$HOME/.local/share/puntigato
settings=$HOME/.config/puntigato/settings.ini
shared=$HOME
shared_inside=$HOME

installed() { "$work/unpacked/usr/bin/$1" "${@:2}"; }

validate_deb "$dist"/*.deb
use_it
