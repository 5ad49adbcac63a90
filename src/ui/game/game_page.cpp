#include "ui/game/game_page.h"

#include "play/referee/phrases.h"
#include "ui/access/announce.h"
#include "ui/board/game_faces.h"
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
    m_ui->moveList->follow(viewCursor(), actions);
    m_ui->coach->follow(tutor(), careers, preferences, actions, board());
    m_ui->ending->follow(m_postGame, lobby.people(), actions);
    m_ui->mute->follow(actions.sound);
    chainTabs(QWidgetList{m_ui->board} + m_ui->ending->controls() +
              QWidgetList{m_ui->backToGame, m_ui->branch, m_ui->typedMove} +
              m_ui->coach->findChildren<QWidget*>() + QWidgetList{m_ui->undo} +
              m_ui->moveList->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) +
              QWidgetList{m_ui->analyse, m_ui->pause, m_ui->mute, m_ui->back});
    m_announcement.setSingleShot(true);
    serveActions();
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
    fitSidePanel();
    m_ui->moveList->replay();
}

bool GamePage::submit(const Reading& reading) {
    m_dice.finish();
    return BoardPage::submit(reading);
}

bool GamePage::submitText(const QString& text) {
    return isResignation(text) && !viewCursor().isLookingBack() ? referee().resign()
                                                                : BoardPage::submitText(text);
}

BoardState GamePage::boardState() const {
    BoardState state = BoardPage::boardState();
    state.dice = m_dice.faces();
    state.acceptsMove &= m_dice.phase() == DiceShow::Phase::Settled;
    return state;
}

void GamePage::showControls() {
    const bool looking = viewCursor().isLookingBack();
    const bool over = viewCursor().position()->isOver();
    m_ui->undo->setVisible(!looking && referee().allows(Help::Undo));
    if (over)
        m_ui->typedMove->leave();
    m_ui->typedMove->setAlwaysShown(!looking && !over && (hasTyped() || preferences().get(prefs::notation)) &&
                                    faceOf(referee().setup().game).typing == Typing::WholeLine);
    m_ui->branch->setVisible(looking && referee().allows(Help::Undo) && !referee().authority());
    m_ui->analyse->setVisible((looking || over || m_userPause) && tutor().isAllowed());
    m_ui->pause->setVisible(canPause());
    m_ui->pause->setText(m_userPause ? tr("Seguir") : tr("Pausa"));
    m_ui->backToGame->setVisible(looking);
    if (over)
        m_ui->ending->refresh();
    m_ui->ending->offerRematch(referee().canRematch());
    m_ui->ending->setVisible(over);
    if (const QString remark = m_ui->rival->follow(viewCursor()); !remark.isEmpty() && !looking && !over)
        announceSoon(remark);
    m_ui->coach->refresh();
    fitSidePanel();
}

void GamePage::retranslate() {
    m_ui->retranslateUi(this);
    m_toAnnounce.clear();
    showAll();
    showTurnTimer();
}

void GamePage::showEvent(QShowEvent* /*event*/) {
    m_games.noteShown(m_game);
    m_lobby.updateNames(*m_game);
    menuActions().pause->setChecked(m_userPause.has_value());
}

void GamePage::resizeEvent(QResizeEvent* /*event*/) {
    fitSidePanel();
}

