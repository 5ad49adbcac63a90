#include "ui/game/game_page.h"

#include "play/referee/phrases.h"
#include "text/lists.h"
#include "ui/access/announce.h"
#include "ui/board/game_presentation.h"
#include "ui/game/commentary.h"
#include "ui/game/score_card.h"
#include "ui/lobby/player_questions.h"
#include "ui/page/step_route.h"
#include "ui/widgets/tab_order.h"
#include "ui_game_page.h"

#include <QAccessible>

namespace puntigato {

using namespace std::chrono_literals;

GamePage::GamePage(GamePtr game, OpenGames& games, Lobby& lobby, const Careers& careers,
                   const QuickReview& quickReview, Preferences& preferences, const Actions& actions,
                   QWidget* parent)
    : BoardPage(game->referee(), preferences, actions, parent),
      m_ui(std::make_unique<Ui::GamePage>()),
      m_game(std::move(game)),
      m_games(games),
      m_lobby(lobby),
      m_postGame(referee(), careers, quickReview) {
    m_ui->setupUi(this);
    attachBoard(*m_ui->board, *m_ui->typedMove);
    m_ui->moveList->connectTo(viewCursor(), actions);
    m_ui->coach->connectTo(tutor(), careers, preferences, actions, board());
    m_ui->ending->connectTo(m_postGame, lobby.people(), actions);
    m_ui->mute->connectTo(actions.sound);
    setTabOrderOf(QWidgetList{m_ui->board} + m_ui->ending->controls() +
                  QWidgetList{m_ui->backToGame, m_ui->branch, m_ui->typedMove} +
                  m_ui->coach->findChildren<QWidget*>() + QWidgetList{m_ui->undo} +
                  m_ui->moveList->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) +
                  QWidgetList{m_ui->analyse, m_ui->pause, m_ui->mute, m_ui->back});
    m_announcementTimer.setSingleShot(true);
    bindActions();
    connectReferee();
    connectControls();
    makeScene();
    setUpGame();
    showBoard();
    applyPreferences();
    refresh();
    announceSoon();
}

GamePage::~GamePage() = default;

void GamePage::replay() {
    m_hasLookedBack = true;
    hideWhatDoesNotFitInSidePanel();
    m_ui->moveList->replay();
}

bool GamePage::submitMove(const MoveOrRefusal& reading) {
    m_diceShow.finish();
    return BoardPage::submitMove(reading);
}

bool GamePage::submitTypedMove(const QString& text) {
    return isResignation(text) && !viewCursor().isLookingBack() ? referee().resign()
                                                                : BoardPage::submitTypedMove(text);
}

BoardState GamePage::boardState() const {
    BoardState state = BoardPage::boardState();
    state.dice = m_diceShow.faces();
    state.acceptsMove &= m_diceShow.phase() == DiceShow::Phase::Settled;
    return state;
}

void GamePage::refreshControls() {
    const bool looking = viewCursor().isLookingBack();
    const bool over = viewCursor().position()->isOver();
    m_ui->undo->setVisible(!looking && referee().allows(Help::Undo));
    if (over)
        m_ui->typedMove->clearAndFocusBoard();
    m_ui->typedMove->setAlwaysShown(
        !looking && !over && (hasTypedMove() || preferences().get(prefs::notation)) &&
        presentationOf(referee().setup().game).inputMode == MoveInputMode::WholeLine);
    m_ui->branch->setVisible(looking && referee().allows(Help::Undo) && !referee().remoteReferee());
    m_ui->analyse->setVisible((looking || over || m_userPause) && tutor().isAllowed());
    m_ui->pause->setVisible(canPause());
    m_ui->pause->setText(m_userPause ? tr("Seguir") : tr("Pausa"));
    m_ui->backToGame->setVisible(looking);
    if (over)
        m_ui->ending->refresh();
    m_ui->ending->setRematchOffered(referee().canRematch());
    m_ui->ending->setVisible(over);
    if (const QString remark = m_ui->rival->updateFrom(viewCursor()); !remark.isEmpty() && !looking && !over)
        announceSoon(remark);
    m_ui->coach->refresh();
    hideWhatDoesNotFitInSidePanel();
}

void GamePage::retranslate() {
    m_ui->retranslateUi(this);
    m_pendingAnnouncements.clear();
    refreshAll();
    showTurnTimer();
}

void GamePage::showEvent(QShowEvent* /*event*/) {
    m_games.noteShown(m_game);
    m_lobby.updateNames(*m_game);
    menuActions().pause->setChecked(m_userPause.has_value());
}

