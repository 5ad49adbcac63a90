#pragma once

#include <QByteArray>

#include <atomic>
#include <memory>

namespace puntigato {

/// Standard input and output as UTF-8 bytes, unbuffered.
class Streams {
public:
    virtual ~Streams() = default;

    /// Waits for some bytes. Returns an empty array at the end of input, and after Ctrl+C.
    virtual QByteArray read() = 0;
    /// Writes to standard output. Returns false if the output has been closed.
    virtual bool write(const QByteArray& bytes) = 0;
    virtual void writeError(const QByteArray& bytes) = 0;

    /// Has the same effect as Ctrl+C. Any thread may call it.
    virtual void interrupt() {}
    /// The flag that Ctrl+C sets. A search can use it as its stop flag.
    virtual const std::atomic<bool>& interruption() const = 0;
    /// Whether both input and output are a terminal, so that a person is presumably there.
    virtual bool isInteractive() const = 0;
    /// Whether the output goes to a terminal that understands escape codes.
    virtual bool hasColour() const = 0;
};

/// The process's real streams. After this call, Ctrl+C and a closed pipe no longer kill the process.
std::unique_ptr<Streams> standardStreams();

} // namespace puntigato
