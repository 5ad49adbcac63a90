#pragma once

#include "engine/coach/advice.h"
#include "rules/game_record.h"

#include <functional>

namespace puntigato::coach {

/// Who stood to win at one moment, and by how much.
struct Outlook {
    int margin; ///< The first seat's, at the end.
    bool proved;
    double chance = 0.5; ///< The first seat's, where nothing is proved.

    /// A draw counts as a half.
    double chanceOf(Seat seat) const;
};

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
    /// After each number of plies. Empty until it is reached, and with more than two seats.
    std::vector<std::optional<Outlook>> outlooks;
    int pending = 0; ///< How many of the first plies have had only a glance.

    /// How many of the first plies are not proved.
    int unproved() const;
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
