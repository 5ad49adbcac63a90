#pragma once

#include <sys/syscall.h>
#include <unistd.h>

namespace puntigato::test {

/// It asks only the kernel, so it may be called before `main` and from inside the C library's stand-ins.
inline bool isMainThread() {
    thread_local const bool isMain = ::syscall(SYS_gettid) == ::syscall(SYS_getpid);
    return isMain;
}

} // namespace puntigato::test
