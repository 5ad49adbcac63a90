#pragma once

#include <QString>
#include <QTextStream>

/// docs/figures.md says what each one measures.
namespace puntigato::test {

void benchmarkStart(QTextStream& out);
void benchmarkIdle(QTextStream& out);
void benchmarkClick(QTextStream& out);
void benchmarkMemory(QTextStream& out);
void benchmarkHistory(QTextStream& out);
void benchmarkPages(QTextStream& out);
void benchmarkClass(QTextStream& out);
void benchmarkRoom(QTextStream& out);
void benchmarkResults(QTextStream& out);
void benchmarkLevels(QTextStream& out);
void benchmarkSeats(QTextStream& out);
void benchmarkThreads(QTextStream& out);
void benchmarkBook(QTextStream& out);
void benchmarkClock(QTextStream& out);
void benchmarkCoach(QTextStream& out);
void benchmarkReach(QTextStream& out);
void benchmarkValues(QTextStream& out);
void benchmarkChances(QTextStream& out);
void benchmarkAnalysis(QTextStream& out);

/// The benchmark `room` runs its guests in a second process of this program. That process gets this option,
/// followed by ADDRESS CODE COUNT.
inline constexpr auto guestsCommand = "--guests";
void runGuests(const QStringList& arguments);
/// The benchmark `results` runs a pupil's computer in a second process of this program. That process gets
/// this option, followed by ADDRESS CODE HOME.
inline constexpr auto pupilCommand = "--pupil";
void runPupil(const QStringList& arguments);

} // namespace puntigato::test