void GamePage::serveActions() {
    const Actions& actions = menuActions();
    const auto atLast = [this](auto change) {
        return [=, this] {
            lookAtLast();
            (referee().*change)();
        };
    };
    const auto canLookBack = [this] { return viewCursor().canLookBack(); };
    const auto canLookOn = [this] { return viewCursor().isLookingBack(); };
    serve(
        actions.options, [this] { askToChangePlayers(*this, m_lobby, *m_game); },
        // Allowed only where hints are, since a machine could be given the person's seat.
        [this] { return tutor().isAllowed() && !m_game->isInRoom(); });
    serve(actions.saveAs);
    serve(actions.newGame, [this] { referee().rematch(); }, [this] { return referee().canRematch(); });
    serve(actions.undoMove, atLast(&Referee::undo), [this] { return referee().canUndo(); });
    serve(actions.redoMove, atLast(&Referee::redo), [this] { return referee().canRedo(); });
    serve(actions.resign, atLast(&Referee::resign), [this] { return referee().whoMayResign().has_value(); });
    serve(actions.lookAtFirst, [this] { viewCursor().lookAt(0); }, canLookBack);
    serve(actions.lookBack, [this] { viewCursor().lookAt(viewCursor().ply() - 1); }, canLookBack);
    serve(actions.lookOn, [this] { viewCursor().lookAt(viewCursor().ply() + 1); }, canLookOn);
    serve(actions.lookAtLast, [this] { lookAtLast(); }, canLookOn);
    serve(actions.readScore, [this] { announce(*this, spokenSummary(viewCursor())); });
    serve(actions.askHint, [this] { tutor().askForHint(); }, [this] { return tutor().hasMoreToTell(); });
    serve(
        actions.reviewGame,
        [this] { go(ReviewRoute{std::make_shared<GameReview>(m_lobby.people(), m_game)}); },
        [this] { return GameReview::isPossible(m_game->match()) && tutor().isAllowed(); });
    serve(
        actions.analyse, [this] { go(AnalysisRoute{m_games.analyse(m_game, viewCursor().ply())}); },
        [this] { return tutor().isAllowed(); });
    serve(actions.pause, [this] { setPaused(!m_userPause); }, [this] { return canPause(); });
    bind(m_ui->analyse, actions.analyse);
    bind(m_ui->pause, actions.pause);
    bind(m_ui->back, actions.back);
    bind(m_ui->undo, actions.undoMove);
    bind(m_ui->backToGame, actions.lookAtLast);
}

