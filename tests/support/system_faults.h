#pragma once

#include <atomic>

namespace puntigato::test {

/// What the system's calls answer in this program, Qt's among them. 0 is the truth.
struct SystemFaults {
    void clear() { syncOfFiles = syncOfFolders = renamesToRefuse = 0; }

    std::atomic<int> syncOfFiles = 0;
    std::atomic<int> syncOfFolders = 0;
    std::atomic<int> renamesToRefuse = 0;
};

inline SystemFaults systemFaults;

} // namespace puntigato::test
