#pragma once

#include <QCryptographicHash>
#include <QMap>
#include <QString>

#include <deque>
#include <ostream>

namespace puntigato::test {

/// What the monkey did and saw. Two runs of one seed leave the same one.
class Trail {
public:
    /// Each line is also written to `echo` at once, unless that is null.
    explicit Trail(std::ostream* echo) : m_echo(echo) {}

    void note(const QString& deed);
    /// Ends a step. Only a hash of the details is kept.
    void see(const QString& sight, const QString& details);
    /// For the summary of what the run has met.
    void count(const QString& occasion) { ++m_counts[occasion]; }

    int steps() const { return m_steps; }
    /// The oldest first.
    const std::deque<QString>& lastLines() const { return m_lastLines; }
    const QMap<QString, int>& counts() const { return m_counts; }
    /// Of every line so far.
    QString digest() const { return m_hash.result().toHex().first(16); }

private:
    std::ostream* m_echo;
    int m_steps = 0;
    std::deque<QString> m_lastLines;
    QMap<QString, int> m_counts;
    QCryptographicHash m_hash{QCryptographicHash::Sha1};
};

} // namespace puntigato::test
