#pragma once

#include "school/report/report.h"

/// What a class does on a day: one of six ready-made sessions, or each pupil's own next steps.
namespace puntigato {

/// A ready-made plan for a class of 45 minutes. It has an activity at the projector, some chapters of the
/// learning path, and an activity on paper.
struct ClassSession {
    static constexpr int count = 6;

    int number; ///< The session's number, from 1.
    QString title;
    /// The chapters of the learning path to work on. Empty for the last session, which is a tournament.
    std::span<const Chapter> chapters;
    QString projectorInstructions; ///< What the teacher should do at the projector.
    QString onPaper;               ///< What the pupils should do on paper.
    /// What to print: blank boards of this size, or the set of puzzles with this id.
    std::variant<BoardSize, QString> sheet;

    /// The session with that number, in the current language. Empty if there is none.
    static std::optional<ClassSession> numbered(int number);
};

/// Replaces today's tasks with the steps of the session's chapters. Throws a Problem if the class would have
/// too many tasks.
void setSession(SchoolClass& group, const ClassSession& session);
/// Clears `isForToday` in every task, and lets each pupil follow the learning path instead. It stores each
/// pupil's next step in the class, so that the pupil goes on from there at any computer.
void setOwnPace(SchoolClass& group, const ClassFolder& classFolder);

/// Reads the scores of those pupils. A record that cannot be read counts as empty, and the store reports the
/// error to the user.
PupilsWithScores readScoresOf(const QList<Pupil>& pupils, const ClassFolder& classFolder);
/// The tasks that the page "Para hoy" shows to these pupils. If `isAtOwnPace` is set for the class, the tasks
/// include the current chapter of the pupil who is furthest behind.
QList<Task> tasksToday(const SchoolClass& group, const PupilsWithScores& pupilsWithScores);

} // namespace puntigato
