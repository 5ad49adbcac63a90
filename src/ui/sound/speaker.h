#pragma once

#include "play/worker.h"
#include "ui/sound/sounds.h"

namespace puntigato {

/// Plays the window's sounds. Tests use a subclass that records them instead.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// Returns at once. A sound that is still playing is cut short.
    virtual void play(Sound sound) = 0;
    virtual void stop() = 0;
};

/// Plays sounds on the system's audio device, from a background thread.
class SystemSpeaker final : public Speaker {
public:
    void play(Sound sound) override;
    void stop() override { m_worker.cancel(); }

private:
    Worker m_worker;
};

} // namespace puntigato
