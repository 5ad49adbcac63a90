#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace puntigato {

/// Has large blocks come from the system, and go back to it. Left to itself, glibc learns from the first
/// search table that is freed to keep the next ones, in each thread's arena: 140 MiB after a few hints.
inline void returnLargeBlocks() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1024 * 1024);
#endif
}

} // namespace puntigato
