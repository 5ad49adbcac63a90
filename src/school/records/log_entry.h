#pragma once

#include <QDateTime>
#include <QSet>

#include <optional>

namespace puntigato {

/// One thing that a pupil did, and when. A record keeps each as a line of text, so that copies merge as sets.
struct LogEntry {
    enum class Kind {
        // The subject is the id of an exercise. A hint is a miss.
        Solved,
        Missed,
        // The subject is the id of a game.
        Began,
        Ended,
        SatWith, ///< The subject is the id of a classmate. It is noted once a day, with no hour.
    };

    // By the clock of the pupil's computer.
    QDate date;
    QTime time;
    Kind kind;
    QString subject;

    static LogEntry now(Kind kind, const QString& subject);
    /// Empty for a line that is not one.
    static std::optional<LogEntry> read(const QString& line);
    QString line() const;
    bool isAttempt() const { return kind == Kind::Solved || kind == Kind::Missed; }
};

/// The earliest first.
QList<LogEntry> entriesOf(const QSet<QString>& lines);

} // namespace puntigato
