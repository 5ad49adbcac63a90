#pragma once

#include "school/classroom/class_folder.h"

namespace puntigato {

/// Pupils who sit together, each with what this computer knows of their results.
using Company = QList<std::pair<Pupil, PupilScores>>;

/// How far one pupil is with one task.
struct Attainment {
    int done = 0;
    int goal = 1;
    bool hasBegun = false;
    QString obstacle{}; ///< The idea, the exercise or the rival that they are stuck on; empty for none.

    /// They are stuck on an idea if they missed at least two exercises with it, and more than half of those
    /// that they tried; on a lesson or the teacher's exercise if they missed a step and have not solved it
    /// since; and on a rival after three games without a win.
    static Attainment of(const Task& task, const PupilScores& scores);

    /// Those who sit together are as far along as the last of them. There must be one at least.
    static Attainment ofSlowest(const Task& task, const Company& company);

    bool isDone() const { return done >= goal; }
    /// "Hecho", "5 de 12", "Empezado" or "Sin empezar".
    QString text() const;
    /// The same for a table: "—" if it has not begun, and "(!)" after it if they are stuck.
    QString cell() const;
};

/// The totals of a pupil's log.
struct Effort {
    int attempts = 0; ///< At exercises, right or wrong.
    int days = 0;
    QDate lastDay{};
    QStringList partners{}; ///< Their names.
    int unfinishedGames = 0;

    static Effort of(const Attempts& attempts, const SchoolClass& group);
};

/// The exercise for the analysis board, under that title.
Match matchToShow(const QString& title, const Exercise& exercise);

/// Pupils by tasks, in the current language.
struct Report {
    struct Row {
        Pupil pupil;
        QList<Attainment> tasks;
        PupilScores::Count games;
        int chapter = 1;   ///< Where they stand on the path of Puntito.
        QString trouble{}; ///< Why their record cannot be read; the figures then mean nothing.
        Attempts attempts{};

        /// There is a column for each task, and then one for the games played and one for the chapter. Each
        /// is "?" if their record cannot be read.
        QString cell(int column) const;
        QStringList cells() const;
    };
    struct Obstacle {
        QString title;
        QStringList pupils; ///< Their names.
    };
    /// An exercise, and how many missed it of those who tried.
    struct Stumble {
        Match match;
        int missed;
        int tried;

        /// "En «Los anillos». Fallaron o pidieron pista 9 de 20."
        QString text() const;
    };

    QString className;
    QList<Task> tasks;
    QList<Row> rows{};           ///< By surnames.
    QList<Obstacle> obstacles{}; ///< The commonest first.
    std::optional<Stumble> hardest{};

    static Report of(const SchoolClass& group, const ClassFolder& kept);

    /// How many have finished that task.
    int finished(int task) const;
    /// That of the first row that has any.
    QString trouble() const;
};

/// In UTF-16 and with tabs, which is the one form that Excel splits alike whatever its country's list
/// separator is. Text stays text.
QByteArray csvOf(const Report& report, const SchoolClass& group);

} // namespace puntigato
