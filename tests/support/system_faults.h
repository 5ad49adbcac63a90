#pragma once

#include <atomic>

namespace puntigato::test {

/// Makes system calls fail anywhere in this program, even inside Qt. The two `sync` fields are the `errno`
/// with which `fsync` fails, and `renamesToRefuse` is how many of the next renames fail. With 0, a call works
/// normally.
struct SystemFaults {
    void clear() { syncOfFiles = syncOfFolders = renamesToRefuse = 0; }

    std::atomic<int> syncOfFiles = 0;
    std::atomic<int> syncOfFolders = 0;
    std::atomic<int> renamesToRefuse = 0;
};

inline SystemFaults systemFaults;

} // namespace puntigato::test