void GamePage::connectReferee() {
    const Referee* game = &referee();
    connect(game, &Referee::gameStarted, this, &GamePage::setUpGame);
    connect(game, &Referee::playersChanged, this, [this] {
        setPaused(m_userPause && canPause());
        showAll();
    });
    connect(game, &Referee::positionChanged, this, [this] {
        if (referee().record().ply() > 0 || referee().position()->isOver())
            m_dice.finish();
        if (referee().canRedo() || referee().position()->isOver())
            m_timedOut.reset();
        refresh();
        announceSoon();
    });
    connect(game, &Referee::moved, this, [this](const Ply& ply) {
        if (referee().isHere(ply.seat)) {
            m_ui->typedMove->leave(); // Clear any half-typed move, or the next player would inherit it.
            m_timedOut.reset();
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
        m_timedOut.reset();
        showAll();
        announceSoon();
    });
    connect(&viewCursor(), &Cursor::changed, this,
            [this] { m_game->turnTimer().setLookingBack(viewCursor().isLookingBack()); });
    connect(&m_game->clock(), &GameClock::ticked, this, &GamePage::showClocks);
    connect(&m_game->turnTimer(), &TurnTimer::changed, this, &GamePage::showTurnTimer);
    connect(&m_game->turnTimer(), &TurnTimer::expired, this, [this](Seat seat) {
        m_timedOut = seat;
        showBanner();
    });
}

void GamePage::connectControls() {
    connect(m_ui->branch, &QPushButton::clicked, this, [this] { referee().branch(viewCursor().ply()); });
    connect(m_ui->ending, &EndingPanel::setupChosen, this,
            [this](const Setup& table) { go(GameRoute{m_lobby.playOnce(table)}); });
    connect(m_ui->ending, &EndingPanel::stepChosen, this,
            [this](const Step& step) { go(routeTo(step, m_lobby)); });
    connect(&m_postGame, &PostGame::changed, this, &GamePage::refresh);
    connect(&m_dice, &DiceShow::thrown, this, [this] { emit soundRequested(Sound::Dice); });
    connect(this, &BoardPage::refusalChanged, this, &GamePage::showBanner);
    connect(&tutor(), &Tutor::refused, this, [this] { announceSoon(); });
    connect(&preferences(), &Preferences::changed, this, &GamePage::applyPreferences);
    connect(&m_dice, &DiceShow::facesChanged, this, &GamePage::showBoard);
    connect(&m_dice, &DiceShow::phaseChanged, this, [this] {
        showAll();
        announceSoon();
    });
    connect(&m_announcement, &QTimer::timeout, this, [this] {
        QStringList sentences = std::exchange(m_toAnnounce, {});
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
    while (m_cards.size() < match.setup.seats()) {
        m_cards << new ScoreCard(this);
        m_ui->cards->addWidget(m_cards.last());
    }
    for (Seat seat = 0; seat < m_cards.size(); ++seat)
        m_cards[seat]->setVisible(seat < match.setup.seats());
    m_timedOut.reset();
    m_toAnnounce.clear();
    m_dice.play(match.rolls,
                match.record.size() == 0 && !match.position().isOver() ? referee().pace().roll : 0ms,
                preferences().get(prefs::animations));
    showBanner();
}

void GamePage::applyPreferences() {
    m_game->turnTimer().setLimit(secondsOf(preferences().get(prefs::turnLimit)));
    tutor().setWarns(preferences().get(prefs::warnings));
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

/// Everything that one change causes is joined into one announcement, since a second announcement would cut
/// the first short.
void GamePage::announceSoon(const QString& sentence) {
    if (!QAccessible::isActive())
        return;
    m_toAnnounce << sentence;
    const bool machineFollows = !referee().position()->isOver() && !referee().awaitsPerson() &&
                                !std::ranges::all_of(referee().setup().players, &Player::isMachine);
    m_announcement.start(machineFollows && !sentence.isEmpty() ? referee().pace().reply + 200ms : 50ms);
}

void GamePage::showAll() {
    showScores();
    showBanner();
    refresh();
}

void GamePage::showScores() {
    const auto highlightedSeat = bannerFor(viewCursor(), m_dice).seat;
    for (Seat seat = 0; seat < referee().setup().seats(); ++seat)
        m_cards[seat]->setPlayer(viewCursor(), seat, seat == highlightedSeat,
                                 preferences().get(prefs::patterns));
    showClocks();
    m_ui->progress->setText(progressLine(viewCursor()));
    fitSidePanel();
}

void GamePage::showBanner() {
    const QList<Player>& players = referee().setup().players;
    const Banner banner = bannerFor(viewCursor(), m_dice);
    QString alert = refusalText();
    if (const auto late = m_timedOut; late && alert.isEmpty() && !viewCursor().position()->isOver())
        alert = players[*late].name.isYou()
                    ? tr("Se acabó el tiempo: hice una jugada por ti.")
                    : tr("Se acabó el tiempo: hice una jugada por %1.").arg(players[*late].name.inSentence());
    m_ui->headline->setText(banner.headline);
    m_ui->headline->setDot(banner.seat ? std::optional(players[*banner.seat].colour.rgb) : std::nullopt);
    m_ui->notice->setText(alert.isEmpty() ? banner.notice : alert);
    const char* usualRole = banner.isNews ? "news" : "notice";
    setRole(*m_ui->notice, alert.isEmpty() ? usualRole : "alert");
}

/// Hides the list of moves, the rival's cat and the count of boxes when the coach's note needs their room. In
/// the smallest windows the cat is also hidden to make room for the other controls.
void GamePage::fitSidePanel() {
    const int seats = referee().setup().seats();
    const int lines = height() / m_ui->sidePanel->fontMetrics().height();
    const bool roomy = !m_ui->coach->hasNote() || lines >= 27 + 3 * seats;
    m_hasLookedBack = m_hasLookedBack || viewCursor().isLookingBack();
    m_ui->moveList->setVisible(roomy && (m_hasLookedBack || preferences().get(prefs::notation)));
    m_ui->progress->setVisible(!m_ui->progress->text().isEmpty() &&
                               (roomy || seats <= ScoreCard::mostSeatsAtFullSize));
    const QLayout& panel = *m_ui->sidePanel->layout();
    const int forCat =
        m_ui->rival->isHidden() ? m_ui->rival->minimumSizeHint().height() + panel.spacing() : 0;
    m_ui->rival->setVisible(roomy && rivalIn(referee().setup()) &&
                            panel.minimumSize().height() + forCat <= m_ui->board->height());
}

void GamePage::showClocks() {
    constexpr auto hurry = 10s;
    for (Seat seat = 0; seat < m_cards.size(); ++seat) {
        const auto left = m_game->clock().left(seat);
        if (m_cards[seat]->setClock(left ? clockFace(*left) : QString(), left && *left <= hurry) && left &&
            *left > 0s)
            announce(*this,
                     tr("Quedan %1 segundos.").arg(std::chrono::ceil<std::chrono::seconds>(*left).count()));
    }
}

void GamePage::showTurnTimer() {
    constexpr int hurry = 5;
    const auto left = m_game->turnTimer().secondsLeft();
    m_ui->time->setText(left ? tr("%1 s").arg(*left) : QString());
    if (m_game->turnTimer().isWaiting() || m_userPause)
        m_ui->time->setText(tr("En pausa"));
    if (left == hurry)
        announce(*this, tr("Quedan %1 segundos.").arg(hurry));
}

} // namespace puntigato
