#pragma once

#include "rules/core/move.h"

#include <optional>
#include <string_view>
#include <vector>

/// The reasons behind a move. They are facts about the board; front ends turn them into words.
namespace puntigato::coach {

/// Squares in the 3×3 games, boxes in Puntito.
using Places = std::vector<int>;

/// What a move is for. Beside each are the places that its Reason holds.
enum class Idea {
    Win,           ///< The three in a row.
    Block,         ///< The row that the opponent would complete.
    Fork,          ///< The rows that it threatens to complete.
    StopFork,      ///< The squares where the opponent could fork.
    PrepareFork,   ///< The rows that it builds on, or else its square.
    HoldDraw,      ///< Every square that draws.
    Resist,        ///< Its square; the game is lost.
    TakeBox,       ///< The boxes on offer, as in the next three.
    TakeAll,       ///< Control would cost too much.
    LeaveTwo,      ///< To keep control.
    LeaveFour,     ///< The same, in a loop.
    SafeLine,      ///< The boxes beside it, as in the next one.
    WinControl,    ///< A safe line that wins the count of long chains, which another would lose.
    ShortestChain, ///< The boxes given away, as in all that follow.
    OpenPair,      ///< In the middle, so that it cannot be handed back.
    OpenLoop,      ///< Although a chain is shorter.
    Sacrifice,     ///< More than need be given, to win the count of long chains.
    Give,          ///< More than need be given, for no reason simpler than the final score.
};

enum class Shape { Scattered, Chain, Loop };

struct Reason {
    Idea idea;
    Places places{};
    Places spared{}; ///< Those of the places that are to be left for the opponent.
    Shape shape = Shape::Scattered;
};

/// How far a piece of advice can be trusted.
enum class Footing {
    Proof, ///< The move is among the best, even if its value is not known.
    Guess,
    Tactics, ///< With three or more seats no move has a true value, and none is claimed.
};

struct Hint {
    Move move;
    Reason reason;
    Footing footing;
    /// What the mover gains on the opponent from here on: boxes, or 1, 0 or -1. Only if proved.
    std::optional<int> value{};
};

/// What is wrong with a move.
enum class Fault {
    MissedWin,
    MissedBlock,
    MissedFork,
    AllowedFork,
    LeftBoxes,     ///< It could have closed them.
    TookTooMany,   ///< It closed a box that had to be left.
    CostlyControl, ///< It left boxes to keep a control that is not worth them.
    NeedlessGift,  ///< There was a safe line.
    LargerGift,    ///< There was a smaller one.
    PairFromEnd,   ///< The opponent may hand the pair back.
    LostControl,
    WorseEnding, ///< Nothing simpler can be said.
};

struct Slip {
    Fault fault;
    Places places{}; ///< The row that was missed, or the boxes that were left or given.
};

enum class Verdict { Best, Inaccuracy, Mistake, Unknown };

/// The mover's final margin if nobody errs again, before a move and after it.
struct Stakes {
    int before;
    int after;
};

/// What the coach makes of a move that was played.
struct Comment {
    Verdict verdict;
    Reason reason; ///< Says nothing of a move with a slip.
    std::optional<Stakes> stakes{};
    std::optional<Slip> slip{}; ///< Always for a proved loss; otherwise it is a suspicion.
    std::optional<Hint> better{};

    std::optional<int> loss() const;
};

// Their names in files and in JSON.
std::string_view idOf(Idea idea);
std::string_view idOf(Fault fault);
std::string_view idOf(Verdict verdict);
std::optional<Idea> ideaWithId(std::string_view id);

} // namespace puntigato::coach
