#pragma once

#include "engine/coach/core/advice.h"
#include "engine/core/search_limits.h"
#include "rules/dots/dots_position.h"

#include <mutex>

namespace puntigato::dots {
struct TranspositionTables;
} // namespace puntigato::dots

namespace puntigato::coach {

/// The coach's access to the Puntito search, for two seats. A value is what the mover gains on the opponent
/// from here on. An answer is empty if the budget runs out first. Threads may share an evaluator and its
/// transposition tables.
class DotsEvaluator {
public:
    DotsEvaluator();
    ~DotsEvaluator();

    std::optional<int> value(const DotsPosition& position, SearchLimits& limits) const;
    /// Whether the position's value is at least `value`.
    std::optional<bool> valueIsAtLeast(const DotsPosition& position, int value, SearchLimits& limits) const;
    /// Whether the mover gains at least `value` by drawing `line`.
    std::optional<bool> lineGainsAtLeast(const DotsPosition& position, Move line, int value,
                                         SearchLimits& limits) const;
    /// Returns the first of `lines` that is proved to gain at least `value`. The caller must know that at
    /// least one does. Each line is first searched with `nodesPerLine` nodes. A line that needs more is put
    /// off until the other lines have been tried.
    std::optional<Move> firstLineGainingAtLeast(const DotsPosition& position, std::vector<Move> lines,
                                                int value, std::int64_t nodesPerLine,
                                                SearchLimits& limits) const;
    /// Whether the mover has control, that is, can force the opponent to open the first long chain or loop.
    std::optional<bool> hasControl(const DotsPosition& position, SearchLimits& limits) const;
    /// Who has control after `line`. `Control::Mover` means the player who draws that line.
    Control controlAfter(const DotsPosition& position, Move line, SearchLimits& limits) const;
    /// The move that the level `master` would play. The game must not be over.
    Analysis analyseAsMaster(const DotsPosition& position, SearchLimits& limits) const;
    /// Estimates the mover's final lead and finds who has control, as `Adviser::estimateOutlook` describes.
    std::optional<Outlook> estimateOutlook(const DotsPosition& position, SearchLimits& limits) const;

private:
    /// The transposition tables that all the searches share. They are allocated on first use.
    dots::TranspositionTables& tables() const;

    mutable std::once_flag m_allocateTablesOnce;
    mutable std::unique_ptr<dots::TranspositionTables> m_tables;
};

} // namespace puntigato::coach
