#pragma once

#include "school/report/report.h"

#include <atomic>

namespace puntigato {

/// What one pupil did day by day, the last day first, in the current language.
struct PupilHistory {
    struct Line {
        enum class Kind { Day, Work, FailedExercise, Game, UnfinishedGame };

        Kind kind;
        QString text;
        std::optional<Match> match{}; ///< For a failed exercise and a finished game.
    };

    QString name;
    QString summary{};
    QList<Line> lines{};

    /// Any thread may call it. Once `stop` is set, it is cut short. Throws a Problem.
    static PupilHistory of(const Pupil& pupil, const SchoolClass& group, const ClassFolder& kept,
                           const std::atomic<bool>* stop = nullptr);
};

} // namespace puntigato
