#include "ui/sound/device.h"

#include <QDeadlineTimer>
#include <QLibrary>
#include <QScopeGuard>

#include <cerrno>
#include <span>

namespace puntigato {
namespace {

/// The few ALSA functions that are needed, which also work with PipeWire and PulseAudio. The library is
/// loaded for the first sound, so it costs nothing at start-up, and the program runs without it.
class Alsa {
    QLibrary m_library{"asound", 2};
    bool m_isLoaded = true;

    template <typename Function>
    Function* find(const char* name) {
        auto* function = reinterpret_cast<Function*>(m_library.resolve(name));
        m_isLoaded = m_isLoaded && function;
        return function;
    }

public:
    struct Pcm;
    using ErrorHandler = void(const char*, int, const char*, int, const char*, ...);

    // The values of ALSA's constants, from <alsa/pcm.h>.
    static constexpr int playback = 0;
    static constexpr int withoutBlocking = 1;
    static constexpr int signed16 = Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? 2 : 3;
    static constexpr int interleaved = 3;

    int (*setErrorHandler)(ErrorHandler*) = find<int(ErrorHandler*)>("snd_lib_error_set_handler");
    int (*open)(Pcm**, const char*, int, int) = find<int(Pcm**, const char*, int, int)>("snd_pcm_open");
    int (*setUp)(Pcm*, int, int, unsigned, unsigned, int, unsigned) =
        find<int(Pcm*, int, int, unsigned, unsigned, int, unsigned)>("snd_pcm_set_params");
    long (*write)(Pcm*, const void*,
                  unsigned long) = find<long(Pcm*, const void*, unsigned long)>("snd_pcm_writei");
    int (*recover)(Pcm*, int, int) = find<int(Pcm*, int, int)>("snd_pcm_recover");
    int (*setNonBlocking)(Pcm*, int) = find<int(Pcm*, int)>("snd_pcm_nonblock");
    int (*drain)(Pcm*) = find<int(Pcm*)>("snd_pcm_drain");
    int (*close)(Pcm*) = find<int(Pcm*)>("snd_pcm_close");

    /// Whether the library and all of these functions were found.
    bool isLoaded() const { return m_isLoaded; }
};

// NOLINTNEXTLINE(cert-dcl50-cpp, modernize-avoid-variadic-functions): the type is ALSA's.
void ignoreError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                 const char* /*format*/, ...) {}

} // namespace

// The device is open only while a sound plays, so that nothing uses the processor between sounds.
void playOnDevice(const Samples& samples, const Worker::JobContext& context) {
    using namespace std::chrono_literals;
    constexpr std::chrono::microseconds buffer = 80ms;
    const Alsa alsa;
    Alsa::Pcm* pcm = nullptr;
    if (!alsa.isLoaded() || alsa.setErrorHandler(ignoreError) < 0 ||
        alsa.open(&pcm, "default", Alsa::playback, Alsa::withoutBlocking) < 0)
        return;
    const auto closer = qScopeGuard([&] { alsa.close(pcm); });
    if (alsa.setUp(pcm, Alsa::signed16, Alsa::interleaved, 1, samplesPerSecond, 1, buffer.count()) < 0)
        return;
    const QDeadlineTimer deadline(4s);
    for (std::span rest(samples); !rest.empty();) {
        const long written = alsa.write(pcm, rest.data(), rest.size());
        if (written > 0)
            rest = rest.subspan(written);
        else if (deadline.hasExpired() || !context.sleepFor(10ms) ||
                 (written != -EAGAIN && alsa.recover(pcm, static_cast<int>(written), 1) < 0))
            return;
    }
    alsa.setNonBlocking(pcm, 0);
    alsa.drain(pcm);
}

} // namespace puntigato
