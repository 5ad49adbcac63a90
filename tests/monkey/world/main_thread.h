#pragma once

#include <sys/syscall.h>
#include <unistd.h>

namespace puntigato::test {

/// Uses only raw system calls, so it is safe before `main` and inside the functions that replace the C
/// library's.
inline bool isMainThread() {
    thread_local const bool isMain = ::syscall(SYS_gettid) == ::syscall(SYS_getpid);
    return isMain;
}

} // namespace puntigato::test
