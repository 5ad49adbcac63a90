#pragma once

#include "rules/games.h"
#include "rules/move_tree.h"

#include <span>

namespace puntigato {

/// A move as it was played.
struct Ply {
    Move move;
    Seat seat;
    int points; ///< What it added to the seat's score.

    bool operator==(const Ply&) const = default;
};

/// A table, the tree of all that was played on it, its main line and how far along that the game stands.
/// Moves beyond that ply were undone and can be redone. Every move in it is legal.
class GameRecord {
public:
    /// Begins with the game's compulsory opening, if it has one.
    explicit GameRecord(const Table& table);

    const Table& table() const { return m_table; }
    /// The main line, undone ones too.
    const std::vector<Ply>& plies() const { return m_plies; }
    /// How many plies stand on the board.
    int ply() const { return m_ply; }
    int size() const { return static_cast<int>(m_plies.size()); }
    /// How many plies the rules made: `ply` is never less.
    int openingSize() const { return rulesOf(m_table.game).opening && !m_table.start ? 1 : 0; }
    /// The other lines, as `MoveTree::variationsOf` orders them.
    std::vector<Variation> variations() const { return m_tree.variationsOf(m_path); }
    const MoveTree& tree() const { return m_tree; }
    /// After that many plies of the main line.
    MoveTree::Node nodeAt(int count) const { return m_path[count]; }
    /// Of the main line, by how many plies have been played.
    std::map<int, Annotation> annotations() const;

    /// As the game stands, after any forfeit.
    const PositionPtr& position() const { return m_forfeited ? m_forfeited : m_positions[m_ply]; }
    /// After that many plies of the main line.
    const PositionPtr& positionAfter(int count) const { return m_positions[count]; }
    /// The plies that one seat made in a row, ending after `count` plies.
    std::span<const Ply> turnEndingAt(int count) const;
    std::vector<Move> movesOfTurnEndingAt(int count) const;
    /// A game of just the first plies.
    GameRecord upTo(int count) const;

    // These two end the main line at this ply, and what was undone becomes a variation.
    /// A refused move changes nothing.
    std::optional<Refusal> play(Move move);
    /// The game must not be over.
    void forfeit(Seat seat, Forfeit how = Forfeit::Resignation);

    /// Clamped to the plies that can be undone or redone. It takes back a forfeit.
    void seek(int ply);
    /// The game then stands at the end of the main line, which leads to that node of its tree.
    void setMainLine(MoveTree::Node end);
    /// One that has come from its own, whose moves are legal, and which still has the main line.
    void setTree(MoveTree tree) { m_tree = std::move(tree); }
    /// The position that it stands at.
    void annotate(Annotation annotation) { m_tree.annotate(m_path[m_ply], std::move(annotation)); }
    void annotate(MoveTree::Node node, Annotation annotation) {
        m_tree.annotate(node, std::move(annotation));
    }

private:
    void endHere();

    Table m_table;
    MoveTree m_tree;
    std::vector<Ply> m_plies;
    // These two have the start, and then an element for each ply.
    std::vector<MoveTree::Node> m_path{MoveTree::root};
    std::vector<PositionPtr> m_positions;
    int m_ply = 0;
    PositionPtr m_forfeited;
};

} // namespace puntigato
