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
        std::optional<Match> match{}; ///< The board to open, for a failed exercise or a finished game.
    };

    QString name;
    QString summary{};
    QList<Line> lines{};

    /// Builds the pupil's history from their record. Any thread may call this. Once `stop` is set, the
    /// remaining games are skipped. Throws a Problem.
    static PupilHistory of(const Pupil& pupil, const SchoolClass& group, const ClassFolder& classFolder,
                           const std::atomic<bool>* stop = nullptr);
};

} // namespace puntigato
