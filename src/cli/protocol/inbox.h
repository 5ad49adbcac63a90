#pragma once

#include "cli/console/console.h"

#include <QStringList>

#include <future>

namespace puntigato::ugi {

/// The queue of input lines. Lines can be read ahead during a search, to find the commands that must be
/// handled at once, such as "stop" and "isready".
class Inbox {
public:
    /// The words of a line, or nothing if the line was too long.
    using Line = std::optional<QStringList>;

    explicit Inbox(Console& console) : m_console(console) {}

    /// Waits for the next line. Throws a Hangup when there are no more lines.
    Line take();

    /// Adds the next line to the queue if it has arrived. Never waits.
    void readAhead();
    /// Whether this command is among the lines read ahead.
    bool hasCommand(const QString& command) const;
    /// Removes the first line with this command from the lines read ahead. Returns whether there was such a
    /// line.
    bool removeCommand(const QString& command);

private:
    qsizetype find(const QString& command) const;
    Line read();
    /// Waits for one line and adds it to the queue, or records that the input has ended.
    void waitAndQueueLine();

    Console& m_console;
    QList<Line> m_lines;
    std::optional<Hangup::Cause> m_endOfInputCause; ///< Set once the input has ended.
    std::future<Line> m_pendingRead;
};

} // namespace puntigato::ugi
