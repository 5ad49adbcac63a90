#include "ui/game/game_page.h"

#include "model/coach/practice.h"
#include "model/play/phrases.h"
#include "model/text/typed_text.h"
#include "ui/access/accessible_board.h"
#include "ui/access/announce.h"
#include "ui/board/game_faces.h"
#include "ui/game/commentary.h"
#include "ui/game/score_card.h"
#include "ui/widgets/tab_order.h"
#include "ui_game_page.h"

#include <QAccessible>

namespace puntigato {

using namespace std::chrono_literals;

GamePage::GamePage(Referee& referee, Preferences& preferences, QWidget* parent)
    : QWidget(parent),
      m_ui(std::make_unique<Ui::GamePage>()),
      m_referee(referee),
      m_preferences(preferences),
      m_turnTimer(referee, this) {
    installBoardAccessibility();
    m_ui->setupUi(this);
    m_ui->moveList->follow(referee);
    m_ui->typedMove->serve(board(), [this](const QString& text) { return submitText(text); });
    setFocusProxy(m_ui->board);
    chainTabs(QWidgetList{m_ui->redo} + m_ui->coach->findChildren<QWidget*>() +
              m_ui->moveList->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) + QWidgetList{m_ui->home});
    m_alertTimer.setSingleShot(true);
    m_announcement.setSingleShot(true);
    connectReferee();
    m_ui->coach->follow(referee, preferences, board());
    connectControls();
    setUpGame();
    applyPreferences();
}

GamePage::~GamePage() = default;

BoardView& GamePage::board() const {
    return *m_ui->board;
}

void GamePage::replay() {
    m_ui->moveList->replay();
}

void GamePage::askForHint() {
    m_ui->coach->askForHint();
}

void GamePage::readScoreAloud() {
    announce(*this, spokenSummary(m_referee));
}

void GamePage::connectReferee() {
    connect(&m_referee, &Referee::gameStarted, this, &GamePage::setUpGame);
    connect(&m_referee, &Referee::playersChanged, this,
            [this] { board().board()->setPlayers(m_referee.setup().players); });
    connect(&m_referee, &Referee::positionChanged, this, [this] {
        if (m_referee.record().cursor() > 0)
            m_dice.finish();
        if (!m_alert || std::holds_alternative<Refusal>(*m_alert) || m_referee.canRedo() ||
            m_referee.isLookingBack() || m_referee.shown()->isOver())
            dropAlert();
        showBoard();
        showButtons();
        announceSoon();
    });
    connect(&m_referee, &Referee::scoresChanged, this, &GamePage::showScores);
    connect(&m_referee, &Referee::turnChanged, this, &GamePage::showBanner);
    connect(&m_referee, &Referee::gameEnded, this, &GamePage::showBanner);
    connect(&m_referee, &Referee::refused, this, &GamePage::raiseAlert);
    connect(&m_referee, &Referee::moved, this, [this](const Ply& ply) {
        if (!m_referee.setup().players[ply.seat].isMachine()) {
            m_ui->typedMove->leave(); // Or the next player would finish the line.
            dropAlert();
        }
        if (m_preferences.get(prefs::animations))
            board().board()->animate(ply.move);
        board().reveal(ply.move);
        announceSoon(describe(m_referee.match(), ply));
    });
    m_turnTimer.setHeld(m_cover.isCovered());
    connect(&m_cover, &CoverWatch::changed, &m_turnTimer, &TurnTimer::setHeld);
    connect(&m_turnTimer, &TurnTimer::changed, this, &GamePage::showTime);
    connect(&m_turnTimer, &TurnTimer::expired, this, [this](Seat seat) { raiseAlert(TimeRanOut{seat}); });
}