void GamePage::resizeEvent(QResizeEvent* /*event*/) {
    hideWhatDoesNotFitInSidePanel();
}

void GamePage::bindActions() {
    const Actions& actions = menuActions();
    const auto afterGoingToLastMove = [this](auto change) {
        return [=, this] {
            lookAtLast();
            (referee().*change)();
        };
    };
    const auto canLookBack = [this] { return viewCursor().canLookBack(); };
    const auto canLookForward = [this] { return viewCursor().isLookingBack(); };
    bindAction(
        actions.options, [this] { askToChangePlayers(*this, m_lobby, *m_game); },
        // The players can be changed only where hints are allowed. Otherwise a person could get help by
        // giving their seat to the machine.
        [this] { return tutor().isAllowed() && !m_game->isInRoom(); });
    bindAction(actions.saveAs);
    bindAction(actions.newGame, [this] { referee().rematch(); }, [this] { return referee().canRematch(); });
    bindAction(actions.undoMove, afterGoingToLastMove(&Referee::undo),
               [this] { return referee().canUndo(); });
    bindAction(actions.redoMove, afterGoingToLastMove(&Referee::redo),
               [this] { return referee().canRedo(); });
    bindAction(actions.resign, afterGoingToLastMove(&Referee::resign),
               [this] { return referee().whoMayResign().has_value(); });
    bindAction(actions.lookAtFirst, [this] { viewCursor().lookAt(0); }, canLookBack);
    bindAction(actions.lookBack, [this] { viewCursor().lookAt(viewCursor().ply() - 1); }, canLookBack);
    bindAction(actions.lookOn, [this] { viewCursor().lookAt(viewCursor().ply() + 1); }, canLookForward);
    bindAction(actions.lookAtLast, [this] { lookAtLast(); }, canLookForward);
    bindAction(actions.readScore,
               [this] { announce(*this, joinSentences({spokenSummary(viewCursor()), spokenClocks()})); });
    bindAction(actions.askHint, [this] { tutor().askForHint(); }, [this] { return tutor().canExtendHint(); });
    bindAction(
        actions.reviewGame,
        [this] { navigateTo(ReviewRoute{std::make_shared<GameReview>(m_lobby.people(), m_game)}); },
        [this] { return GameReview::isPossible(m_game->match()) && tutor().isAllowed(); });
    bindAction(
        actions.analyse, [this] { navigateTo(AnalysisRoute{m_games.analyse(m_game, viewCursor().ply())}); },
        [this] { return tutor().isAllowed(); });
    bindAction(actions.pause, [this] { setPaused(!m_userPause); }, [this] { return canPause(); });
    bindButton(m_ui->analyse, actions.analyse);
    bindButton(m_ui->pause, actions.pause);
    bindButton(m_ui->back, actions.back);
    bindButton(m_ui->undo, actions.undoMove);
    bindButton(m_ui->backToGame, actions.lookAtLast);
}

void GamePage::connectReferee() {
    const Referee* game = &referee();
    connect(game, &Referee::gameStarted, this, &GamePage::setUpGame);
    connect(game, &Referee::playersChanged, this, [this] {
        setPaused(m_userPause && canPause());
        refreshAll();
    });
    connect(game, &Referee::positionChanged, this, [this] {
        if (referee().record().ply() > 0 || referee().position()->isOver())
            m_diceShow.finish();
        if (referee().canRedo() || referee().position()->isOver())
            m_timedOutSeat.reset();
        refresh();
        announceSoon();
    });
    connect(game, &Referee::moved, this, [this](const Ply& ply) {
        if (referee().isHere(ply.seat)) {
            // A half-typed move is cleared, so that the next player does not find it in the field.
            m_ui->typedMove->clearAndFocusBoard();
            m_timedOutSeat.reset();
        }
        announceSoon(describe(referee().match(), ply));
    });
    connect(game, &Referee::permissionsChanged, this, &GamePage::refresh);
    connect(game, &Referee::scoresChanged, this, &GamePage::showScores);
    connect(game, &Referee::turnChanged, this, &GamePage::showBanner);
    connect(game, &Referee::gameEnded, this, [this](const Outcome& outcome) {
        showBanner();
        if ((!outcome.isDraw() && referee().isHere(outcome.leaders.front())) || m_postGame.duelWithStars())
            celebrate();
    });
    connect(&viewCursor(), &Cursor::navigated, this, [this] {
        m_timedOutSeat.reset();
        refreshAll();
        announceSoon();
    });
    connect(&viewCursor(), &Cursor::changed, this,
            [this] { m_game->turnTimer().setLookingBack(viewCursor().isLookingBack()); });
    connect(&m_game->clock(), &GameClock::ticked, this, &GamePage::showClocks);
    connect(&m_game->turnTimer(), &TurnTimer::changed, this, &GamePage::showTurnTimer);
    connect(&m_game->turnTimer(), &TurnTimer::expired, this, [this](Seat seat) {
        m_timedOutSeat = seat;
        showBanner();
    });
}

