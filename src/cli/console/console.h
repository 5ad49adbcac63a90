#pragma once

#include "cli/console/streams.h"
#include "play/colours/colour_space.h"

#include <QString>

#include <exception>
#include <optional>

namespace puntigato {

/// Thrown out of a game when there is nobody left to talk to.
struct Hangup : std::exception {
    enum class Cause { EndOfInput, Interrupted, OutputClosed };

    explicit Hangup(Cause why) : cause(why) {}

    Cause cause;
};

/// A conversation in lines of text. Any call but `complain` may throw Hangup.
class Console {
public:
    explicit Console(Streams& streams);

    void write(const QString& text);
    void say(const QString& line) { write(line + '\n'); }
    /// To standard error. It may quote any path, since it is made printable.
    void complain(const QString& line);
    /// Returns the answer, trimmed. One that is far too long is refused here, and asked for again.
    QString ask(const QString& prompt);
    /// Empty for a line of more bytes than that, which is passed over without being kept.
    std::optional<QString> readLine(qsizetype longest);
    /// Ends a question that another thread is asking, and all later ones.
    void interrupt() { m_streams.interrupt(); }
    void stopIfInterrupted() const;
    const std::atomic<bool>& interruption() const { return m_streams.interruption(); }

    bool isInteractive() const { return m_streams.isInteractive(); }
    /// The text itself, unless colour is both possible and wanted.
    QString painted(const QString& text, Rgb colour) const;

private:
    Streams& m_streams;
    QByteArray m_unread;
    bool m_colour;
};

} // namespace puntigato
