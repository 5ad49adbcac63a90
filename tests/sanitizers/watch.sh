#!/usr/bin/env bash
# Runs a command, and fails if any process under it left a sanitizer's report. Exit codes would not do:
# the tests start programs that they kill, or expect to fail.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
reports=$(mktemp -d)
trap 'rm -rf "$reports"' EXIT
chmod 1777 "$reports" # Some tests play as another user.
cp "$here/races.supp" "$reports"

common="log_path=$reports/report:abort_on_error=1"
export ASAN_OPTIONS=$common:check_initialization_order=1
export UBSAN_OPTIONS=$common:print_stacktrace=1
# Some tests fork a second copy of the program, which then starts threads of its own.
export TSAN_OPTIONS=$common:suppressions=$reports/races.supp:die_after_fork=0

export QTEST_DISABLE_STACK_DUMP=1 # Qt Test would call a debugger, which can hang.

status=0
"$@" || status=$?
if cat "$reports"/report.* 2>/dev/null; then
    echo "A sanitizer reported the above." >&2
    exit 1
fi
exit "$status"
