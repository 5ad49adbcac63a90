#include <cstdarg>

#include <sys/syscall.h>
#include <unistd.h>

// QProcess starts a child with clone(CLONE_VM | CLONE_PIDFD), which crashes ThreadSanitizer. Linked into
// the tests of that build, this does the same with fork().
extern "C" int clone(int (*child)(void*), void* /*stack*/, int /*flags*/, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* const descriptor = va_arg(rest, int*);
    va_end(rest);

    const pid_t process = ::fork();
    if (process == 0)
        ::_exit(child(argument));
    if (process > 0)
        *descriptor = static_cast<int>(::syscall(SYS_pidfd_open, process, 0));
    return process;
}
