#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace puntigato {

/// Makes glibc take large blocks straight from the system, and give them back when they are freed. By default
/// glibc keeps freed search tables in each thread's arena, which wastes 140 MiB after a few hints.
inline void returnLargeBlocksToSystem() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1024 * 1024);
#endif
}

} // namespace puntigato
