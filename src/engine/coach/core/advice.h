#pragma once

#include "engine/coach/core/outlook.h"

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

/// The reasons behind a move. They are facts about the board; front ends turn them into words.
///
/// Terms of Puntito: the *mover* is the player whose turn it is. A box is *on offer* if the mover can take it
/// in this turn. A *safe line* gives no box a third side, and a *gift* is the boxes that a line puts on
/// offer. A *chain* is a row of linked boxes with two free sides each; it is *long* if it has three or more,
/// and a *loop* if it is closed. To *open* a chain is to put it on offer. To *hand back* is to leave the last
/// two boxes of a chain, or the last four of a loop, so that the opponent has to open the next one. The
/// player who can force the other to open the first long chain or loop has *control*.
namespace puntigato::coach {

/// A list of places on the board, by index: squares in the 3×3 games, and boxes in Puntito.
using Places = std::vector<int>;

/// The purpose of a move. In the comment on each idea, the text after "Places:" says which squares or boxes
/// `Reason::places` holds for that idea.
enum class Idea {
    Win,      ///< Completes a row. Places: the squares of that row.
    Block,    ///< Stops the opponent from completing a row. Places: the squares of that row.
    Fork,     ///< Makes two threats at once. Places: the squares of the threatened rows.
    StopFork, ///< Prevents a fork. Places: the squares where the opponent could fork.
    /// Wins by a later fork. Places: the squares of the rows that the move threatens to complete or, if there
    /// are none, the move's own square.
    PrepareFork,
    HoldDraw,  ///< Keeps the game drawn. Places: every square that draws.
    Resist,    ///< Plays on although every move loses. Places: the move's own square.
    TakeBox,   ///< Takes a box. Places: the boxes on offer.
    TakeAll,   ///< Takes every box instead of handing back. Places: the boxes on offer.
    LeaveTwo,  ///< Hands back the last two boxes. Places: the boxes on offer.
    LeaveFour, ///< Hands back the last four boxes of a loop. Places: the boxes on offer.
    SafeLine,  ///< Gives nothing away. Places: the boxes beside the line.
    /// Draws a safe line that wins control, when some other safe line would lose control. Places: the boxes
    /// beside the line.
    WinControl,
    ShortestChain, ///< Gives away as few boxes as possible. Places: those boxes.
    /// Opens a chain of two boxes by drawing the line between them, so that the opponent cannot hand them
    /// back. Places: the two boxes.
    OpenPair,
    /// Opens a loop, although the mover could open a chain of the same size or smaller. Places: the boxes of
    /// the loop.
    OpenLoop,
    Sacrifice, ///< Gives away extra boxes to win control. Places: the gift.
    Give,      ///< Gives away extra boxes for a reason other than control. Places: the gift.
};

/// How a set of boxes is linked. Boxes that form neither one chain nor one loop are `Scattered`.
enum class BoxesShape { Scattered, Chain, Loop };

/// A chain or a loop, with its boxes in the order in which they would be taken.
struct ChainOrLoop {
    Places boxes;
    bool isLoop = false;

    bool isLong() const { return boxes.size() >= 3; }
    bool operator==(const ChainOrLoop&) const = default;
};

/// How much the listener knows about Puntito. The listener is the person to whom the coach speaks. Each stage
/// includes the earlier ones. The numbers are the values of the command-line option `--stage`.
enum class Stage {
    Boxes = 1, ///< The listener knows about boxes and safe lines.
    Chains,    ///< The listener also knows chains, and to give away as few boxes as possible.
    Control,   ///< The listener also knows loops, and handing back to keep control.
    Counting,  ///< The listener also knows the long-chain rule, short chains and sacrifices.
};

/// What drawing one line of Puntito does to the board at once.
struct LineEffect {
    /// The order matters: every kind after `Gives` is the effect of a safe line, and code tests for that with
    /// `>`.
    enum class Kind {
        None,      ///< A safe line that makes no chain, or any move in the 3×3 games.
        Takes,     ///< Takes a box. `boxes` holds the boxes on offer.
        Gives,     ///< Gives boxes away. `boxes` holds those that the next player can take.
        Forms,     ///< Makes or lengthens a chain or loop, which `boxes` holds.
        Joins,     ///< Joins two chains into one, which `boxes` holds.
        Separates, ///< Runs between two chains. `boxes` holds both.
    };

    Kind kind = Kind::None;
    Places boxes{};
    BoxesShape shape = BoxesShape::Scattered;

