#pragma once

#include "play/worker.h"
#include "ui/sound/sounds.h"

namespace puntigato {

/// Where the window's sounds go. Tests listen in its place.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// It never waits, and cuts short the sound before.
    virtual void play(Sound sound) = 0;
    virtual void stop() = 0;
};

class SystemSpeaker final : public Speaker {
public:
    void play(Sound sound) override;
    void stop() override { m_worker.cancel(); }

private:
    Worker m_worker;
};

} // namespace puntigato