void GamePage::connectControls() {
    connect(m_ui->branch, &QPushButton::clicked, this,
            [this] { referee().startCopyUpTo(viewCursor().ply()); });
    connect(m_ui->ending, &EndingPanel::harderRivalChosen, this,
            [this](const Setup& table) { navigateTo(GameRoute{m_lobby.playWithoutRemembering(table)}); });
    connect(m_ui->ending, &EndingPanel::stepChosen, this,
            [this](const Step& step) { navigateTo(startStepAndGetRoute(step, m_lobby)); });
    connect(m_ui->ending, &EndingPanel::nameSaved, this, [this] {
        m_lobby.seatCurrentPerson(*m_game);
        announceSoon();
    });
    connect(&m_postGame, &PostGame::changed, this, &GamePage::refresh);
    connect(&m_diceShow, &DiceShow::rollStarted, this, [this] { emit soundRequested(Sound::Dice); });
    connect(this, &BoardPage::refusalChanged, this, &GamePage::showBanner);
    connect(&tutor(), &Tutor::refused, this, [this] { announceSoon(); });
    connect(&preferences(), &Preferences::changed, this, &GamePage::applyPreferences);
    connect(&m_diceShow, &DiceShow::facesChanged, this, &GamePage::showBoard);
    connect(&m_diceShow, &DiceShow::phaseChanged, this, [this] {
        refreshAll();
        announceSoon();
    });
    connect(&m_announcementTimer, &QTimer::timeout, this, [this] {
        QStringList sentences = std::exchange(m_pendingAnnouncements, {});
        if (!isVisible())
            return;
        sentences << m_ui->notice->text() << m_ui->headline->text() << m_ui->ending->spokenReward();
        sentences.removeDuplicates();
        announce(*this, sentences.join(' ').trimmed());
    });
}

void GamePage::setUpGame() {
    const Match& match = referee().match();
    if (isVisible()) {
        board().setFocus();
        menuActions().pause->setChecked(false);
    }
    m_userPause.reset();
    m_hasLookedBack = false;
    m_game->turnTimer().setLookingBack(false);
    showTurnTimer();
    while (m_scoreCards.size() < match.setup.seats()) {
        m_scoreCards << new ScoreCard(this);
        m_ui->cards->addWidget(m_scoreCards.last());
    }
    for (Seat seat = 0; seat < m_scoreCards.size(); ++seat)
        m_scoreCards[seat]->setVisible(seat < match.setup.seats());
    m_timedOutSeat.reset();
    m_pendingAnnouncements.clear();
    m_diceShow.play(match.rolls,
                    match.record.size() == 0 && !match.position().isOver() ? referee().pace().delayPerRoll
                                                                           : 0ms,
                    preferences().get(prefs::animations));
    showBanner();
}

void GamePage::applyPreferences() {
    m_game->turnTimer().setLimit(secondsOf(preferences().get(prefs::turnLimit)));
    tutor().setWarningsEnabled(preferences().get(prefs::warnings));
    showScores();
}

void GamePage::setPaused(bool paused) {
    if (paused && !m_userPause)
        m_userPause.emplace(referee());
    else if (!paused)
        m_userPause.reset();
    menuActions().pause->setChecked(paused);
    showTurnTimer();
    refresh();
}

/// One event, such as a move, can produce several sentences. They are joined into one announcement, because a
/// screen reader stops reading an announcement when another arrives.
void GamePage::announceSoon(const QString& sentence) {
    if (!QAccessible::isActive())
        return;
    m_pendingAnnouncements << sentence;
    const bool machineFollows = !referee().position()->isOver() && !referee().awaitsPerson() &&
                                !std::ranges::all_of(referee().setup().players, &Player::isMachine);
    m_announcementTimer.start(machineFollows && !sentence.isEmpty() ? referee().pace().replyDelay + 200ms
                                                                    : 50ms);
}

