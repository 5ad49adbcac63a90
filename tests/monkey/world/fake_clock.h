#pragma once

#include <chrono>

/// The main thread's clocks, in place of the C library's. They begin at the same date in every run, and stand
/// still except when they are advanced or the thread sleeps. Every file seems to have been written just now.
/// Other threads keep the real time.
namespace puntigato::test {

void advanceClock(std::chrono::nanoseconds time);

/// While one lasts, each look at the steady clock finds it further ahead, so that a search spends any budget
/// after a fixed number of looks. That time is given back at the end.
class ClockRace {
public:
    ClockRace();
    ~ClockRace();
    ClockRace(const ClockRace&) = delete;
    ClockRace& operator=(const ClockRace&) = delete;
};

} // namespace puntigato::test
