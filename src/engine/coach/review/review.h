#pragma once

#include "engine/coach/core/advice.h"
#include "rules/game_record.h"

#include <functional>

namespace puntigato::coach {

/// A game's moves, as far as they have been looked at.
struct Review {
    static constexpr std::size_t mostMoments = 3;
    /// Chooses the plies of those whom the review is for.
    using Whose = std::function<bool(int ply)>;

    struct Settling {
        int ply;
        Seat controller;
    };

    std::vector<Comment> comments; ///< One for each ply.
    /// The first seat's, after each number of plies. With more than two seats they say nothing.
    std::vector<Outlook> outlooks;
    int pending = 0; ///< How many of the first plies have had only a glance.

    /// Of how many of the first plies it is not proved whether they change the result.
    int unproved() const;
    /// Whether every position has its exact margin, and every move its loss.
    bool isExact() const;
    /// Their few slips that mattered most, the weightiest first. The review must have been `fitted`.
    std::vector<int> moments(const Whose& whose) const;
    /// Their best move that was the hardest to find.
    std::optional<int> finest(const Whose& whose) const;
    /// In the unproved stretch, the first move after which control is known to have stayed with one seat.
    std::optional<Settling> controlSettled(const GameRecord& record) const;
    /// The last mistake, if every move after it is proved: the result never changed again.
    std::optional<int> decisive() const;
};

} // namespace puntigato::coach
