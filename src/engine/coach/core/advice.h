#pragma once

#include "engine/coach/core/outlook.h"

#include <memory>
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
    TakeAll,       ///< Though some could be handed back.
    LeaveTwo,      ///< So that the opponent must move on.
    LeaveFour,     ///< The same, in a loop.
    SafeLine,      ///< The boxes beside it, as in the next one.
    WinControl,    ///< A safe line that wins the count of long chains, which another would lose.
    ShortestChain, ///< The boxes given away, as in all that follow.
    OpenPair,      ///< In the middle, so that it cannot be handed back.
    OpenLoop,      ///< Although a chain is no longer.
    Sacrifice,     ///< More than need be given, to win the count of long chains.
    Give,          ///< More than need be given, for some other reason.
};

enum class Shape { Scattered, Chain, Loop };

/// Boxes in the order in which they would fall.
struct Run {
    Places boxes;
    bool isLoop = false;

    bool isLong() const { return boxes.size() >= 3; }
    bool operator==(const Run&) const = default;
};

/// How much of Puntito a listener knows. The numbers are those of `--stage`.
enum class Stage {
    Boxes = 1, ///< Boxes and safe lines.
    Chains,    ///< Chains, and giving the least.
    Control,   ///< Leaving two, and loops.
    Counting,  ///< Counting long chains, short chains and sacrifices.
};

/// What a line does to the board at once.
struct Effect {
    enum class Kind {
        None,      ///< A safe line that makes no chain, or any move in the 3×3 games.
        Takes,     ///< The boxes on offer.
        Gives,     ///< The boxes that can then be taken.
        Forms,     ///< The chain or loop that it makes or lengthens.
        Joins,     ///< The chain that it makes out of two.
        Separates, ///< The two chains that it runs between.
    };

    Kind kind = Kind::None;
    Places boxes{};
    Shape shape = Shape::Scattered;

    /// Whether it is a safe line that joins, cuts or makes nothing that the long-chain rule counts.
    bool isQuiet() const { return kind == Kind::None || (kind > Kind::Gives && boxes.size() < 3); }
};

/// What it takes to tell one listener of a move. It is filled in by `fitted`.
struct Framing {
    Stage stage = Stage::Counting;
    Effect effect{};
    std::vector<Run> counted{};      ///< The boxes whose number is said.
    std::optional<bool> wantsEven{}; ///< The mover, of the number of long chains, while that is open.
    bool isOfBetterMove = false;     ///< What was missed says more than what was done.
    bool isTooLate = false;          ///< The game was lost already, as far as the listener could tell.
};

/// Who can make the other open the first long chain or loop, as in Nimstring. It is unknown too where there
/// is none to fight over.
enum class Control { Unknown, Mover, Opponent };

struct Contrast;
/// Shared, since a review is copied at every step.
using ContrastPtr = std::shared_ptr<const Contrast>;

struct Reason {
    Idea idea;
    Places places{};
    Places spared{}; ///< Those of the places that are to be left for the opponent.
    Shape shape = Shape::Scattered;
    Control control = Control::Unknown; ///< Once the idea has been carried out.
    ContrastPtr contrast{};             ///< With a worse line that gives no more away.
};

/// What the long-chain rule says of a board with two seats, once the boxes on offer are taken.
struct Count {
    enum class State {
        Open,    ///< Chains can still form, join or be cut.
        Settled, ///< Nobody has a move that changes who has control.
        InHand,  ///< The mover can hand boxes back or not, and so chooses who opens next.
        Moot,    ///< No long chain or loop is left or can form.
    };

    State state;
    Seat wantsEven;                   ///< The seat that an even number of long chains favours.
    std::optional<Seat> controller{}; ///< While the count is open, only a search can tell.
    int settled = 0;                  ///< The long chains that run from edge to edge, and so cannot change.
    Places undecided{};               ///< The boxes with three or four free sides.

    bool operator==(const Count&) const = default;
};

