#pragma once

#include "school/report/report.h"

/// What a class does on a day: one of six ready-made sessions, or each pupil's own next steps.
namespace puntigato {

/// A lesson of 45 minutes: some time at the projector, chapters of the path, and some time on paper.
struct ClassSession {
    static constexpr int count = 6;

    int number; ///< From 1.
    QString title;
    std::span<const Chapter> chapters; ///< None for the tournament.
    QString atProjector;
    QString onPaper;
    /// What to print: blank boards of this size, or the set of puzzles with this id.
    std::variant<BoardSize, QString> sheet;

    /// In the current language. Empty for a number that none has.
    static std::optional<ClassSession> numbered(int number);
};

// Each of these two unticks the other tasks, and throws a Problem past a limit.
void setSession(SchoolClass& group, const ClassSession& session);
/// Notes where each pupil stands, so that they go on from there at any computer.
void setOwnPace(SchoolClass& group, const ClassFolder& kept);

/// A record that cannot be read counts as empty, and the store tells of it.
Company companyOf(const QList<Pupil>& pupils, const ClassFolder& kept);
/// What "Para hoy" has for them. At their own pace, it includes the chapter of whoever is furthest behind.
QList<Task> tasksToday(const SchoolClass& group, const Company& company);

} // namespace puntigato
