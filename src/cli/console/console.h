#pragma once

#include "cli/console/streams.h"
#include "play/colours/colour_space.h"

#include <QString>

#include <exception>
#include <optional>

namespace puntigato {

/// Thrown when the console can no longer be used: the input ended, the user pressed Ctrl+C, or the output was
/// closed.
struct Hangup : std::exception {
    enum class Cause { EndOfInput, Interrupted, OutputClosed };

    explicit Hangup(Cause why) : cause(why) {}

    Cause cause;
};

/// Line-based input and output for the terminal. Any function that reads or writes, except `printError`, may
/// throw Hangup.
class Console {
public:
    explicit Console(Streams& streams);

    void write(const QString& text);
    void printLine(const QString& line) { write(line + '\n'); }
    /// Writes a line to standard error. The line is made `printable`, so it may safely quote any path.
    void printError(const QString& line);
    /// Shows the prompt and returns the trimmed answer. If the answer is far too long, asks again.
    QString ask(const QString& prompt);
    /// Reads one line of input. If the line has more than `maxBytes` bytes, skips it without storing it and
    /// returns nothing.
    std::optional<QString> readLine(qsizetype maxBytes);
    /// Acts like Ctrl+C: a call to `ask` that is waiting on another thread throws Hangup, and so does every
    /// later call.
    void interrupt() { m_streams.interrupt(); }
    void stopIfInterrupted() const;
    const std::atomic<bool>& interruption() const { return m_streams.interruption(); }

    bool isInteractive() const { return m_streams.isInteractive(); }
    /// Wraps the text in escape codes for the colour. Returns it unchanged if the terminal has no colour or
    /// NO_COLOR is set.
    QString withColour(const QString& text, Rgb colour) const;

private:
    Streams& m_streams;
    QByteArray m_unreadInput;
    bool m_usesColour;
};

} // namespace puntigato
