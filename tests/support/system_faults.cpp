#include "support/system_faults.h"

#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

using puntigato::test::systemFaults;

namespace {

int failWith(int error) {
    errno = error;
    return -1;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" int fsync(int descriptor) {
    struct stat file{};
    const int error = ::fstat(descriptor, &file) == 0 && S_ISDIR(file.st_mode) ? systemFaults.syncOfFolders
                                                                               : systemFaults.syncOfFiles;
    return error != 0 ? failWith(error) : static_cast<int>(::syscall(SYS_fsync, descriptor));
}

extern "C" int fdatasync(int descriptor) {
    return fsync(descriptor);
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return systemFaults.renamesToRefuse-- > 0 ? failWith(EBUSY) : ::renameat(AT_FDCWD, from, AT_FDCWD, to);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
