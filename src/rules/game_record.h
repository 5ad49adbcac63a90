#pragma once

#include "rules/games.h"
#include "rules/move_tree.h"

#include <span>

namespace puntigato {

/// One move of a game, with the seat that played it.
struct Ply {
    Move move;
    Seat seat;
    int points; ///< How much the move added to the seat's score.

    bool operator==(const Ply&) const = default;
};

/// The record of one game. It holds the game's `Table`, a tree of every line of play that was tried, and the
/// main line through that tree. It also holds the current ply, which is how many moves of the main line are
/// on the board. The moves after the current ply were undone and can be redone. Every move in a record is
/// legal.
class GameRecord {
public:
    /// Starts the record of a new game. If the game has a compulsory first move, that move is played at once.
    explicit GameRecord(const Table& table);

    const Table& table() const { return m_table; }
    /// The moves of the main line, including those that were undone.
    const std::vector<Ply>& plies() const { return m_plies; }
    /// The current ply: how many moves of the main line are on the board.
    int ply() const { return m_currentPly; }
    /// The length of the main line, including the moves that were undone.
    int size() const { return static_cast<int>(m_plies.size()); }
    /// How many compulsory moves were played automatically at the start: 1 for the centre X of Tres en raya,
    /// and otherwise 0. They cannot be undone, so `ply` is never less than this.
    int compulsoryMoveCount() const {
        return rulesOf(m_table.game).compulsoryFirstMove && !m_table.start ? 1 : 0;
    }
    /// Every line of play other than the main line, in the order of `MoveTree::variationsOf`.
    std::vector<Variation> variations() const { return m_tree.variationsOf(m_mainLineNodes); }
    const MoveTree& tree() const { return m_tree; }
    /// The node of the tree that the first `count` moves of the main line lead to.
    MoveTree::Node nodeAt(int count) const { return m_mainLineNodes[count]; }
    /// The annotations of the main line. The key is the number of moves that lead to the annotated position.
    std::map<int, Annotation> annotations() const;

    /// The position at the current ply, including any forfeit.
    const PositionPtr& position() const {
        return m_positionAfterForfeit ? m_positionAfterForfeit : m_positions[m_currentPly];
    }
    /// The position after the first `count` moves of the main line. It never includes a forfeit.
    const PositionPtr& positionAfter(int count) const { return m_positions[count]; }
    /// The moves of the turn that ends with move number `count`, counted from 1. They are that move and the
    /// moves that the same seat made in a row just before it.
    std::span<const Ply> turnEndingAt(int count) const;
    std::vector<Move> movesOfTurnEndingAt(int count) const;
    /// Whether both records are of the same game and start, and have the same moves up to their current
    /// plies.
    bool hasSamePlayAs(const GameRecord& other) const;
    /// A new record with only the first `count` moves of the main line, and no variations or annotations.
    GameRecord truncatedTo(int count) const;

    // If some moves have been undone, `play` and `forfeit` first remove those moves from the main line. The
    // removed moves stay in the move tree as a variation.
    /// Plays the move, or returns why it is refused and changes nothing.
    std::optional<Refusal> play(Move move);
    /// Ends the game as a loss for `seat`. The game must not be over already.
    void forfeit(Seat seat, Forfeit how = Forfeit::Resignation);

    /// Undoes or redoes moves until `ply` of them are on the board, and takes back any forfeit. `ply` is
    /// clamped between `compulsoryMoveCount` and `size`.
    void seek(int ply);
    /// Makes the moves that lead to the node `end` the main line, and moves the current ply to the end of
    /// that line.
    void setMainLine(MoveTree::Node end);
    /// Replaces the tree with an edited copy of `tree()`. The copy must have only legal moves, and must still
    /// contain the nodes of the main line.
    void setTree(MoveTree tree) { m_tree = std::move(tree); }
    /// Sets the annotation of the position at the current ply.
    void annotate(Annotation annotation) {
        m_tree.annotate(m_mainLineNodes[m_currentPly], std::move(annotation));
    }
    void annotate(MoveTree::Node node, Annotation annotation) {
        m_tree.annotate(node, std::move(annotation));
    }

private:
    void dropUndonePlies();

    Table m_table;
    MoveTree m_tree;
    std::vector<Ply> m_plies;
    // `m_mainLineNodes` and `m_positions` have one element for the start, and then one for each ply of the
    // main line.
    std::vector<MoveTree::Node> m_mainLineNodes{MoveTree::root};
    std::vector<PositionPtr> m_positions;
    int m_currentPly = 0;
    PositionPtr m_positionAfterForfeit; ///< The final position if a seat has forfeited, and otherwise null.
};

} // namespace puntigato
