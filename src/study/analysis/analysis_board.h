#pragma once

#include "engine/coach/ranking/ranking.h"
#include "play/referee/referee.h"

#include <deque>

namespace puntigato {

/// Edits one *document*, with one undo history. A document is a match together with the extra positions that
/// are kept with it, each of which has its own tree of moves. The board shows one of these at a time, at one
/// node of its tree.
///
/// A game that was played keeps its main line and its result. An edit that would change either is made in a
/// copy, which is added as an extra position.
class AnalysisBoard : public QObject {
    Q_OBJECT

public:
    using Node = MoveTree::Node;
    static constexpr std::size_t maxUndoSteps = 200;
    /// Up to this many new moves count as merely trying moves out (`Edit::Trial`). Someone who enters more is
    /// probably copying a game or building a study, which is worth saving.
    static constexpr int maxTrialMoves = 20;

    /// Whether the document can be replaced without loss. A `Scratch` document can: it is blank, or is a copy
    /// of something that is stored elsewhere. It becomes `Kept` at the first edit that is
    /// `Edit::WorthSaving`.
    enum class Origin { Scratch, Kept };
    /// How much an edit matters. `WorthSaving` is an edit that a person would be sorry to lose: anything that
    /// they write or draw, and more new moves than `maxTrialMoves`. Any other edit is a `Trial`.
    enum class Edit { Trial, WorthSaving };
    /// Whether a position from the editor corrects the one on show, or was begun anew.
    enum class PositionEdit { Correction, FromScratch };

    /// The board starts at the current ply of the document's record.
    AnalysisBoard(Match document, Origin origin);

    const Match& document() const { return m_document; }
    int positionCount() const { return 1 + static_cast<int>(m_document.extraPositions.size()); }
    /// The index of the position on show. The document's own match is 0, and its extra positions follow.
    int positionIndex() const { return m_index; }
    const Match& matchAt(int index) const {
        return index == 0 ? m_document : m_document.extraPositions.at(index - 1);
    }
    /// The match of the position on show.
    const Match& match() const { return matchAt(m_index); }
    /// The board's own referee. It holds only the moves that lead to the node on show, and accepts moves for
    /// every seat. Each move that it plays is added to the tree.
    Referee& referee() { return m_referee; }
    /// The tree of moves of the position on show. Its main line goes through the first child of each node.
    const MoveTree& tree() const { return match().record.tree(); }
    Node node() const { return m_node; }
    /// The first node that can be shown, which comes after the game's compulsory opening.
    Node start() const { return match().record.nodeAt(match().record.compulsoryMoveCount()); }
    const Annotation& annotation() const { return tree().annotation(m_node); }
    /// Whether the node continues its parent's line, instead of beginning a variation.
    bool continuesLine(Node node) const;
    /// A copy of the match on show, in which the moves that lead to the current node are the main line. The
    /// copy's current position is that node's.
    Match shown() const;

    /// Shows the position with this index (see `positionIndex`), after `ply` moves of its main line.
    void goToPosition(int index, int ply);
    void goTo(Node node);
    // These three return the node one move back, one move forward, or `step` places away among the
    // alternatives to the current move. They return nothing if there is no such node.
    std::optional<Node> previous() const;
    std::optional<Node> next() const;
    std::optional<Node> sibling(int step) const;

    /// Whether the move can be played at the node on show. Once the document has reached its limit of moves,
    /// only a move that is already in the tree can.
    bool hasRoomForMove(Move move) const;
    bool hasRoomForPosition() const { return positionCount() <= Match::maxExtraPositions; }
    bool canPromote() const { return branchOf(m_node).has_value(); }
    bool canRemove() const { return m_node != start() || m_index > 0; }
    // Makes the current variation the first choice at the point where it branches off. Like `remove` and
    // `annotate`, it returns false and changes nothing if the document has no room for the result.
    bool promote();
    /// Deletes the move on show and all that follows it. At the start of an extra position, deletes that
    /// whole position.
    bool remove();
    bool annotate(const Annotation& annotation);
    /// Sets the title and the question that the user has given to the match.
    void setTopic(const MatchTopic& topic);

