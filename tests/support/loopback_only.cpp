// Keeps this program, and those that inherit its environment, off every network but loopback, whatever they
// are told to listen on.
#include <cstdlib>

namespace {

// NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
[[maybe_unused]] const int confinement = ::setenv("PUNTIGATO_LOOPBACK_ONLY", "1", 1);

} // namespace
