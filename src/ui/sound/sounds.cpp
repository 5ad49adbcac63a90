#include "ui/sound/sounds.h"

#include "rules/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace puntigato {

namespace {

using std::numbers::pi;

/// Adds notes and noises together into one sound. Times are in seconds, and loudness is a fraction of the
/// largest value that a sample can hold.
class Mix {
public:
    /// Adds a note like a xylophone's: a tone and a brief overtone, which die away.
    void note(double start, double length, double hertz, double loudness) {
        add(start, length, [=](double time) {
            const double fade = std::exp(-5 * time / length);
            return loudness * fade *
                   (std::sin(2 * pi * hertz * time) + 0.25 * fade * fade * std::sin(8 * pi * hertz * time));
        });
    }

    /// Adds noise that swells and fades. `brightness` goes from 0 (dull) to 1 (hissing).
    void scratch(double start, double length, double brightness, double loudness) {
        add(start, length, [=, this, level = 0.0](double time) mutable {
            level += brightness * (m_noise.below(2001) / 1000.0 - 1 - level);
            return loudness * level * std::sin(pi * std::sqrt(time / length));
        });
    }

    Samples samples() const {
        Samples all;
        all.reserve(m_levels.size());
        for (const double level : m_levels)
            all.push_back(static_cast<std::int16_t>(std::clamp(level, -1.0, 1.0) * INT16_MAX));
        return all;
    }

private:
    template <typename Wave>
    void add(double start, double length, Wave wave) {
        // Each sound fades in and out over this time, or the speaker would click.
        constexpr double edge = 0.004;
        const auto first = static_cast<std::size_t>(start * samplesPerSecond);
        const auto count = static_cast<std::size_t>(length * samplesPerSecond);
        m_levels.resize(std::max(m_levels.size(), first + count));
        for (std::size_t index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / samplesPerSecond;
            m_levels[first + index] += wave(time) * std::min({1.0, time / edge, (length - time) / edge});
        }
    }

    std::vector<double> m_levels;
    Random m_noise{1};
};

// The frequencies of a C major chord, in hertz.
constexpr double c5 = 523.25;
constexpr double e5 = 659.26;
constexpr double g5 = 783.99;

} // namespace

Samples synthesiseSound(Sound sound) {
    Mix mix;
    switch (sound) {
    case Sound::Pencil: mix.scratch(0, 0.13, 0.45, 0.2); break;
    case Sound::Box:
        mix.note(0, 0.16, e5, 0.22);
        mix.note(0.06, 0.22, g5, 0.22);
        break;
    case Sound::Dice:
        for (const double bounce : {0.0, 0.13, 0.24, 0.33, 0.4, 0.45}) {
            mix.scratch(bounce, 0.02, 0.8, 0.3 - 0.4 * bounce);
            mix.note(bounce, 0.04, 900 + 700 * bounce, 0.16 - 0.2 * bounce);
        }
        break;
    case Sound::Refusal:
        mix.note(0, 0.14, e5 / 2, 0.22);
        mix.note(0.11, 0.2, c5 / 2, 0.22);
        break;
    case Sound::Win:
        mix.note(0, 0.3, c5, 0.2);
        mix.note(0.11, 0.3, e5, 0.2);
        mix.note(0.22, 0.3, g5, 0.2);
        for (const double hertz : {e5, g5, 2 * c5})
            mix.note(0.36, 0.7, hertz, 0.13);
        break;
    }
    return mix.samples();
}

} // namespace puntigato
