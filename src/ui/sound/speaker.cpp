#include "ui/sound/speaker.h"

#include "ui/sound/device.h"

namespace puntigato {

void SystemSpeaker::play(Sound sound) {
    m_worker.start([sound](const Worker::JobContext& context) {
        // This is false if the job got no thread of its own, where playing would freeze the board.
        if (context.sleepFor({}))
            playOnDevice(synthesiseSound(sound), context);
    });
}

} // namespace puntigato
