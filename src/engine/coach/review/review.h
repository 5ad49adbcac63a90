#pragma once

#include "engine/coach/core/advice.h"
#include "rules/game_record.h"

#include <functional>

namespace puntigato::coach {

/// The coach's comments on the moves of a game, as far as it has examined them. A *ply* is one move, and is
/// identified by its index in the record.
struct Review {
    static constexpr std::size_t maxKeyMoments = 3;
    /// A function that selects the moves of interest, usually those of the players who asked for the review.
    using PlyFilter = std::function<bool(int ply)>;

    /// Says when control was decided: `controller` had control from the move at `ply` onwards.
    struct SettledControl {
        int ply;
        Seat controller;
    };

    std::vector<MoveComment> comments; ///< One for each ply.
    /// The first seat's outlook at the start and after each ply. With more than two seats they are all empty.
    std::vector<Outlook> outlooks;
    /// How many moves at the start of the game have not been searched yet. Their comments say only what can
    /// be seen without a search.
    int unsearchedPlyCount = 0;

    /// The length of the unproved first part of the game, in plies. That part ends with the last move whose
    /// result is not proved.
    int unprovedPlyCount() const;
    /// Whether nothing is left to prove: the exact margin of every position and the exact cost of every move
    /// are known.
    bool isExact() const;
    /// The plies of the worst slips among the plies that `isSelected` accepts: the worst first, and at most
    /// `maxKeyMoments` of them. The review must have been through `fittedToStage`.
    std::vector<int> keyMoments(const PlyFilter& isSelected) const;
    /// The ply of the move that most deserves praise. Among the moves with the verdict `Best`, it is the one
    /// whose idea is hardest to find. Only the plies that `isSelected` accepts count.
    std::optional<int> hardestBestMove(const PlyFilter& isSelected) const;
    /// Finds the move from which one seat kept control, as far as is known. It looks only at the first
    /// `unprovedPlyCount` moves. Empty if it is not known who had control after any of them.
    std::optional<SettledControl> whenControlSettled(const GameRecord& record) const;
    /// The ply of the last mistake, if it is proved that no later move changed the result.
    std::optional<int> decisiveMistake() const;
};

} // namespace puntigato::coach
