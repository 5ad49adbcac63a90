#pragma once

#include <QDateTime>
#include <QSet>

#include <optional>

namespace puntigato {

/// One thing that a pupil did, and when. A record keeps each entry as a line of text, so two logs are merged
/// by taking the union of their lines.
struct LogEntry {
    enum class Kind {
        // For `Solved` and `Missed`, `subject` is the id of an exercise. Asking for a hint counts as a miss.
        Solved,
        Missed,
        // For `Began` and `Ended`, `subject` is the id of a game.
        Began,
        Ended,
        /// The pupil shared a computer with the classmate whose id is `subject`. The time is always 00:00, so
        /// that the log has only one such line a day for each classmate.
        SatWith,
    };

    // The date and time come from the clock of the pupil's computer.
    QDate date;
    QTime time;
    Kind kind;
    QString subject;

    static LogEntry now(Kind kind, const QString& subject);
    /// Parses what `line` returns. Empty if the text is not a valid entry.
    static std::optional<LogEntry> parse(const QString& line);
    /// The entry as the line of text that a record stores.
    QString line() const;
    bool isAttempt() const { return kind == Kind::Solved || kind == Kind::Missed; }
};

/// Parses the lines of a log, and returns the earliest entry first. Invalid lines are skipped.
QList<LogEntry> parseLog(const QSet<QString>& lines);

} // namespace puntigato
