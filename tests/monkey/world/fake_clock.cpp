#include "monkey/world/fake_clock.h"

#include "monkey/world/main_thread.h"

#include <algorithm>
#include <ctime>
#include <optional>

#include <sys/stat.h>
#include <sys/time.h>

namespace puntigato::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

/// The fake time since 1970, which the steady clock reports too. The kernel's steady clock is far behind that
/// value, so a wait for another thread never times out.
constinit nanoseconds fakeNow =
    (std::chrono::sys_days(std::chrono::March / 2 / 2026) + 9h).time_since_epoch();
/// How far the steady clock has run ahead. Empty unless a ClockRace exists.
constinit std::optional<nanoseconds> raceLead;

nanoseconds lookAtSteadyClock() {
    if (raceLead) // A second passes in about 25 readings, and a week in about 350.
        *raceLead += std::min<nanoseconds>(20ms + *raceLead / 16, 1h);
    return fakeNow + raceLead.value_or(0ns);
}

timespec timespecOf(nanoseconds time) {
    return {time / 1s, (time % 1s).count()};
}

/// Gives the fake time to a file that a `stat` call has just described. Returns that call's `result`.
int dateNow(int result, struct stat64& file) {
    if (result == 0 && isMainThread())
        file.st_mtim = file.st_ctim = timespecOf(fakeNow);
    return result;
}

} // namespace

void advanceClock(nanoseconds time) {
    fakeNow += time;
}

ClockRace::ClockRace() {
    raceLead = 0ns;
}

ClockRace::~ClockRace() {
    raceLead.reset();
}

// NOLINTBEGIN(readability-*, bugprone-reserved-identifier): the names are the library's.
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    if (!isMainThread())
        return static_cast<int>(::syscall(SYS_clock_gettime, clock, time));
    const bool isDate = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
    *time = timespecOf(isDate ? fakeNow : lookAtSteadyClock());
    return 0;
}

extern "C" int gettimeofday(timeval* time, void* /*zone*/) noexcept {
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    *time = {now.tv_sec, now.tv_nsec / 1000};
    return 0;
}

extern "C" int nanosleep(const timespec* time, timespec* left) {
    if (!isMainThread())
        return static_cast<int>(::syscall(SYS_nanosleep, time, left));
    (raceLead ? *raceLead : fakeNow) += std::chrono::seconds(time->tv_sec) + nanoseconds(time->tv_nsec);
    return 0;
}

extern "C" int statx(int folder, const char* path, int flags, unsigned mask, struct statx* file) noexcept {
    const auto result = static_cast<int>(::syscall(SYS_statx, folder, path, flags, mask, file));
    if (result == 0 && isMainThread()) {
        const timespec now = timespecOf(fakeNow);
        file->stx_mtime.tv_sec = now.tv_sec;
        file->stx_mtime.tv_nsec = now.tv_nsec;
        file->stx_ctime = file->stx_mtime;
    }
    return result;
}

// A Qt that was built for an old C library, as conda-forge's is, calls these instead.
extern "C" int __xstat64(int /*version*/, const char* path, struct stat64* file) {
    return dateNow(::stat64(path, file), *file);
}

extern "C" int __lxstat64(int /*version*/, const char* path, struct stat64* file) {
    return dateNow(::lstat64(path, file), *file);
}
// NOLINTEND(readability-*, bugprone-reserved-identifier)

} // namespace puntigato::test
