#pragma once

#include <QByteArray>

#include <atomic>
#include <memory>

namespace puntigato {

/// Standard input and output as UTF-8 bytes, unbuffered.
class Streams {
public:
    virtual ~Streams() = default;

    /// Waits for some bytes. Empty at the end of input, and after Ctrl+C.
    virtual QByteArray read() = 0;
    /// False once nobody is reading.
    virtual bool write(const QByteArray& bytes) = 0;
    virtual void writeError(const QByteArray& bytes) = 0;

    /// As Ctrl+C does. Any thread may call it.
    virtual void interrupt() {}
    /// Set by Ctrl+C, so a search can take it for its stop.
    virtual const std::atomic<bool>& interruption() const = 0;
    /// Whether a person is typing, and reading what comes out.
    virtual bool isInteractive() const = 0;
    /// Whether the output goes to a terminal that understands escape codes.
    virtual bool hasColour() const = 0;
};

/// The process's own. From here on, Ctrl+C and a closed pipe no longer kill it.
std::unique_ptr<Streams> standardStreams();

} // namespace puntigato