/// How far a piece of advice can be trusted.
enum class Footing {
    /// The move is among the best, even if its value is not known. After a mistake whose cost is not known,
    /// it is one that keeps the result.
    Proof,
    Guess,
    Tactics, ///< It follows a rule of thumb, and is not claimed to be the best.
};

struct Hint {
    Move move;
    Reason reason;
    Footing footing;
    /// What the mover gains on the opponent from here on: boxes, or 1, 0 or -1. Only if proved.
    std::optional<int> value{};
    std::optional<Count> aim{}; ///< While safe lines remain, and no box is on offer.
    Framing framing{};

    /// Whether it is a safe line that is better than others, for the chains that it makes.
    bool steers() const {
        return reason.idea == Idea::WinControl || (reason.idea == Idea::SafeLine && reason.contrast);
    }
    /// Whether the move gives more boxes away than it must, on purpose.
    bool isSacrifice() const { return reason.idea == Idea::Sacrifice || reason.idea == Idea::Give; }
};

/// What is wrong with a move.
enum class Fault {
    MissedWin,
    MissedBlock,
    MissedFork,
    AllowedFork,
    LeftBoxes,        ///< It could have closed them.
    TookTooMany,      ///< It closed a box that had to be left.
    CostlyControl,    ///< It left boxes to keep a control that is not worth them.
    NeedlessGift,     ///< There was a safe line.
    LargerGift,       ///< There was a smaller one.
    PairFromEnd,      ///< The opponent may hand the pair back.
    LeftChoice,       ///< It left the boxes without handing them back, so the opponent chooses.
    NeedlessHandback, ///< Taking all would have kept control, and handing back loses it.
    LostControl,
    // The rest are told from the two endings alone.
    OpensFirst,      ///< The mover opens the first long chain or loop, though control did not change hands.
    ChainBeforeLoop, ///< The loop is left for last, where it costs the opponent nothing.
    LoopCount,       ///< Loops made or broken change what control costs.
    ChainCount,      ///< So do long chains made, joined or split.
    ChainLength,     ///< The long chains hold more boxes for the opponent, or fewer for the mover.
    LastChain,       ///< The last long chain or loop, which is taken whole, changes hands.
    ShortChains,     ///< Other short chains, or other turns to open them.
    WorseEnding,     ///< Only the search can tell.
};

struct Slip {
    Fault fault;
    Places places{};                    ///< The row that was missed, or the boxes that were left or given.
    Control control = Control::Unknown; ///< After a box too many.
    ContrastPtr contrast{};             ///< Where the boxes at hand do not account for the loss.
    int extraGift = 0;                  ///< The boxes that it gives besides those that were on offer already.
    Shape shape = Shape::Scattered;     ///< Of the boxes that it gives, where the endings tell the cause.
    int nextGift = 0;                   ///< After a box too many, the fewest that the mover must then give.
};

enum class Verdict { Best, Inaccuracy, Mistake, Unknown };

/// The mover's final margin if nobody errs again, before a move and after it.
struct Stakes {
    Margin before;
    Margin after;
};

/// What the coach makes of a move that was played.
struct Comment {
    Verdict verdict;
    Reason reason; ///< Says nothing of a move with a slip.
    /// If they show the same result and no margins, the verdict is still unknown, but is not a mistake.
    std::optional<Stakes> stakes{};
    std::optional<Slip> slip{}; ///< Always for a proved loss; otherwise it is a suspicion.
    std::optional<Hint> better{};
    Framing framing{};

    /// Whether a search has proved the verdict.
    bool isProved() const { return stakes && verdict != Verdict::Unknown; }
    std::optional<int> loss() const;
    /// Whether the move opens a chain, where a loop should have been opened first.
    bool missesLoop() const;
};

// Their names in files and in JSON.
std::string_view idOf(Idea idea);
std::string_view idOf(Fault fault);
std::string_view idOf(Verdict verdict);
std::optional<Idea> ideaWithId(std::string_view id);

} // namespace puntigato::coach
