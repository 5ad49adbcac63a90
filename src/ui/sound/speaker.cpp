#include "ui/sound/speaker.h"

#include "ui/sound/device.h"

namespace puntigato {

void SystemSpeaker::play(Sound sound) {
    m_worker.start([sound](const Worker::Errand& errand) {
        if (errand.rest({})) // With no thread of its own, it would hold up the board.
            playOnDevice(samplesOf(sound), errand);
    });
}

} // namespace puntigato
