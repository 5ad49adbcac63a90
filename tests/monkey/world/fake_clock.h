#pragma once

#include <chrono>

/// Fake clocks for the main thread, which replace those of the C library. They begin at the same date in
/// every run, and stand still except when they are advanced or the thread sleeps. Every file seems to have
/// been written just now. Other threads keep the real time.
namespace puntigato::test {

void advanceClock(std::chrono::nanoseconds time);

/// While a ClockRace exists, the steady clock jumps ahead each time that it is read, so a search uses up any
/// time budget after a fixed number of readings. The destructor takes those jumps back.
class ClockRace {
public:
    ClockRace();
    ~ClockRace();
    ClockRace(const ClockRace&) = delete;
    ClockRace& operator=(const ClockRace&) = delete;
};

} // namespace puntigato::test
