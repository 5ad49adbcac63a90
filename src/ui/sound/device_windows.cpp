#include "ui/sound/device.h"

#include <windows.h>

#include <mmsystem.h>

namespace puntigato {

void playOnDevice(const Samples& samples, const Worker::JobContext& context) {
    using namespace std::chrono_literals;
    constexpr WORD bytesPerSample = sizeof(Samples::value_type);
    const WAVEFORMATEX format{
        WAVE_FORMAT_PCM,    1, samplesPerSecond, samplesPerSecond * bytesPerSample, bytesPerSample,
        8 * bytesPerSample, 0};
    HWAVEOUT device = nullptr;
    if (waveOutOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR)
        return;
    Samples own = samples; // A copy, since WAVEHDR needs a non-const pointer.
    WAVEHDR block{};
    block.lpData = reinterpret_cast<LPSTR>(own.data());
    block.dwBufferLength = static_cast<DWORD>(own.size() * bytesPerSample);
    if (waveOutPrepareHeader(device, &block, sizeof block) == MMSYSERR_NOERROR) {
        if (waveOutWrite(device, &block, sizeof block) == MMSYSERR_NOERROR)
            context.sleepFor(std::chrono::milliseconds(own.size() * 1000 / samplesPerSecond) + 200ms);
        waveOutReset(device);
        waveOutUnprepareHeader(device, &block, sizeof block);
    }
    waveOutClose(device);
}

} // namespace puntigato
