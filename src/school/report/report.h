#pragma once

#include "school/classroom/class_folder.h"

namespace puntigato {

/// Pupils who share a computer, each with what this computer knows of their results.
using PupilsWithScores = QList<std::pair<Pupil, PupilScores>>;

/// How far one pupil has got with one task.
struct TaskProgress {
    int done = 0; ///< Exercises solved or games won, up to `goal`.
    int goal = 1;
    bool hasBegun = false;
    /// The title of the idea, exercise or rival that the pupil is stuck on. Empty if not stuck.
    QString stuckOn{};

    /// Works out a pupil's progress with the task. A pupil counts as stuck:
    ///
    /// - On an idea, after missing two or more of its exercises, if that is over half of those tried.
    ///
    /// - On a lesson or a teacher's exercise, while a step that they missed is unsolved.
    ///
    /// - On a cat, after three games without a win.
    static TaskProgress of(const Task& task, const PupilScores& scores);

    /// The progress of the pupil who has done least of the task. Pupils who share a computer are all shown
    /// this progress. The list must not be empty.
    static TaskProgress ofSlowest(const Task& task, const PupilsWithScores& pupilsWithScores);

    bool isDone() const { return done >= goal; }
    /// The progress in words: "Hecho", "5 de 12", "Empezado" or "Sin empezar".
    QString text() const;
    /// Like `text`, for a cell of a table: "—" if the pupil has not begun, and with "(!)" added if stuck.
    QString cell() const;
};

/// The totals of a pupil's log.
struct ActivityTotals {
    int attempts = 0; ///< How many answers to exercises the pupil has given, right or wrong.
    int days = 0;     ///< How many different days the log has entries for.
    QDate lastDay{};
    QStringList partners{}; ///< The names of the classmates who have shared a computer with the pupil.
    int unfinishedGames = 0;

    static ActivityTotals of(const Attempts& attempts, const SchoolClass& group);
};

/// Makes a match with that title, for opening the exercise on the analysis board.
Match matchToShow(const QString& title, const Exercise& exercise);

/// The teacher's table of results, with a row for each pupil and a column for each task. Its texts are in the
/// current language.
struct Report {
    struct Row {
        Pupil pupil;
        QList<TaskProgress> tasks;
        PupilScores::GameCount games;
        int chapter = 1; ///< The chapter that the pupil has reached on the learning path of Puntito.
        /// Why the pupil's record cannot be read, or empty if it can. If it is set, ignore the row's numbers.
        QString readError{};
        Attempts attempts{};

        /// The text of the row's cell in that column. There is a column for each task, then one for the games
        /// played and one for the chapter. Every cell is "?" if the pupil's record cannot be read.
        QString cell(int column) const;
        QStringList cells() const;
    };
    /// An idea, an exercise or a cat that some pupils are stuck on.
    struct Obstacle {
        QString title;
        QStringList pupils; ///< The names of the pupils who are stuck.
    };
    /// An exercise, with how many pupils tried it and how many of them missed it.
    struct MissedExercise {
        Match match;
        int missed;
        int tried;

        /// A caption such as "En «Los anillos». Fallaron o pidieron pista 9 de 20."
        QString text() const;
    };

    QString className;
    QList<Task> tasks;
    QList<Row> rows{};           ///< One row for each pupil, sorted by surname.
    QList<Obstacle> obstacles{}; ///< Sorted so that the obstacle with the most pupils is first.
    std::optional<MissedExercise> mostMissed{}; ///< The exercise that most pupils missed, if any was missed.

    static Report of(const SchoolClass& group, const ClassFolder& classFolder);

    /// How many pupils have finished the task with that index.
    int finished(int task) const;
    /// The `readError` of the first row that has any. Empty if every record could be read.
    QString firstReadError() const;
};

/// The report as a spreadsheet file. It is in UTF-16 with tabs, the only form that Excel splits correctly
/// whatever the country's list separator is. Text cells are escaped so that they are not read as formulas.
QByteArray csvOf(const Report& report, const SchoolClass& group);

} // namespace puntigato