void GamePage::refreshAll() {
    showScores();
    showBanner();
    refresh();
}

void GamePage::showScores() {
    const auto highlightedSeat = bannerFor(viewCursor(), m_diceShow).highlightedSeat;
    for (Seat seat = 0; seat < referee().setup().seats(); ++seat)
        m_scoreCards[seat]->setPlayer(viewCursor(), seat, seat == highlightedSeat,
                                      preferences().get(prefs::patterns));
    showClocks();
    m_ui->progress->setText(gameProgressText(viewCursor()));
    hideWhatDoesNotFitInSidePanel();
}

void GamePage::showBanner() {
    const QList<Player>& players = referee().setup().players;
    const Banner banner = bannerFor(viewCursor(), m_diceShow);
    QString alert = refusalText();
    if (const auto late = m_timedOutSeat; late && alert.isEmpty() && !viewCursor().position()->isOver())
        alert = players[*late].name.isYou()
                    ? tr("Se acabó el tiempo: hice una jugada por ti.")
                    : tr("Se acabó el tiempo: hice una jugada por %1.").arg(players[*late].name.inSentence());
    m_ui->headline->setText(banner.headline);
    m_ui->headline->setDotColour(
        banner.highlightedSeat ? std::optional(players[*banner.highlightedSeat].colour.rgb) : std::nullopt);
    m_ui->notice->setText(alert.isEmpty() ? banner.notice : alert);
    const char* usualRole = banner.isNoticeEmphasised ? "news" : "notice";
    setStyleRole(*m_ui->notice, alert.isEmpty() ? usualRole : "alert");
}

/// When the coach's note needs the room, this hides the list of moves and the rival's cat. With many players
/// it also hides the count of the boxes that are left. In the smallest windows the cat is hidden even without
/// a note, to make room for the other controls.
void GamePage::hideWhatDoesNotFitInSidePanel() {
    const int seats = referee().setup().seats();
    const int lines = height() / m_ui->sidePanel->fontMetrics().height();
    const bool roomy = !m_ui->coach->hasNote() || lines >= 27 + 3 * seats;
    m_hasLookedBack = m_hasLookedBack || viewCursor().isLookingBack();
    m_ui->moveList->setVisible(roomy && (m_hasLookedBack || preferences().get(prefs::notation)));
    m_ui->progress->setVisible(!m_ui->progress->text().isEmpty() &&
                               (roomy || seats <= ScoreCard::maxSeatsForFullSizeCards));
    const QLayout& panel = *m_ui->sidePanel->layout();
    const int forCat =
        m_ui->rival->isHidden() ? m_ui->rival->minimumSizeHint().height() + panel.spacing() : 0;
    m_ui->rival->setVisible(roomy && rivalIn(referee().setup()) &&
                            panel.minimumSize().height() + forCat <= m_ui->board->height());
}

void GamePage::showClocks() {
    constexpr auto lowTimeThreshold = 10s;
    for (Seat seat = 0; seat < m_scoreCards.size(); ++seat) {
        const auto left = m_game->clock().timeLeft(seat);
        if (m_scoreCards[seat]->setClock(left ? formatClockTime(*left) : QString(),
                                         left && *left <= lowTimeThreshold) &&
            left && *left > 0s)
            announce(*this,
                     tr("Quedan %1 segundos.").arg(std::chrono::ceil<std::chrono::seconds>(*left).count()));
    }
}

QString GamePage::spokenClocks() const {
    QStringList sentences;
    for (Seat seat = 0; seat < referee().setup().seats(); ++seat) {
        const Name& name = referee().setup().players[seat].name;
        if (const auto left = m_game->clock().timeLeft(seat))
            sentences << (name.isYou()
                              ? tr("Tu reloj: %1.").arg(formatClockTime(*left))
                              : tr("Reloj de %1: %2.").arg(name.inSentence(), formatClockTime(*left)));
    }
    return joinSentences(sentences);
}

void GamePage::showTurnTimer() {
    constexpr int secondsLeftToWarn = 5;
    const auto left = m_game->turnTimer().secondsLeft();
    m_ui->time->setText(left ? tr("%1 s").arg(*left) : QString());
    if (m_game->turnTimer().isSuspendedAfterTimeouts() || m_userPause)
        m_ui->time->setText(tr("En pausa"));
    if (left == secondsLeftToWarn)
        announce(*this, tr("Quedan %1 segundos.").arg(secondsLeftToWarn));
}

} // namespace puntigato
