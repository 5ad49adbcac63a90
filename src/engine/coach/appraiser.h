#pragma once

#include "engine/analysis.h"
#include "engine/meter.h"
#include "rules/dots/dots_position.h"

#include <mutex>

namespace puntigato::dots {
struct Memory;
}

namespace puntigato::coach {

/// All that the coach asks of the search, for two seats. An answer is empty if the meter runs out
/// first. Threads may share it, and what it learns.
class Appraiser {
public:
    Appraiser();
    ~Appraiser();

    std::optional<int> worth(const DotsPosition& position, Meter& meter) const;
    /// Whether the line is worth this much at least.
    std::optional<bool> achieves(const DotsPosition& position, Move line, int worth, Meter& meter) const;
    /// Whether, after a line that closes no box, the opponent loses the fight not to open a long chain.
    std::optional<bool> winsControl(const DotsPosition& position, Move line, Meter& meter) const;
    /// What `master` would play. The game must not be over.
    Analysis guess(const DotsPosition& position, Meter& meter) const;

private:
    dots::Memory& memory() const;
    std::optional<bool> isAtMost(const DotsPosition& position, int worth, Meter& meter) const;

    mutable std::once_flag m_allocated;
    mutable std::unique_ptr<dots::Memory> m_memory;
};

} // namespace puntigato::coach
