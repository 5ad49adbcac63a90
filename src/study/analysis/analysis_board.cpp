#include "study/analysis/analysis_board.h"

#include "play/players/game_profile.h"

namespace puntigato {
namespace {

using Node = MoveTree::Node;

void copySubtree(const MoveTree& from, Node source, MoveTree& to, Node target) {
    to.annotate(target, from.annotation(source));
    for (const Node child : from.children(source))
        copySubtree(from, child, to, to.findOrAddChild(target, from.move(child), from.seat(child)));
}

bool keepsMainLine(const MoveTree& tree, const GameRecord& record) {
    for (int ply = 0; ply < record.size(); ++ply)
        if (tree.firstChild(record.nodeAt(ply)) != record.nodeAt(ply + 1))
            return false;
    return true;
}

/// A record of the tree, whose main line follows the first children to the end.
GameRecord recordOf(const Table& table, MoveTree tree) {
    GameRecord record(table);
    record.setTree(std::move(tree));
    record.setMainLine(record.tree().lastNodeOfLine(MoveTree::root));
    return record;
}

void putMainLineFirst(GameRecord& record) {
    MoveTree ordered = record.tree();
    for (int count = 1; count <= record.size(); ++count)
        ordered.promote(record.nodeAt(count));
    record.setTree(std::move(ordered));
}

} // namespace

Match analysisOf(const Setup& setup, GameRecord record, MatchTopic topic) {
    Match match({setup.game, setup.board, setup.players}, std::move(record), MatchPurpose::Analysis);
    match.topic = std::move(topic);
    return match;
}

AnalysisBoard::AnalysisBoard(Match document, Origin origin)
    : m_document(std::move(document)), m_origin(origin), m_initialMoveCount(m_document.totalMoves()) {
    putMainLineFirst(m_document.record);
    for (Match& extra : m_document.extraPositions)
        putMainLineFirst(extra.record);
    for (Seat seat = 0; seat < rulesOf(mainGame).seats.max; ++seat)
        m_referee.setOccupant(seat, &m_person);
    connect(&m_referee, &Referee::moved, this, &AnalysisBoard::add);
    show(m_document.record.nodeAt(m_document.record.ply()));
}

bool AnalysisBoard::continuesLine(Node node) const {
    const Node parent = tree().parent(node);
    return tree().firstChild(parent) == node && parent != match().record.nodeAt(match().record.size());
}

Match AnalysisBoard::shown() const {
    Match line = match();
    line.extraPositions.clear();
    line.record.setMainLine(m_node);
    return line;
}

void AnalysisBoard::goToPosition(int index, int ply) {
    m_index = index;
    m_beforePositionEdit.reset();
    const GameRecord& record = match().record;
    showAndNotify(record.nodeAt(std::clamp(ply, record.compulsoryMoveCount(), record.size())));
}

void AnalysisBoard::goTo(Node node) {
    if (node == m_node)
        return;
    m_beforePositionEdit.reset();
    show(node);
    emit changed();
    emit navigated();
}

std::optional<Node> AnalysisBoard::previous() const {
    return m_node == start() ? std::nullopt : std::optional(tree().parent(m_node));
}

std::optional<Node> AnalysisBoard::next() const {
    return tree().firstChild(m_node);
}

std::optional<Node> AnalysisBoard::sibling(int step) const {
    if (m_node == start())
        return std::nullopt;
    const std::vector<Node> all = tree().children(tree().parent(m_node));
    const auto place = std::ranges::find(all, m_node) - all.begin() + step;
    return place >= 0 && place < std::ssize(all) ? std::optional(all[place]) : std::nullopt;
}

bool AnalysisBoard::hasRoomForMove(Move move) const {
    return m_document.totalMoves() < MoveTree::maxMoveCount || tree().find(m_node, move);
}

bool AnalysisBoard::promote() {
    const auto branch = branchOf(m_node);
    if (!branch)
        return true;
    MoveTree promoted = tree();
    promoted.promote(*branch);
    const bool extendsMainLine = tree().parent(*branch) == match().record.nodeAt(match().record.size());
    const bool changesGame = extendsMainLine || !keepsMainLine(promoted, match().record);
    return replaceTreeAndShow(std::move(promoted), m_node, changesGame);
}

bool AnalysisBoard::remove() {
    if (m_node != start()) {
        MoveTree pruned = tree();
        pruned.remove(m_node);
        const bool changesGame = !keepsMainLine(pruned, match().record);
        return replaceTreeAndShow(std::move(pruned), tree().parent(m_node), changesGame);
    }
    if (m_index > 0) {
        pushUndoState();
        m_document.extraPositions.erase(m_document.extraPositions.begin() + --m_index);
        showAndNotify(start());
        noteEdit(Edit::Trial);
    }
    return true;
}

bool AnalysisBoard::annotate(const Annotation& annotation) {
    const Annotation before = this->annotation();
    if (m_document.totalAnnotationSize() - before.estimatedSize() + annotation.estimatedSize() >
        MoveTree::maxAnnotationSize)
        return false;
    if (annotation == before)
        return true;
    const bool isTyping = annotation.comment != before.comment;
    if (!isTyping || !m_isTyping)
        pushUndoState();
    m_isTyping = isTyping;
    MoveTree annotated = tree();
    annotated.annotate(m_node, annotation);
    setTree(std::move(annotated));
    noteEdit(Edit::WorthSaving);
    emit changed();
    return true;
}

void AnalysisBoard::setTopic(const MatchTopic& topic) {
    if (topic == match().topic)
        return;
    pushUndoState();
    editedMatch().topic = topic;
    noteEdit(Edit::WorthSaving);
    emit changed();
}

ExerciseAnswer AnalysisBoard::exerciseAnswerFrom(const coach::Ranking& ranking) const {
    ExerciseAnswer found{{}, !ranking.moves.empty() && ranking.provedMargins() == std::ssize(ranking.moves)};
    for (const coach::RankedMove& ranked : ranking.moves)
        if (found.proved && ranked.outlook.margin == ranking.outlook.margin)
            found.moves.push_back(ranked.move);
    if (const auto following = next(); following && !found.proved)
        found.moves = {tree().move(*following)};
    return found;
}

std::optional<Match> AnalysisBoard::makeExercise(const MatchTopic& topic, const ExerciseAnswer& answer) {
    const auto ask = [&](Match& exercise) {
        exercise.purpose = MatchPurpose::Exercise;
        exercise.topic = topic;
        exercise.answer = answer;
        exercise.record.seek(0);
    };
    if (!m_document.isGame() && positionCount() == 1 && m_node == MoveTree::root) {
        pushUndoState();
        ask(m_document);
        noteEdit(Edit::WorthSaving);
        emit changed();
        return std::nullopt;
    }
    Table table = match().record.table();
    table.start = m_referee.position();
    MoveTree below;
    copySubtree(tree(), m_node, below, MoveTree::root);
    Annotation first = annotation();
    // Drop the rating (such as ! or ?): it judged the move that led here, which the exercise does not have.
    first.rating = MoveRating::None;
    below.annotate(MoveTree::root, first);
    Match exercise = analysisOf(match().setup, recordOf(table, std::move(below)));
    ask(exercise);
    return exercise;
}

void AnalysisBoard::beginPositionEdit() {
    m_beforePositionEdit = state();
    m_hasAppliedPosition = false;
}

void AnalysisBoard::applyEditedPosition(const Match& fromEditor, PositionEdit kind) {
    if (!m_beforePositionEdit)
        return;
    const State before = *m_beforePositionEdit;
    const bool hadApplied = std::exchange(m_hasAppliedPosition, false);
    if (hadApplied) {
        m_undoStates.pop_back();
        setState(before);
    }
    if (const Match from = shown(); fromEditor.setup.game != from.setup.game ||
                                    fromEditor.position().text(0) != from.position().text(0)) {
        pushUndoState();
        m_beforePositionEdit = before;
        m_hasAppliedPosition = true;
        if (canBeReplacedBy(fromEditor, kind)) {
            editedMatch().setup = fromEditor.setup;
            editedMatch().record = fromEditor.record;
            editedMatch().topic = fromEditor.topic;
        } else {
            addPosition(fromEditor);
        }
    }
    if (!hadApplied && !m_hasAppliedPosition)
        return;
    showAndNotify(m_hasAppliedPosition ? start() : before.node);
    // An empty board of another size or game is not worth a file of its own.
    const Table& table = fromEditor.record.table();
    const bool isEmpty =
        table.start->contents().owners == rulesOf(table.game).emptyBoard(table)->contents().owners;
    noteEdit(m_hasAppliedPosition && !isEmpty ? Edit::WorthSaving : Edit::Trial);
}

std::optional<Node> AnalysisBoard::branchOf(Node node) const {
    for (; node != start(); node = tree().parent(node))
        if (!continuesLine(node))
            return node;
    return std::nullopt;
}

bool AnalysisBoard::canBeReplacedBy(const Match& fromEditor, PositionEdit kind) const {
    if (m_origin == Origin::Scratch)
        return true;
    return match().purpose == MatchPurpose::Analysis && kind == PositionEdit::Correction &&
           tree().size() == 0 && annotation() == fromEditor.record.tree().annotation(MoveTree::root);
}

void AnalysisBoard::add(const Ply& ply) {
    if (const auto known = tree().find(m_node, ply.move)) {
        m_node = *known;
        m_isTyping = false;
        m_beforePositionEdit.reset();
    } else {
        pushUndoState();
        MoveTree grown = tree();
        m_node = grown.findOrAddChild(m_node, ply.move, ply.seat);
        setTree(std::move(grown));
        noteEdit(m_document.totalMoves() > m_initialMoveCount + maxTrialMoves ? Edit::WorthSaving
                                                                              : Edit::Trial);
        emit treeChanged();
    }
    emit changed();
    emit navigated();
}

void AnalysisBoard::pushUndoState() {
    m_undoStates.push_back(state());
    if (m_undoStates.size() > maxUndoSteps)
        m_undoStates.pop_front();
    m_redoStates.clear();
    m_beforePositionEdit.reset();
    m_isTyping = false;
}

void AnalysisBoard::restore(std::deque<State>& from, std::deque<State>& to) {
    if (from.empty())
        return;
    to.push_back(state());
    setState(std::move(from.back()));
    from.pop_back();
    m_beforePositionEdit.reset();
    showAndNotify(m_node);
    noteEdit(Edit::Trial);
}

void AnalysisBoard::setState(State state) {
    m_document = std::move(state.document);
    m_index = state.index;
    m_node = state.node;
    m_origin = state.origin;
}

void AnalysisBoard::setTree(MoveTree tree) {
    Match& edited = editedMatch();
    if (edited.isGame()) {
        edited.record.setTree(std::move(tree));
        return;
    }
    edited.record = recordOf(edited.record.table(), std::move(tree));
    if (edited.purpose == MatchPurpose::Exercise)
        edited.record.seek(0); // Rewind, or the exercise's picture would give the answer away.
}

bool AnalysisBoard::replaceTreeAndShow(MoveTree tree, Node node, bool changesGame) {
    const bool copies = match().isGame() && changesGame;
    if (copies && (!hasRoomForPosition() || m_document.totalMoves() + tree.size() > MoveTree::maxMoveCount ||
                   m_document.totalAnnotationSize() + tree.annotationSize() > MoveTree::maxAnnotationSize))
        return false;
    pushUndoState();
    if (copies)
        addPosition(analysisOf(match().setup, match().record, match().topic));
    setTree(std::move(tree));
    showAndNotify(node);
    noteEdit(Edit::Trial);
    if (copies)
        emit editedInCopy();
    return true;
}

void AnalysisBoard::addPosition(Match match) {
    m_document.extraPositions.push_back(std::move(match));
    m_index = positionCount() - 1;
}

void AnalysisBoard::noteEdit(Edit edit) {
    if (edit == Edit::WorthSaving)
        m_origin = Origin::Kept;
    emit edited(edit);
}

void AnalysisBoard::show(Node node) {
    m_node = node;
    m_isTyping = false;
    GameRecord line(match().record.table());
    const std::vector<Move> moves = tree().movesTo(node);
    for (const Move move : std::span(moves).subspan(line.size()))
        line.play(move);
    if (m_referee.hasGame() && m_referee.setup() == match().setup)
        m_referee.setRecord(line);
    else
        m_referee.resume(Match(match().setup, line));
}

void AnalysisBoard::showAndNotify(Node node) {
    show(node);
    emit treeChanged();
    emit changed();
}

} // namespace puntigato