    /// Whether the line is safe, and the chains that it forms, joins or separates hold fewer than three
    /// boxes.
    bool affectsNoLongChain() const { return kind == Kind::None || (kind > Kind::Gives && boxes.size() < 3); }
};

/// The extra facts that are needed to explain a move to a listener at one `Stage`. They decide the wording,
/// and which boxes are highlighted. `fittedToStage` fills them in.
struct WordingContext {
    Stage stage = Stage::Counting;
    LineEffect effect{};
    /// The chains and loops whose sizes the coach's explanation mentions. The board numbers their boxes, so
    /// that the listener can count them.
    std::vector<ChainOrLoop> numberedChains{};
    /// Whether an even number of long chains favours the mover. Empty unless chains can still change
    /// (`LongChainCount::State::Open`).
    std::optional<bool> moverWantsEven{};
    /// Whether the coach's explanation describes the better move instead of the move that was played.
    bool isAboutBetterMove = false;
    /// Whether the mover had lost before this move, as far as the listener could tell.
    bool wasAlreadyLost = false;
};

/// Which player has control, as the game of Nimstring defines it. `Unknown` means that it is not proved, or
/// that there is no long chain or loop to fight over.
enum class Control { Unknown, Mover, Opponent };

struct Contrast;
/// A `Contrast` compares the endings after two moves. It is held by a shared pointer to keep copies cheap,
/// since a review is copied each time that it reports progress.
using ContrastPtr = std::shared_ptr<const Contrast>;

/// Why a move is played: its idea, and the squares or boxes that the idea concerns.
struct Reason {
    Idea idea;
    Places places{};
    Places handedBack{}; ///< The boxes among `places` that are to be handed back.
    BoxesShape shape = BoxesShape::Scattered;
    Control control = Control::Unknown; ///< Who has control once the idea has been carried out.
    /// Shows why the move is good, by comparing its ending with the ending after a worse move. The worse move
    /// is chosen among those that give away no more boxes than this move does. Null if no comparison was
    /// made.
    ContrastPtr contrast{};
};

/// The long-chain rule applied to a two-player board, as the board will be once the boxes on offer are taken.
/// The rule says that who gets control depends on whether the number of long chains ends up even or odd.
struct LongChainCount {
    enum class State {
        Open,         ///< Chains can still form, join or be cut.
        Settled,      ///< Nobody has a move that changes who has control.
        MoversChoice, ///< The mover can hand boxes back or not, and so chooses who opens next.
        Irrelevant,   ///< No long chain or loop is left or can form.
    };

    State state;
    Seat seatWantingEven; ///< The seat that an even number of long chains favours.
    /// The seat that has control. While `state` is `Open`, this is empty unless a search has proved who has
    /// control.
    std::optional<Seat> controller{};
    /// How many long chains run from border to border of the board, and so can no longer change.
    int fixedLongChains = 0;
    Places jointBoxes{}; ///< The boxes with three or four free sides.

    bool operator==(const LongChainCount&) const = default;
};

/// How far a piece of advice can be trusted.
enum class Certainty {
    /// The move is proved to be among the best, even if its value is not known. There is one exception. When
    /// the coach suggests a move in place of a mistake, and the exact margin is unknown, the suggested move
    /// is only proved to keep the win or the draw.
    Proof,
    Guess,       ///< The move seems to be the best, but that is not proved.
    RuleOfThumb, ///< The move follows a rule of thumb, and is not claimed to be the best.
};

/// A move that the coach recommends, with the reason for it.
struct Hint {
    Move move;
    Reason reason;
    Certainty certainty;
    /// What the mover gains on the opponent from here on: a number of boxes in Puntito, and 1, 0 or -1 in the
    /// 3×3 games. Empty unless it is proved.
    std::optional<int> value{};
    /// What the long-chain rule says: which seat wants an even number of long chains, and who has control.
    /// Set only while safe lines remain and no box is on offer.
    std::optional<LongChainCount> longChainCount{};
    WordingContext wordingContext{};

