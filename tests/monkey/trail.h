#pragma once

#include <QCryptographicHash>
#include <QMap>
#include <QString>

#include <deque>
#include <ostream>

namespace puntigato::test {

/// The log of what the monkey did and saw. Two runs with the same seed write the same log.
class Trail {
public:
    /// Each line is also written to `echo` at once, unless that is null.
    explicit Trail(std::ostream* echo) : m_echo(echo) {}

    void note(const QString& deed);
    /// Logs what is on the screen, and ends the current step. Of `details`, only a hash is logged.
    void see(const QString& sight, const QString& details);
    /// Counts one occurrence of an event, for the summary that is printed after the run.
    void count(const QString& occasion) { ++m_counts[occasion]; }

    int steps() const { return m_steps; }
    /// The most recent lines of the log, with the oldest first.
    const std::deque<QString>& lastLines() const { return m_lastLines; }
    const QMap<QString, int>& counts() const { return m_counts; }
    /// A hash of every line logged so far.
    QString digest() const { return m_hash.result().toHex().first(16); }

private:
    std::ostream* m_echo;
    int m_steps = 0;
    std::deque<QString> m_lastLines;
    QMap<QString, int> m_counts;
    QCryptographicHash m_hash{QCryptographicHash::Sha1};
};

} // namespace puntigato::test
