#include "ui/page/board_page.h"

#include "people/ladder/reaction.h"
#include "play/referee/phrases.h"
#include "text/typed_text.h"
#include "ui/board/accessible_board.h"
#include "ui/board/board_view.h"
#include "ui/board/confetti.h"
#include "ui/board/game_presentation.h"
#include "ui/widgets/focus.h"

#include <QKeyEvent>

namespace puntigato {

using namespace std::chrono_literals;

BoardPage::BoardPage(Referee& referee, const Preferences& preferences, const Actions& actions,
                     QWidget* parent)
    : Page(actions, parent), m_preferences(preferences), m_cursor(referee) {
    installBoardAccessibility();
    referee.setPace(preferences.pace());
    referee.setVisibleToUser(false);
    m_clearRefusalTimer.setSingleShot(true);
    connect(&m_clearRefusalTimer, &QTimer::timeout, this, &BoardPage::clearRefusal);
    connect(&m_tutor, &Tutor::refused, this, &BoardPage::setRefusal);
    connect(&m_tutor, &Tutor::changed, this, [this] {
        clearRefusal();
        refresh();
    });
    connect(&m_cursor, &Cursor::changed, this, [this] {
        clearRefusal();
        showBoard();
    });
    connect(&referee, &Referee::gameStarted, this, &BoardPage::makeScene);
    connect(&referee, &Referee::playersChanged, this, [this] {
        board().board()->setPlayers(this->referee().setup().players);
        showBoard();
    });
    connect(&referee, &Referee::moved, this, &BoardPage::showPlayedMove);
    connect(&preferences, &Preferences::changed, this, &BoardPage::applyPreferences);
    connect(&m_coverWatch, &CoverWatch::changed, this,
            [&referee](bool covered) { referee.setVisibleToUser(!covered); });

    bindBoardActions([this]() -> BoardView& { return board(); },
                     [this] { return this->referee().setup().game; }, {});
}

std::optional<Exhibit> BoardPage::exhibit() const {
    Match match = referee().match();
    if (m_cursor.isLookingBack())
        match.record.seek(m_cursor.ply());
    return Exhibit{match, m_cursor.lastTurn(), board().board()->marks()};
}

void BoardPage::attachBoard(BoardView& board, MoveField& field) {
    m_board = &board;
    m_moveField = &field;
    m_confetti = new Confetti(&board);
    field.attachTo(board, [this](const QString& text) { return submitTypedMove(text); });
    setMainControl(board);
}

void BoardPage::makeScene() {
    auto scene = presentationOf(referee().setup().game).makeScene(referee().setup(), boardStyle());
    connect(scene.get(), &BoardScene::moveRequested, this, &BoardPage::submitMove);
    connect(scene.get(), &BoardScene::gestureRefused, this, &BoardPage::submitMove);
    board().setBoard(std::move(scene));
    m_refusal.reset();
    m_confetti->clear();
    m_moveField->clearAndFocusBoard();
}

void BoardPage::showBoard() {
    board().board()->setState(boardState());
}

void BoardPage::refresh() {
    const QWidget* const focus = focusWidget();
    refreshControls();
    if (const BoardStyle wanted = boardStyle();
        board().board() && board().board()->boardStyle().coordinates != wanted.coordinates)
        board().board()->setBoardStyle(wanted);
    updateEnabledActions();
    if (focus && (!focus->isEnabled() || !focus->isVisibleTo(this)))
        focusIfShown(board());
}

void BoardPage::celebrate() {
    emit soundRequested(Sound::Win);
    if (m_preferences.get(prefs::animations))
        m_confetti->rainConfetti();
}

void BoardPage::throwStarsFromLastMove(int starCount) {
    const std::vector<Move> turn = m_cursor.lastTurn();
    if (m_preferences.get(prefs::animations) && !turn.empty())
        m_confetti->throwStars(board().viewport()->mapToParent(
                                   board().mapFromScene(board().board()->areaOf(turn.back()).center())),
                               starCount);
}

QString BoardPage::refusalText() const {
    return m_refusal ? explain(referee().record().table(), *m_refusal) : QString();
}

void BoardPage::clearRefusal() {
    if (m_refusal)
        setRefusal(std::nullopt);
}

bool BoardPage::submitMove(const MoveOrRefusal& reading) {
    return m_tutor.submit(reading);
}

bool BoardPage::submitTypedMove(const QString& text) {
    return submitMove(m_cursor.position()->parseMove(toParserInput(text)));
}

BoardState BoardPage::boardState() const {
    return {.position = m_cursor.position(),
            .lastTurn = m_cursor.lastTurn(),
            .acceptsMove = m_cursor.awaitsPerson()};
}

// Qt calls this for the keys that no control on the page handled. They are passed to the move field, so that
// the user can type a move without clicking the field first.
void BoardPage::keyPressEvent(QKeyEvent* event) {
    if (!acceptsTypedMoves()) {
        event->ignore();
        return;
    }
    m_moveField->handleUnusedKey(*event, presentationOf(referee().setup().game).inputMode);
    if (m_moveField->isVisible() && !std::exchange(m_hasTypedMove, true))
        refresh();
}

bool BoardPage::wantsCoordinates() const {
    return m_preferences.get(prefs::notation) || m_hasTypedMove || m_cursor.isLookingBack();
}

BoardStyle BoardPage::boardStyle() const {
    BoardStyle boardStyle = m_preferences.boardStyle();
    boardStyle.coordinates = wantsCoordinates();
    boardStyle.dice = !referee().match().rolls.empty();
    return boardStyle;
}

void BoardPage::showPlayedMove(const Ply& ply) {
    constexpr int flyingStarsForSmallCapture = 7;
    constexpr int flyingStarsForBigCapture = 26;
    if (m_cursor.isLookingBack())
        return;
    if (m_preferences.get(prefs::animations))
        board().board()->animate(ply.move);
    board().panToMove(ply.move);
    const int boxesTakenInTurn =
        ply.points > 0 ? boxesInTurnEndingAt(referee().record(), referee().record().ply()) : 0;
    emit soundRequested(boxesTakenInTurn > 0 ? Sound::Box : Sound::Pencil);
    if (boxesTakenInTurn > 0 && referee().isHere(ply.seat))
        throwStarsFromLastMove(boxesTakenInTurn >= bigCaptureBoxes ? flyingStarsForBigCapture
                                                                   : flyingStarsForSmallCapture);
}

void BoardPage::applyPreferences() {
    referee().setPace(m_preferences.pace());
    board().board()->setBoardStyle(boardStyle());
    refresh();
}

void BoardPage::setRefusal(std::optional<Refusal> refusal) {
    // Once the game is over no refusal is shown, because the result on screen already explains it.
    m_refusal = m_cursor.position()->isOver() ? std::nullopt : refusal;
    board().board()->setAlertRing(m_refusal && m_refusal->move != offBoard ? std::optional(m_refusal->move)
                                                                           : std::nullopt);
    m_clearRefusalTimer.stop();
    if (m_refusal) {
        m_clearRefusalTimer.start(6s);
        emit soundRequested(Sound::Refusal);
    }
    emit refusalChanged();
}

} // namespace puntigato