    /// Whether the move is a safe line that is better than some other safe line, because of the chains that
    /// it leads to.
    bool shapesChains() const {
        return reason.idea == Idea::WinControl || (reason.idea == Idea::SafeLine && reason.contrast);
    }
    /// Whether the move gives more boxes away than it must, on purpose.
    bool isSacrifice() const { return reason.idea == Idea::Sacrifice || reason.idea == Idea::Give; }
};

/// What is wrong with a move. The order matters, since faults are compared with `<`.
enum class Fault {
    MissedWin,
    MissedBlock,
    MissedFork,
    AllowedFork,
    LeftBoxes,     ///< The move leaves boxes that could have been closed.
    TookTooMany,   ///< The move closes a box that should have been handed back.
    CostlyControl, ///< The move hands boxes back to keep control, but taking them would gain more.
    NeedlessGift,  ///< The move gives boxes away though there was a safe line.
    LargerGift,    ///< The move gives away more boxes than necessary.
    PairFromEnd,   ///< The move opens a chain of two from an end, so the opponent may hand it back.
    /// The move leaves the boxes on offer to the opponent, but with the wrong line. The opponent can then
    /// choose between taking the boxes and handing them back.
    LeftChoice,
    /// The move hands boxes back and loses control. Taking all the boxes would have kept control.
    NeedlessHandback,
    LostControl,
    // The faults below are found only by playing out the move and a better one, and comparing the endings.
    /// The mover ends up opening the first long chain or loop, though the move is not proved to lose control.
    OpensFirst,
    /// The move opens a chain when it should open a loop first. The loop is then left until last, so the
    /// opponent can take all of its boxes without handing four back.
    ChainBeforeLoop,
    LoopCount, ///< The move changes how many loops there will be, and so the cost of control.
    /// The move changes how many long chains there will be, and so the cost of control.
    ChainCount,
    ChainLength, ///< The long chains hold more boxes for the opponent, or fewer for the mover.
    /// The opponent gets the last long chain or loop instead of the mover. The last one is worth more than
    /// the others, since none of its boxes need be handed back.
    LastChain,
    /// The move leads to short chains of other sizes, or changes who has to open them.
    ShortChains,
    WorseEnding, ///< The move is proved to be worse than the best, but no simple cause explains why.
};

/// A fault in a move that was played, with the details that are needed to explain it.
struct Slip {
    Fault fault;
    /// The squares of the missed row, or the boxes that were left untaken or given away.
    Places places{};
    Control control = Control::Unknown; ///< For `TookTooMany`: who has control after the move.
    /// Compares the ending after the move with the ending after a better move. It is null if no comparison is
    /// needed, because the boxes that the move takes or gives away are enough to explain the loss.
    ContrastPtr contrast{};
    int extraGift = 0; ///< How many boxes the move gives away besides those that were on offer already.
    /// Whether the boxes that the move gives away form a chain or a loop, so that the coach can use the right
    /// word for them. It is left as `Scattered` in three cases: the slip is about boxes that were already on
    /// offer, the fault is `PairFromEnd`, or the slip was found with no search.
    BoxesShape shape = BoxesShape::Scattered;
    int nextGift = 0; ///< For `TookTooMany`: the fewest boxes that the mover must then give away.
};

/// A `Mistake` changes the result of the game. An `Inaccuracy` loses boxes, but keeps the result.
enum class Verdict { Best, Inaccuracy, Mistake, Unknown };

/// The mover's final margin with best play, as it stood before a move and as it stands after it.
struct MarginChange {
    Margin before;
    Margin after;
};

/// The coach's assessment of a move that was played.
struct MoveComment {
    Verdict verdict;
    /// The purpose of the move that was played. If that move has a slip, this may be the purpose of the
    /// suggested move, `better`, instead.
    Reason reason;
    /// The mover's margin before and after the move. Empty unless the winner is proved in both positions. The
    /// winner may be the same in both while an exact margin is missing. The move is then known not to be a
    /// mistake, but its verdict is `Unknown`, since it may still lose boxes.
    std::optional<MarginChange> marginChange{};
    /// What is wrong with the move. It is always set if the move is proved to be worse than the best. If the
    /// verdict is not proved, the slip is only suspected.
    std::optional<Slip> slip{};
    std::optional<Hint> better{}; ///< The move to play instead, if there is a slip.
    WordingContext wordingContext{};

    /// Whether a search has proved the verdict.
    bool isProved() const { return marginChange && verdict != Verdict::Unknown; }
    /// How much the move lowers the mover's final margin. Empty if that is not known exactly.
    std::optional<int> loss() const;
    /// Whether the move opens a chain, where a loop should have been opened first.
    bool missesLoop() const;
};

// These functions convert ideas, faults and verdicts to and from their ids in files and JSON, such as
// "leave-two".
std::string_view idOf(Idea idea);
std::string_view idOf(Fault fault);
std::string_view idOf(Verdict verdict);
std::optional<Idea> ideaWithId(std::string_view id);

} // namespace puntigato::coach