    /// The moves that would count as right if the current node were made into an exercise. They are the best
    /// moves if the ranking has proved every move, and otherwise the next move in the tree.
    ExerciseAnswer exerciseAnswerFrom(const coach::Ranking& ranking) const;
    /// Makes an exercise of the position on show and the moves that follow it. Usually the exercise is
    /// returned as a new match. But an analysis that holds nothing else is itself turned into the exercise,
    /// and then nothing is returned.
    std::optional<Match> makeExercise(const MatchTopic& topic, const ExerciseAnswer& answer);

    /// Starts an edit of the position on show, during which `applyEditedPosition` accepts positions from the
    /// `PositionEditor`. Going to another node, or making any other edit, ends it. `hasRoomForPosition` must
    /// be true.
    void beginPositionEdit();
    bool isEditingPosition() const { return m_beforePositionEdit.has_value(); }
    /// Puts the editor's position in the document. It replaces the position on show if that loses nothing,
    /// and is otherwise added as an extra position. A later call during the same edit replaces this one's
    /// position, so that the whole edit is one undo step.
    void applyEditedPosition(const Match& fromEditor, PositionEdit kind);

    bool canUndo() const { return !m_undoStates.empty(); }
    bool canRedo() const { return !m_redoStates.empty(); }
    void undo() { restore(m_undoStates, m_redoStates); }
    void redo() { restore(m_redoStates, m_undoStates); }

signals:
    /// Emitted when the document has been edited. `edit` says whether the edit is worth saving.
    void edited(puntigato::AnalysisBoard::Edit edit);
    /// Emitted when moves were added, removed or reordered, or when another position is shown.
    void treeChanged();
    /// Emitted when another node is shown, or when a note or the match's title or question has changed.
    void changed();
    /// Emitted after `changed` when the user has gone to another node or played a move.
    void navigated();
    /// Emitted when an edit was made in a copy, because it would have changed the moves of a played game. The
    /// copy is now on show.
    void editedInCopy();

private:
    /// One step of the undo history.
    struct State {
        Match document;
        int index;
        Node node;
        Origin origin;
    };

    Match& editedMatch() { return m_index == 0 ? m_document : m_document.extraPositions.at(m_index - 1); }
    State state() const { return {m_document, m_index, m_node, m_origin}; }
    /// The first node of the variation that `node` is in; empty on the main line.
    std::optional<Node> branchOf(Node node) const;
    bool canBeReplacedBy(const Match& fromEditor, PositionEdit kind) const;
    /// Goes to the node of a move that the referee has played, and adds the node to the tree if it is new.
    void add(const Ply& ply);
    /// Pushes the present state onto the undo history, and clears the redo history.
    void pushUndoState();
    void restore(std::deque<State>& from, std::deque<State>& to);
    void setState(State state);
    /// Replaces the tree of the position on show. For a game, the new tree must keep the main line.
    void setTree(MoveTree tree);
    /// Replaces the tree and shows `node`. If that would change a played game, it is done in a copy. Returns
    /// false if there is no room for the copy.
    bool replaceTreeAndShow(MoveTree tree, Node node, bool changesGame);
    void addPosition(Match match);
    void noteEdit(Edit edit);
    void show(Node node);
    void showAndNotify(Node node);

    PersonHere m_person;
    Referee m_referee{Random(0)};
    Match m_document;
    Origin m_origin;
    int m_index = 0;
    Node m_node = MoveTree::root;
    int m_initialMoveCount;
    std::deque<State> m_undoStates;
    std::deque<State> m_redoStates;
    std::optional<State> m_beforePositionEdit;
    /// Whether `applyEditedPosition` has already added an undo step for the current position edit.
    bool m_hasAppliedPosition = false;
    /// Whether the last edit was typing in this node's comment. If so, further typing is added to the same
    /// undo step.
    bool m_isTyping = false;
};

/// Makes a match for analysis. It takes the game, board and players of `setup`, and has no clock, special
/// start or dice.
Match analysisOf(const Setup& setup, GameRecord record, MatchTopic topic = {});

} // namespace puntigato
