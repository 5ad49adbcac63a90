#pragma once

#include "engine/coach/core/advice.h"
#include "engine/core/search_limits.h"

namespace puntigato::coach {

/// The interface through which the coach searches and explains one kind of board. A *value* is what the mover
/// gains on the opponent from here on, with best play. If the budget runs out, or the game has more than two
/// seats, these functions return an empty or less detailed answer. Threads may share an adviser.
class Adviser {
public:
    virtual ~Adviser() = default;

    /// Whether the adviser handles this kind of board. The other functions may be called only if it does.
    virtual bool handlesBoard(const Position& position) const = 0;

    virtual std::optional<int> value(const Position& position, SearchLimits& limits) const = 0;
    /// Whether the position's value is at least `value`. That can be far easier to prove than the exact
    /// value.
    virtual std::optional<bool> valueIsAtLeast(const Position& position, int value,
                                               SearchLimits& limits) const = 0;
    /// Estimates the mover's final lead and finds who has control, without proving the result. Mirror images
    /// of a position get the same answer. The budget decides only whether there is an answer, and never what
    /// the answer is.
    virtual std::optional<Outlook> estimateOutlook(const Position& /*position*/,
                                                   SearchLimits& /*limits*/) const {
        return Outlook();
    }
    /// The move that looks best, with its value if there is one. The game must not be over.
    virtual Analysis likeliestBestMove(const Position& position, SearchLimits& limits) const = 0;
    /// Every legal move, in groups of moves that are certain to have the same value.
    virtual std::vector<std::vector<Move>> equivalentMoves(const Position& position) const = 0;
    /// Of the moves that achieve at least `value`, returns the one that is easiest to explain. The caller
    /// must have proved that such a move exists.
    virtual std::optional<Move> simplestBestMove(const Position& position, int value,
                                                 SearchLimits& limits) const = 0;
    /// Any move that achieves at least `value`. Unlike `simplestBestMove`, it returns the move that is
    /// quickest to find, which may be hard to explain.
    virtual std::optional<Move> anyBestMove(const Position& position, int value, SearchLimits& limits) const {
        return simplestBestMove(position, value, limits);
    }
    /// Recommends a move, and gives the reason for it. The game must not be over.
    virtual Hint hint(const Position& position, SearchLimits& limits) const = 0;

    /// The purpose of `move`, which should be one of the best moves.
    virtual Reason reasonFor(const Position& position, Move move, SearchLimits& limits) const = 0;
    /// Finds a move that looks as good as `move` but is worse, plays both out, and compares the endings.
    /// `move` must be one of the best moves. Null if no such worse move is found.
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
    virtual std::optional<LongChainCount> countLongChains(const Position& /*position*/,
                                                          SearchLimits& /*limits*/) const {
        return std::nullopt;
    }
    /// Comments on a move without proving the position's value, so the verdict is usually `Unknown`.
    virtual MoveComment quickComment(const Position& position, Move move, SearchLimits& limits) const = 0;

    /// The mover's exact final margin.
    std::optional<Margin> margin(const Position& position, SearchLimits& limits) const;
    /// Proves whether the mover wins, draws or loses, but not by how much. `expectedSign` is the result that
    /// the caller expects: 1 for a win, and 0 or -1 otherwise. A right guess saves work.
    std::optional<Margin> provedResult(const Position& position, int expectedSign,
                                       SearchLimits& limits) const;
};

} // namespace puntigato::coach
