#pragma once

#include "engine/coach/core/advice.h"
#include "engine/core/search_limits.h"

namespace puntigato::coach {

/// What the coach needs to know about one kind of board. A *value* is what the mover gains on the opponent
/// from here on, with best play. An answer is empty, or less detailed, if the budget runs out first or there
/// are more than two seats. Threads may share an adviser.
class Adviser {
public:
    virtual ~Adviser() = default;

    /// Whether the adviser handles this kind of board. The other functions may be called only if it does.
    virtual bool knows(const Position& position) const = 0;

    virtual std::optional<int> value(const Position& position, SearchLimits& limits) const = 0;
    /// Whether the position's value is at least `value`. That can be far easier to prove than the exact
    /// value.
    virtual std::optional<bool> reaches(const Position& position, int value, SearchLimits& limits) const = 0;
    /// What can be known of the mover's outlook without proving the result: an estimate, and who has control.
    /// It is the same for mirror images, and for any budget that is enough to get an answer.
    virtual std::optional<Outlook> appraise(const Position& /*position*/, SearchLimits& /*limits*/) const {
        return Outlook();
    }
    /// The move that looks best, with its value if there is one. The game must not be over.
    virtual Analysis choose(const Position& position, SearchLimits& limits) const = 0;
    /// Every legal move, in groups of moves that are certain to have the same value.
    virtual std::vector<std::vector<Move>> equivalentMoves(const Position& position) const = 0;
    /// The move that is easiest to explain among those that achieve at least `value`. The caller must have
    /// proved that such a move exists.
    virtual std::optional<Move> bestMove(const Position& position, int value, SearchLimits& limits) const = 0;
    /// Like `bestMove`, but returns whichever such move is the quickest to find.
    virtual std::optional<Move> anyBestMove(const Position& position, int value, SearchLimits& limits) const {
        return bestMove(position, value, limits);
    }
    /// The game must not be over.
    virtual Hint hint(const Position& position, SearchLimits& limits) const = 0;

    /// The purpose of a move that loses nothing.
    virtual Reason reasonFor(const Position& position, Move move, SearchLimits& limits) const = 0;
    /// Compares a move that loses nothing with a worse move that looks as good, by playing both out. Null if
    /// no such move is found.
    virtual ContrastPtr contrastWithWorseMove(const Position& /*position*/, Move /*move*/,
                                              SearchLimits& /*limits*/) const {
        return nullptr;
    }
    /// What is wrong with `move`, which must be proved to be worse than `better` by at least `loss`.
    virtual Slip slipOf(const Position& position, Move move, Move better, int loss,
                        SearchLimits& limits) const = 0;
    /// Plays out `move` and `better`, and compares their endings. Null if the game has no chains to compare,
    /// or the endings cannot be proved.
    virtual ContrastPtr contrast(const Position& /*position*/, Move /*move*/, Move /*better*/,
                                 SearchLimits& /*limits*/) const {
        return nullptr;
    }
    /// What the long-chain rule says of the position, with who has control if that can be proved.
    virtual std::optional<LongChainCount> count(const Position& /*position*/,
                                                SearchLimits& /*limits*/) const {
        return std::nullopt;
    }
    /// A quick comment on a move, with all that can be said without knowing the value of the position.
    virtual Comment glance(const Position& position, Move move, SearchLimits& limits) const = 0;

    /// The mover's exact final margin.
    std::optional<Margin> margin(const Position& position, SearchLimits& limits) const;
    /// The mover's final margin, proved only as far as who wins. `guess` is the sign that the caller expects;
    /// a right guess saves work.
    std::optional<Margin> result(const Position& position, int guess, SearchLimits& limits) const;
};

} // namespace puntigato::coach