void GamePage::connectControls() {
    connect(m_ui->home, &QPushButton::clicked, this, &GamePage::homeRequested);
    connect(m_ui->undo, &QPushButton::clicked, &m_referee, &Referee::undo);
    connect(m_ui->redo, &QPushButton::clicked, &m_referee, &Referee::redo);
    connect(m_ui->playAgain, &QPushButton::clicked, &m_referee, &Referee::rematch);
    connect(m_ui->branch, &QPushButton::clicked, &m_referee, &Referee::branch);
    connect(m_ui->backToGame, &QPushButton::clicked, &m_referee, &Referee::lookAtLast);
    connect(m_ui->nextLevel, &QPushButton::clicked, this, [this] {
        if (const auto harder = m_referee.tally().promotion(m_referee.setup()))
            emit promotionRequested(*harder);
    });
    connect(m_ui->review, &QPushButton::clicked, this, &GamePage::reviewRequested);
    connect(m_ui->coach, &CoachPanel::noteChanged, this, &GamePage::shareRoom);
    connect(&m_preferences, &Preferences::changed, this, &GamePage::applyPreferences);
    connect(&m_alertTimer, &QTimer::timeout, this, &GamePage::dropAlert);
    connect(&m_dice, &DiceShow::facesChanged, this, &GamePage::showBoard);
    connect(&m_dice, &DiceShow::phaseChanged, this, [this] {
        showBanner();
        showScores();
        announceSoon();
    });
    connect(&m_announcement, &QTimer::timeout, this, [this] {
        QStringList sentences = std::exchange(m_toAnnounce, {});
        sentences << m_ui->notice->text() << m_ui->headline->text();
        sentences.removeDuplicates();
        announce(*this, sentences.join(' ').trimmed());
    });
}

void GamePage::setUpGame() {
    const Match& match = m_referee.match();
    auto scene = faceOf(match.setup.game).makeScene(match.setup, m_preferences.look());
    connect(scene.get(), &BoardScene::moveRequested, this, &GamePage::submit);
    connect(scene.get(), &BoardScene::gestureRefused, this, &GamePage::raiseAlert);
    board().setBoard(std::move(scene));
    board().setFocus();

    while (m_cards.size() < match.setup.seats()) {
        m_cards << new ScoreCard(this);
        m_ui->cards->addWidget(m_cards.last());
    }
    for (Seat seat = 0; seat < m_cards.size(); ++seat)
        m_cards[seat]->setVisible(seat < match.setup.seats());
    m_ui->typedMove->leave();
    m_alert.reset();
    m_alertTimer.stop();
    m_toAnnounce.clear();
    m_dice.play(match.rolls, match.record.size() == 0 ? m_referee.pace().roll : 0ms,
                m_preferences.get(prefs::animations));
}

void GamePage::applyPreferences() {
    m_turnTimer.setLimit(secondsOf(m_preferences.get(prefs::turnLimit)));
    board().board()->setLook(m_preferences.look());
    showScores();
}

bool GamePage::submit(Move move) {
    m_dice.finish();
    if (!m_ui->coach->holdsBack(move))
        return m_referee.submit(move);
    dropAlert();
    return false;
}

bool GamePage::submitText(const QString& text) {
    m_dice.finish();
    const Reading reading = m_referee.shown()->read(plainUtf8(text));
    const auto* move = std::get_if<Move>(&reading);
    return move ? submit(*move) : m_referee.submitText(text);
}

void GamePage::raiseAlert(const Alert& alert) {
    const auto* refusal = std::get_if<Refusal>(&alert);
    if (refusal && m_referee.shown()->isOver()) // The result stays, and says as much.
        return announceSoon();
    m_alert = alert;
    board().board()->setAlerted(refusal && refusal->move != offBoard ? std::optional(refusal->move)
                                                                     : std::nullopt);
    if (refusal || m_referee.shown()->isOver())
        m_alertTimer.start(6s);
    else
        m_alertTimer.stop(); // A move that nobody chose stays explained until someone does.
    showBanner();
    announceSoon();
}

void GamePage::dropAlert() {
    if (!std::exchange(m_alert, std::nullopt))
        return;
    m_alertTimer.stop();
    board().board()->setAlerted(std::nullopt);
    showBanner();
}

/// What one change brings is said in one breath: a second announcement would cut the first short.
void GamePage::announceSoon(const QString& sentence) {
    if (!QAccessible::isActive())
        return;
    m_toAnnounce << sentence;
    const bool machineFollows = !m_alert && m_referee.hasGame() && !m_referee.isLookingBack() &&
                                !m_referee.shown()->isOver() && !m_referee.awaitsPerson() &&
                                !std::ranges::all_of(m_referee.setup().players, &Player::isMachine);
    m_announcement.start(machineFollows && !sentence.isEmpty() ? m_referee.pace().reply + 200ms : 50ms);
}

