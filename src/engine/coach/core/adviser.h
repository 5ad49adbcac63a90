#pragma once

#include "engine/coach/core/advice.h"
#include "engine/core/search_limits.h"

namespace puntigato::coach {

/// What the coach must know of one kind of board. A value is what the mover gains on the opponent from
/// here on. An answer is empty, or says less, when the budget runs out first or there are more than
/// two seats. Threads may share an adviser.
class Adviser {
public:
    virtual ~Adviser() = default;

    /// Whether this is its kind of board. The rest may be asked only if it is.
    virtual bool knows(const Position& position) const = 0;

    virtual std::optional<int> value(const Position& position, SearchLimits& limits) const = 0;
    /// Whether the value is this much at least, which can be far easier to prove.
    virtual std::optional<bool> reaches(const Position& position, int value, SearchLimits& limits) const = 0;
    /// The mover's outlook short of a proof. It is the same for mirror images, and whatever the budget.
    virtual std::optional<Outlook> appraise(const Position& /*position*/, SearchLimits& /*limits*/) const {
        return Outlook();
    }
    /// The move that looks best, with its value if there is one. The game must not be over.
    virtual Analysis choose(const Position& position, SearchLimits& limits) const = 0;
    /// Every legal move, in groups that are bound to have one value.
    virtual std::vector<std::vector<Move>> alike(const Position& position) const = 0;
    /// Of the moves that achieve this value at least, which one must be proved to, the easiest to explain.
    virtual std::optional<Move> bestMove(const Position& position, int value, SearchLimits& limits) const = 0;
    /// The same, but whichever is the quickest to find.
    virtual std::optional<Move> anyBestMove(const Position& position, int value, SearchLimits& limits) const {
        return bestMove(position, value, limits);
    }
    /// The game must not be over.
    virtual Hint hint(const Position& position, SearchLimits& limits) const = 0;

    /// For a move that loses nothing.
    virtual Reason reasonFor(const Position& position, Move move, SearchLimits& limits) const = 0;
    /// For the same, the ending that it has over a worse move that looks as good; null if there is none.
    virtual ContrastPtr meritOf(const Position& /*position*/, Move /*move*/, SearchLimits& /*limits*/) const {
        return nullptr;
    }
    /// For a move that is proved to lose this much at least, which `better` does not.
    virtual Slip slipOf(const Position& position, Move move, Move better, int loss,
                        SearchLimits& limits) const = 0;
    /// The endings of those two; null where they have no parts to tell apart.
    virtual ContrastPtr contrast(const Position& /*position*/, Move /*move*/, Move /*better*/,
                                 SearchLimits& /*limits*/) const {
        return nullptr;
    }
    /// The long-chain rule's account, with who has control if that can be proved.
    virtual std::optional<Count> count(const Position& /*position*/, SearchLimits& /*limits*/) const {
        return std::nullopt;
    }
    /// All that can be said of a move without the value of the position.
    virtual Comment glance(const Position& position, Move move, SearchLimits& limits) const = 0;

    /// The mover's.
    std::optional<Margin> margin(const Position& position, SearchLimits& limits) const;
    /// The same, but only as far as who wins. A right guess at its sign saves work.
    std::optional<Margin> result(const Position& position, int guess, SearchLimits& limits) const;
};

} // namespace puntigato::coach
