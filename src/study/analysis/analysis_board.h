#pragma once

#include "engine/coach/ranking/ranking.h"
#include "play/referee/referee.h"

#include <deque>

namespace puntigato {

/// Edits one document, with one history to undo: a match, and the extra positions that are kept with it. It
/// shows one of these at a time, at one node of its tree.
///
/// A game that was played keeps its main line and its result. A change to those goes on in a copy, which is
/// an extra position.
class AnalysisBoard : public QObject {
    Q_OBJECT

public:
    using Node = MoveTree::Node;
    static constexpr std::size_t mostUndos = 200;
    /// Whoever enters more moves than this is copying a game or building a study, and not just trying.
    static constexpr int longestTrial = 20;

    /// A scratch document is blank, or a copy of something that is kept elsewhere. Nobody would miss it.
    enum class Origin { Scratch, Kept };
    /// Work is what a person would miss: whatever they write or draw, and more moves than a trial has.
    enum class Edit { Trial, Work };
    enum class Drawing { Correction, FromScratch };

    /// It starts where the document's record stands.
    AnalysisBoard(Match document, Origin origin);

    const Match& document() const { return m_document; }
    int positionCount() const { return 1 + static_cast<int>(m_document.extraPositions.size()); }
    /// Of the position on show. The document's own match is 0, and its extra positions follow.
    int positionIndex() const { return m_index; }
    const Match& matchAt(int index) const {
        return index == 0 ? m_document : m_document.extraPositions.at(index - 1);
    }
    /// Of the position on show.
    const Match& match() const { return matchAt(m_index); }
    /// Holds only the line on show, and takes the moves of every seat.
    Referee& referee() { return m_shown; }
    /// The main line goes through first children.
    const MoveTree& tree() const { return match().record.tree(); }
    Node node() const { return m_node; }
    /// After the game's compulsory opening.
    Node start() const { return match().record.nodeAt(match().record.openingSize()); }
    const Annotation& annotation() const { return tree().annotation(m_node); }
    /// Whether the node goes on with its parent's line, and so begins no variation.
    bool continuesLine(Node node) const;
    /// The match with the line on show as its main line, standing at the node.
    Match shown() const;

    /// Shows that position, at that ply of its main line.
    void goToPosition(int index, int ply);
    void goTo(Node node);
    // Where a step leads, if anywhere.
    std::optional<Node> previous() const;
    std::optional<Node> next() const;
    std::optional<Node> sibling(int step) const;

    /// False once the document is full, unless the tree has the move here.
    bool hasRoomFor(Move move) const;
    bool hasRoomForPosition() const { return positionCount() <= Match::mostExtraPositions; }
    bool canPromote() const { return branchOf(m_node).has_value(); }
    bool canRemove() const { return m_node != start() || m_index > 0; }
    // These three return false, and change nothing, if the document has no room for the result.
    /// The variation changes places with the line that it leaves.
    bool promote();
    /// The move on show and all that follows it. At the start of an extra position, that whole position.
    bool remove();
    bool annotate(const Annotation& annotation);
    void setTopic(const Topic& topic);

    /// The best moves if all are proved, or else the author's next one.
    Answer answerBy(const coach::Ranking& ranking) const;
    /// Asks about the position on show, with all that follows it. If that is the whole of an analysis, the
    /// document becomes the exercise. Otherwise the document stays as it is, and the exercise is returned.
    std::optional<Match> makeExercise(const Topic& topic, const Answer& answer);

    /// From now until any other step or edit, `draw` takes drawings that were made from the position on show.
    /// There must be room for a position.
    void beginDrawing();
    bool isDrawing() const { return m_beforeDrawing.has_value(); }
    /// Takes the place of the last drawing since `beginDrawing`, so all of them are one step to undo. It
    /// becomes an extra position, unless it can replace the one on show without losing anything.
    void draw(const Match& drawing, Drawing kind);

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void undo() { restore(m_past, m_future); }
    void redo() { restore(m_future, m_past); }

signals:
    /// The document has changed.
    void edited(puntigato::AnalysisBoard::Edit edit);
    /// Moves were added, removed or put in another order, or another position is on show.
    void treeChanged();
    /// The node, or what is written.
    void changed();
    /// Follows `changed`, after a step or a move.
    void arrived();
    /// It goes on in a copy of the game.
    void copied();

private:
    struct State {
        Match document;
        int index;
        Node node;
        Origin origin;
    };

    Match& editedMatch() { return m_index == 0 ? m_document : m_document.extraPositions.at(m_index - 1); }
    State state() const { return {m_document, m_index, m_node, m_origin}; }
    /// The first node of its variation; empty on the main line.
    std::optional<Node> branchOf(Node node) const;
    bool canBeReplacedBy(const Match& drawing, Drawing kind) const;
    void add(const Ply& ply);
    /// Makes the present state the next to be undone to.
    void remember();
    void restore(std::deque<State>& from, std::deque<State>& to);
    void become(State state);
    /// Gives the position on show that tree, which keeps the main line if it is a game's.
    void setTree(MoveTree tree);
    /// Goes on with that tree, in a copy if it changes how a game went. Returns whether there was room.
    bool rearrange(MoveTree tree, Node node, bool changesGame);
    void addPosition(Match match);
    void noteEdit(Edit edit);
    void show(Node node);
    void showAfresh(Node node);

    PersonHere m_hand;
    Referee m_shown{Random(0)};
    Match m_document;
    Origin m_origin;
    int m_index = 0;
    Node m_node = MoveTree::root;
    int m_movesAtFirst;
    std::deque<State> m_past;
    std::deque<State> m_future;
    std::optional<State> m_beforeDrawing;
    bool m_hasDrawn = false; ///< The last step to undo is the drawing that is under way.
    bool m_isTyping = false; ///< The last step wrote in this node's comment, and more of that joins it.
};

/// Nobody plays it, and it has no clock, start or dice.
Match analysisOf(const Setup& setup, GameRecord record, Topic topic = {});

} // namespace puntigato
