#!/usr/bin/env bash
# Called by ./run fuzz, as: fuzz.sh BUILD_FOLDER [NAME] [SECONDS]. What it learns stays in that folder.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
build=$1
shift

mapfile -t names < <(ls "$here/seeds")
if [[ ${1:-0} =~ [^0-9] ]]; then
    if [ ! -d "$here/seeds/$1" ]; then
        echo "There is no fuzzer '$1'. Use one of: ${names[*]}" >&2
        exit 2
    fi
    names=("$1")
    shift
fi

[ ! -w /dev/shm ] || export TMPDIR=/dev/shm # A real disk would take most of the time.
for name in "${names[@]}"; do
    mkdir -p "$build/corpus/$name"
    if ! "$build/tests/fuzz_$name" "$build/corpus/$name" "$here/seeds/$name" -dict="$here/words.dict" \
        -max_total_time="${1:-600}" -max_len=2000 -timeout=60 -rss_limit_mb=4096 -verbosity=0 -print_funcs=0 \
        -print_final_stats=1 -artifact_prefix="$build/$name-"; then
        echo "Mend the fault, and keep its input in tests/fuzz/seeds/$name, which the tests replay." >&2
        exit 1
    fi
done
