#include "cli/console/streams.h"

#include <QtGlobal>

#include <array>
#include <cerrno>
#include <csignal>

#include <poll.h>
#include <unistd.h>

namespace puntigato {
namespace {

std::atomic<bool> interrupted = false;

/// A pipe that the signal handler writes to. That wakes `poll` even if the signal came just before the wait
/// began.
std::array<int, 2> wakeUpPipe{-1, -1};

void onInterrupt(int /*signal*/) {
    const int saved = errno;
    if (!interrupted.exchange(true))
        std::ignore = ::write(wakeUpPipe[1], "!", 1);
    errno = saved;
}

/// Waits until the descriptor is ready for the event. Returns false if an interruption comes first.
bool waitFor(int descriptor, short event) {
    std::array watched{pollfd{descriptor, event, 0}, pollfd{wakeUpPipe[0], POLLIN, 0}};
    while (::poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) {
    }
    return watched[0].revents != 0;
}

bool writeAll(int descriptor, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        if (!waitFor(descriptor, POLLOUT))
            return false;
        const auto written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes = bytes.sliced(written);
        else if (errno != EINTR && errno != EAGAIN)
            return false;
    }
    return true;
}

class PosixStreams final : public Streams {
public:
    PosixStreams() {
        // Create pipes until one gets descriptors above those of the standard streams. If standard input was
        // closed at start-up, the first pipe takes its descriptor, and reading input would then block for
        // ever.
        while (::pipe(wakeUpPipe.data()) == 0 && wakeUpPipe[0] <= STDERR_FILENO)
            ::close(wakeUpPipe[1]);
        std::signal(SIGPIPE, SIG_IGN);

        struct sigaction action{};
        action.sa_handler = onInterrupt;
        for (const int signal : {SIGINT, SIGTERM, SIGHUP})
            ::sigaction(signal, &action, nullptr);
    }

    QByteArray read() override {
        std::array<char, 16384> buffer{};
        while (waitFor(STDIN_FILENO, POLLIN) && !interrupted) {
            const auto count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
            if (count >= 0)
                return {buffer.data(), count};
            if (errno != EINTR && errno != EAGAIN)
                break;
        }
        return {};
    }

    bool write(const QByteArray& bytes) override { return writeAll(STDOUT_FILENO, bytes); }
    void writeError(const QByteArray& bytes) override { writeAll(STDERR_FILENO, bytes); }
    void interrupt() override { onInterrupt(SIGINT); }
    const std::atomic<bool>& interruption() const override { return interrupted; }
    bool isInteractive() const override {
        return ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0;
    }
    bool hasColour() const override { return ::isatty(STDOUT_FILENO) != 0 && qgetenv("TERM") != "dumb"; }
};

} // namespace

std::unique_ptr<Streams> standardStreams() {
    return std::make_unique<PosixStreams>();
}

} // namespace puntigato