void GamePage::showBoard() {
    board().board()->setState({m_referee.shown(), lastTurnOf(m_referee.record(), m_referee.shownPly()),
                               m_dice.faces(),
                               m_referee.awaitsPerson() && m_dice.phase() == DiceShow::Phase::Settled});
}

void GamePage::showScores() {
    const auto lit = bannerFor(m_referee, m_dice).seat;
    for (Seat seat = 0; seat < m_referee.setup().seats(); ++seat)
        m_cards[seat]->setPlayer(m_referee, seat, seat == lit, m_preferences.get(prefs::patterns));
    m_ui->progress->setText(progressLine(m_referee));
}

void GamePage::showBanner() {
    const Banner banner = bannerFor(m_referee, m_dice);
    m_ui->headline->setText(banner.headline);
    m_ui->headline->setDot(banner.seat ? std::optional(m_referee.setup().players[*banner.seat].colour.rgb)
                                       : std::nullopt);
    m_ui->notice->setText(m_alert ? alertText(*m_alert) : banner.notice);
    const char* usualRole = banner.isNews ? "news" : "notice";
    setRole(*m_ui->notice, m_alert ? "alert" : usualRole);
}

void GamePage::showButtons() {
    const bool looking = m_referee.isLookingBack();
    const bool over = m_referee.shown()->isOver();
    const auto harder = over ? m_referee.tally().promotion(m_referee.setup()) : std::nullopt;
    if (harder)
        m_ui->nextLevel->setText(
            tr("Probar el nivel %1")
                .arg(nameOf(std::ranges::max(harder->players, {}, &Player::level).level.value_or(Level{}))));

    const QWidget* const focus = focusWidget();
    m_ui->undo->setEnabled(m_referee.canUndo());
    m_ui->redo->setEnabled(m_referee.canRedo());
    m_ui->undoRow->setVisible(!looking);
    if (over)
        m_ui->typedMove->leave();
    m_ui->typedMove->setAlwaysShown(!looking && !over &&
                                    faceOf(m_referee.setup().game).typing == Typing::WholeLine);
    m_ui->branch->setVisible(looking);
    m_ui->backToGame->setVisible(looking);
    m_ui->nextLevel->setVisible(harder.has_value());
    m_ui->review->setVisible(over);
    m_ui->playAgain->setVisible(over);
    if (focus && (!focus->isEnabled() || !focus->isVisibleTo(this)))
        board().setFocus();
}

/// The list of moves and the count of boxes give way to the coach's note when there is no room for all.
void GamePage::shareRoom() {
    const int lines = 27 + 3 * m_referee.setup().seats();
    const bool roomy = !m_ui->coach->hasNote() || height() >= lines * m_ui->sidePanel->fontMetrics().height();
    m_ui->moveList->setVisible(roomy);
    m_ui->progress->setVisible(roomy || m_referee.setup().seats() <= ScoreCard::mostAtEase);
}

void GamePage::showTime() {
    constexpr int hurry = 5;
    const auto left = m_turnTimer.secondsLeft();
    m_ui->time->setText(left ? tr("%1 s").arg(*left) : QString());
    if (m_turnTimer.isWaiting())
        m_ui->time->setText(tr("En pausa"));
    if (left == hurry)
        announce(*this, tr("Quedan %1 segundos.").arg(hurry));
}

QString GamePage::alertText(const Alert& alert) const {
    if (const auto* refusal = std::get_if<Refusal>(&alert))
        return explain(m_referee.record().table(), *refusal);
    return tr("Se acabó el tiempo: hice una jugada por %1.")
        .arg(m_referee.setup().players[std::get<TimeRanOut>(alert).seat].name.inSentence());
}

void GamePage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        m_toAnnounce.clear();
        applyPreferences();
        showBanner();
        showButtons();
        showTime();
    }
    QWidget::changeEvent(event);
}

// Keys that no control wanted: a move can be typed without clicking anything first.
void GamePage::keyPressEvent(QKeyEvent* event) {
    if (m_referee.shown()->isOver())
        event->ignore();
    else
        m_ui->typedMove->takeKey(*event, faceOf(m_referee.setup().game).typing);
}

void GamePage::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

} // namespace puntigato
