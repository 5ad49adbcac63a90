#pragma once

#include "engine/coach/core/adviser.h"
#include "engine/coach/dots/dots_evaluator.h"

namespace puntigato::coach {

/// The adviser for Puntito.
class DotsAdviser final : public Adviser {
public:
    bool handlesBoard(const Position& position) const override;
    std::optional<int> value(const Position& position, SearchLimits& limits) const override;
    std::optional<bool> valueIsAtLeast(const Position& position, int value,
                                       SearchLimits& limits) const override;
    std::optional<Outlook> estimateOutlook(const Position& position, SearchLimits& limits) const override;
    Analysis likeliestBestMove(const Position& position, SearchLimits& limits) const override;
    std::vector<std::vector<Move>> equivalentMoves(const Position& position) const override;
    std::optional<Move> simplestBestMove(const Position& position, int value,
                                         SearchLimits& limits) const override;
    std::optional<Move> anyBestMove(const Position& position, int value, SearchLimits& limits) const override;
    Hint hint(const Position& position, SearchLimits& limits) const override;
    Reason reasonFor(const Position& position, Move move, SearchLimits& limits) const override;
    ContrastPtr contrastWithWorseMove(const Position& position, Move move,
                                      SearchLimits& limits) const override;
    Slip slipOf(const Position& position, Move move, Move better, int loss,
                SearchLimits& limits) const override;
    ContrastPtr contrast(const Position& position, Move move, Move better,
                         SearchLimits& limits) const override;
    std::optional<LongChainCount> countLongChains(const Position& position,
                                                  SearchLimits& limits) const override;
    MoveComment quickComment(const Position& position, Move move, SearchLimits& limits) const override;

private:
    Hint hintForTwoSeats(const DotsPosition& board, SearchLimits& limits) const;

    DotsEvaluator m_evaluator;
};

} // namespace puntigato::coach
