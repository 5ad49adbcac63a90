#include "cli/protocol/inbox.h"

namespace puntigato::ugi {
namespace {

constexpr qsizetype longestLine = 20'000; // In bytes. The longest game needs under 6,000.
constexpr qsizetype mostLinesAhead = 1000;

} // namespace

Inbox::Line Inbox::take() {
    if (m_lines.isEmpty() && !m_end)
        waitAndQueueLine();
    if (m_lines.isEmpty())
        throw Hangup(m_end.value_or(Hangup::Cause::EndOfInput));
    return m_lines.takeFirst();
}

void Inbox::readAhead() {
    if (m_reading.valid() && m_reading.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        waitAndQueueLine();
    // Start reading the next line in the background, unless "quit" has arrived: a read cannot be cancelled,
    // and would keep the program from exiting. If no thread can be created, the read is deferred, and `take`
    // performs it when it needs the line.
    if (!m_reading.valid() && !m_end && !hasCommand("quit") && m_lines.size() < mostLinesAhead)
        m_reading = std::async(std::launch::async | std::launch::deferred, &Inbox::read, this);
}

bool Inbox::hasCommand(const QString& command) const {
    return find(command) < m_lines.size();
}

bool Inbox::removeCommand(const QString& command) {
    const qsizetype index = find(command);
    if (index == m_lines.size())
        return false;
    m_lines.removeAt(index);
    return true;
}

qsizetype Inbox::find(const QString& command) const {
    return std::ranges::find_if(m_lines,
                                [&](const Line& line) { return line && line->value(0) == command; }) -
           m_lines.begin();
}

Inbox::Line Inbox::read() {
    const auto text = m_console.readLine(longestLine);
    return text ? Line(text->simplified().split(' ', Qt::SkipEmptyParts)) : std::nullopt;
}

void Inbox::waitAndQueueLine() {
    try {
        m_lines << (m_reading.valid() ? m_reading.get() : read());
    } catch (const Hangup& hangup) {
        m_end = hangup.cause;
    }
}

} // namespace puntigato::ugi
