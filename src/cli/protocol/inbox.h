#pragma once

#include "cli/console/console.h"

#include <QStringList>

#include <future>

namespace puntigato::ugi {

/// The lines of input, in their order. They can be read ahead, to find those that must not wait their turn.
class Inbox {
public:
    /// Its words; nothing for a line that is too long.
    using Line = std::optional<QStringList>;

    explicit Inbox(Console& console) : m_console(console) {}

    /// Waits for the next line. Throws a Hangup after the last.
    Line take();

    /// Collects the next line if it has arrived, and never waits.
    void readAhead();
    /// Whether this command is among the lines read ahead.
    bool holds(const QString& command) const;
    /// Takes it out of its turn. Returns whether it was there.
    bool pick(const QString& command);

private:
    qsizetype find(const QString& command) const;
    Line read();
    void collect();

    Console& m_console;
    QList<Line> m_lines;
    std::optional<Hangup::Cause> m_end;
    std::future<Line> m_reading;
};

} // namespace puntigato::ugi
