#pragma once

#include "engine/coach/adviser.h"
#include "engine/coach/appraiser.h"

namespace puntigato::coach {

/// For Puntito.
class DotsAdviser final : public Adviser {
public:
    bool knows(const Position& position) const override;
    std::optional<int> worth(const Position& position, Meter& meter) const override;
    std::optional<int> estimate(const Position& position, Meter& meter) const override;
    std::optional<Move> bestMove(const Position& position, int worth, Meter& meter) const override;
    Hint hint(const Position& position, Meter& meter) const override;
    Reason reasonFor(const Position& position, Move move, Meter& meter) const override;
    Slip slipOf(const Position& position, Move move, Move better, Meter& meter) const override;
    Comment glance(const Position& position, Move move, Meter& meter) const override;

private:
    Hint hintForTwo(const DotsPosition& board, Meter& meter) const;
    /// For a line that closes no box.
    Reason reasonToDraw(const DotsPosition& board, Move line, Meter& meter) const;
    /// Whether the line wins a fight for control that has a long chain or a loop at stake.
    bool winsCount(const DotsPosition& board, Move line, Meter& meter) const;
    bool losesControl(const DotsPosition& board, Move line, Meter& meter) const;

    Appraiser m_appraiser;
};

} // namespace puntigato::coach
