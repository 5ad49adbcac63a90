#include "ui/home/home_page.h"

#include "people/history/history.h"
#include "ui/home/game_card.h"
#include "ui/lobby/player_questions.h"
#include "ui/page/step_route.h"
#include "ui/widgets/tab_order.h"
#include "ui_home_page.h"

#include <QTextDocument>
#include <QTimer>

#include <ranges>

namespace puntigato {
namespace {

/// The person's next step on Puntito's learning path or, if that path is finished, on the path of the 3×3
/// games. When both paths are finished, it is another duel with Puntito's last cat.
const Step& nextStepIn(const Knowledge& knowledge) {
    for (const Path path : {Path::Boxes, Path::Grid})
        if (const Step* next = knowledge.next(path))
            return *next;
    return chaptersOf(Path::Boxes).back().duel();
}

} // namespace

HomePage::HomePage(OpenGames& games, Careers& careers, Lobby& lobby, const Actions& actions, QWidget* parent)
    : Page(actions, parent),
      m_ui(std::make_unique<Ui::HomePage>()),
      m_games(games),
      m_careers(careers),
      m_unfinishedGame(lobby.unfinished()) {
    m_ui->setupUi(this);
    m_ui->logo->setCat(Level::Novice, Mood::Pleased);
    m_ui->who->connectTo(lobby.people(), actions.choosePerson);
    // The page itself takes the focus, so that no button looks selected until the user presses Tab.
    setFocusPolicy(Qt::ClickFocus);
    QWidgetList controls{this, m_ui->goOn, m_ui->seePath};
    for (const Game game : std::views::reverse(allGames)) {
        auto* card = new GameCard(game, this);
        m_ui->cards->addWidget(card, 1);
        controls << card->controls();
        connect(card, &GameCard::playRequested, this, [this, &lobby, game] {
            navigateTo(GameRoute{lobby.play(game, m_careers.knowledge().chapter(Path::Boxes).cat)});
        });
        connect(card, &GameCard::choosePlayersRequested, this,
                [this, &lobby, game] { askForNewGame(*this, lobby, game); });
    }
    setTabOrderOf(controls + QWidgetList{m_ui->history, m_ui->network, m_ui->analyse, m_ui->myClass,
                                         m_ui->resume, m_ui->who});

    bindAction(actions.choosePerson);
    bindAction(actions.analyse, [this] { navigateTo(AnalysisRoute{m_games.lastOrBlankAnalysis()}); });
    connect(&lobby.people(), &People::changed, this, &HomePage::refresh);
    connect(&m_unfinishedGame, &UnfinishedGame::changed, this, &HomePage::showUnfinishedGame);
    connect(&careers, &Careers::changed, this, [this] {
        if (isVisible())
            showNextStep();
    });
    connect(m_ui->goOn, &QPushButton::clicked, this,
            [this, &lobby] { navigateTo(startStepAndGetRoute(nextStepIn(m_careers.knowledge()), lobby)); });
    connect(m_ui->resume, &QPushButton::clicked, this, &HomePage::resumeUnfinishedGame);
    bindButton(m_ui->seePath, actions.path);
    bindButton(m_ui->network, actions.network);
    bindButton(m_ui->myClass, actions.myClass);
    bindButton(m_ui->history, actions.myGames);
    bindButton(m_ui->analyse, actions.analyse);
    showUnfinishedGame();
}

HomePage::~HomePage() = default;

void HomePage::refresh() {
    if (!isVisible()) // The router may show this page only briefly, on the way to another page.
        return;
    m_careers.refresh();
    m_unfinishedGame.refresh();
}

void HomePage::showNextStep() {
    const Knowledge knowledge = m_careers.knowledge();
    const Step& next = nextStepIn(knowledge);
    m_ui->place->setText(tr("Tu camino · capítulo %1").arg(next.chapter->number));
    m_ui->next->setText(next.chapter->title());
    m_ui->chapter->setChapter(*next.chapter, knowledge);
    m_ui->goOn->setText(knowledge.isEmpty() ? tr("Empezar") : tr("Seguir"));
    m_ui->goOn->setAccessibleDescription(next.chapter->title() + ": " + next.title());
}

void HomePage::showUnfinishedGame() {
    const GameEntry* entry = m_unfinishedGame.entry();
    const QString about = entry ? headingOf(*entry) + " · " + resultOf(*entry) : QString();
    m_ui->resume->setVisible(entry != nullptr);
    m_ui->resume->setToolTip(Qt::convertFromPlainText(about));
    m_ui->resume->setAccessibleDescription(about);
}

void HomePage::resumeUnfinishedGame() {
    if (const GameEntry* entry = m_unfinishedGame.entry(); entry && !entry->path.isEmpty())
        emit fileChosen(QString(entry->path));
    else if (const GamePtr last = m_games.lastGame())
        navigateTo(GameRoute{last});
}

void HomePage::retranslate() {
    m_ui->retranslateUi(this);
    showNextStep();
    showUnfinishedGame();
}

// The refresh waits until after the first paint, so that a folder with many games does not delay start-up.
void HomePage::showEvent(QShowEvent* /*event*/) {
    showNextStep();
    QTimer::singleShot(0, this, &HomePage::refresh);
}

} // namespace puntigato
