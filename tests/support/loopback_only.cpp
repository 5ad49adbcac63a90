// Confines this program, and any program that inherits its environment, to the loopback network, whatever
// address it is told to listen on.
#include <cstdlib>

namespace {

// NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
[[maybe_unused]] const int confinement = ::setenv("PUNTIGATO_LOOPBACK_ONLY", "1", 1);

} // namespace
