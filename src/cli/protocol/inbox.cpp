#include "cli/protocol/inbox.h"

namespace puntigato::ugi {
namespace {

constexpr qsizetype maxLineBytes = 20'000; // In bytes. The longest game needs under 6,000.
constexpr qsizetype maxLinesAhead = 1000;

} // namespace

Inbox::Line Inbox::take() {
    if (m_lines.isEmpty() && !m_endOfInputCause)
        waitAndQueueLine();
    if (m_lines.isEmpty())
        throw Hangup(m_endOfInputCause.value_or(Hangup::Cause::EndOfInput));
    return m_lines.takeFirst();
}

void Inbox::readAhead() {
    if (m_pendingRead.valid() && m_pendingRead.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        waitAndQueueLine();
    // Start reading the next line in the background, unless "quit" has arrived: a read cannot be cancelled,
    // and would keep the program from exiting. If no thread can be created, the read is deferred, and `take`
    // performs it when it needs the line.
    if (!m_pendingRead.valid() && !m_endOfInputCause && !hasCommand("quit") && m_lines.size() < maxLinesAhead)
        m_pendingRead = std::async(std::launch::async | std::launch::deferred, &Inbox::read, this);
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
    const auto text = m_console.readLine(maxLineBytes);
    return text ? Line(text->simplified().split(' ', Qt::SkipEmptyParts)) : std::nullopt;
}

void Inbox::waitAndQueueLine() {
    try {
        m_lines << (m_pendingRead.valid() ? m_pendingRead.get() : read());
    } catch (const Hangup& hangup) {
        m_endOfInputCause = hangup.cause;
    }
}

} // namespace puntigato::ugi
