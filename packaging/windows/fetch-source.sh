# shellcheck shell=bash

# Unpacks the Debian source package of that name in the current folder. It asks the machine's own mirrors, with
# private lists, so it needs no root.
fetch_source() {
    mkdir -p apt/parts apt/lists/partial apt/cache
    cat /etc/apt/sources.list /etc/apt/sources.list.d/*.list 2>/dev/null |
        sed -n 's/^deb /deb-src /p' >apt/parts/one-line.list || true
    for file in /etc/apt/sources.list.d/*.sources; do
        [ -f "$file" ] && sed 's/^Types:.*/Types: deb-src/' "$file" >"apt/parts/${file##*/}"
    done
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/apt/parts"
        -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt/cache")
    "${apt[@]}" update || true # A third-party repository may have no sources.
    "${apt[@]}" source "$1"
}
