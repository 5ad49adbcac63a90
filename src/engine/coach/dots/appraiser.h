#pragma once

#include "engine/coach/core/advice.h"
#include "engine/core/search_limits.h"
#include "rules/dots/dots_position.h"

#include <mutex>

namespace puntigato::dots {
struct TranspositionTables;
} // namespace puntigato::dots

namespace puntigato::coach {

/// All that the coach asks of the search, for two seats. An answer is empty if the budget runs out
/// first. Threads may share it, and what it learns.
class Appraiser {
public:
    Appraiser();
    ~Appraiser();

    std::optional<int> value(const DotsPosition& position, SearchLimits& limits) const;
    /// Whether the position is worth this much at least.
    std::optional<bool> reaches(const DotsPosition& position, int value, SearchLimits& limits) const;
    /// Whether the line is worth this much at least.
    std::optional<bool> achieves(const DotsPosition& position, Move line, int value,
                                 SearchLimits& limits) const;
    /// The first of these that achieves the value, which one of them must. One that is hard to
    /// settle gives way to the next after so many nodes.
    std::optional<Move> firstToAchieve(const DotsPosition& position, std::vector<Move> lines, int value,
                                       std::int64_t nodes, SearchLimits& limits) const;
    /// Whether the mover wins the fight not to open a long chain.
    std::optional<bool> hasControl(const DotsPosition& position, SearchLimits& limits) const;
    /// Who has control after the line, seen from before it.
    Control controlAfter(const DotsPosition& position, Move line, SearchLimits& limits) const;
    /// What `master` would play. The game must not be over.
    Analysis guess(const DotsPosition& position, SearchLimits& limits) const;
    /// As `Adviser::appraise`.
    std::optional<Outlook> appraise(const DotsPosition& position, SearchLimits& limits) const;

private:
    dots::TranspositionTables& tables() const;

    mutable std::once_flag m_allocated;
    mutable std::unique_ptr<dots::TranspositionTables> m_tables;
};

} // namespace puntigato::coach
