#include "ui/home/home_page.h"

#include "people/history/history.h"
#include "ui/home/game_card.h"
#include "ui/lobby/player_questions.h"
#include "ui/widgets/tab_order.h"
#include "ui_home_page.h"

#include <QTimer>

#include <ranges>

namespace puntigato {

HomePage::HomePage(OpenGames& games, Careers& careers, Lobby& lobby, const Actions& actions, QWidget* parent)
    : Page(actions, parent),
      m_ui(std::make_unique<Ui::HomePage>()),
      m_games(games),
      m_careers(careers),
      m_unfinished(lobby.unfinished()) {
    m_ui->setupUi(this);
    m_ui->logo->setCat(Level::Novice, Mood::Pleased);
    m_ui->who->follow(lobby.people(), actions.choosePerson);
    m_ui->ladder->follow(careers);
    setFocusPolicy(Qt::ClickFocus); // No button looks chosen until the Tab key is used.
    QWidgetList controls{this};
    for (const Game game : std::views::reverse(allGames)) {
        auto* card = new GameCard(lobby.setupOf(game), this);
        m_ui->cards->addWidget(card, 1);
        controls << card->controls();
        connect(&lobby, &Lobby::changed, card,
                [&lobby, card] { card->setSetup(lobby.setupOf(card->game())); });
        connect(card, &GameCard::playRequested, this,
                [this, &lobby, game] { go(GameRoute{lobby.play(game)}); });
        connect(card, &GameCard::pairRequested, this,
                [this, &lobby, game] { askForPair(*this, lobby, game); });
        connect(card, &GameCard::optionsRequested, this,
                [this, &lobby, game] { askForNewGame(*this, lobby, game); });
    }
    chainTabs(controls + m_ui->ladder->findChildren<QWidget*>() +
              QWidgetList{m_ui->resume, m_ui->learn, m_ui->myProgress, m_ui->history, m_ui->analyse,
                          m_ui->sheets, m_ui->network, m_ui->myClass, m_ui->who});
    serve(actions.choosePerson);
    serve(actions.analyse, [this] { go(AnalysisRoute{m_games.lastOrBlankAnalysis()}); });
    connect(&lobby.people(), &People::changed, this, &HomePage::refresh);
    connect(&m_unfinished, &UnfinishedGame::changed, this, &HomePage::showUnfinished);
    connect(m_ui->ladder, &LadderStrip::challenged, this,
            [this, &lobby](Game game, Level rival) { go(GameRoute{lobby.challenge(game, rival)}); });
    connect(m_ui->resume, &QPushButton::clicked, this, &HomePage::resume);
    bind(m_ui->learn, actions.course);
    bind(m_ui->myProgress, actions.myProgress);
    bind(m_ui->network, actions.network);
    bind(m_ui->myClass, actions.myClass);
    bind(m_ui->history, actions.myGames);
    bind(m_ui->analyse, actions.analyse);
    bind(m_ui->sheets, actions.printSheets);
    showUnfinished();
}

HomePage::~HomePage() = default;

void HomePage::refresh() {
    if (!isVisible()) // The router may pass through it on the way to another page.
        return;
    m_careers.refresh();
    m_unfinished.refresh();
}

void HomePage::showUnfinished() {
    const GameEntry* entry = m_unfinished.entry();
    m_ui->resume->setEnabled(entry != nullptr);
    m_ui->resumed->setText(entry ? headingOf(*entry) + " · " + resultOf(*entry) : QString());
    m_ui->resume->setAccessibleDescription(m_ui->resumed->text());
}

void HomePage::resume() {
    if (const GameEntry* entry = m_unfinished.entry(); entry && !entry->path.isEmpty())
        emit fileChosen(QString(entry->path));
    else if (const GamePtr last = m_games.lastGame())
        go(GameRoute{last});
}

void HomePage::retranslate() {
    m_ui->retranslateUi(this);
    showUnfinished();
}

// After the first paint, so that a full folder does not delay the start.
void HomePage::showEvent(QShowEvent* /*event*/) {
    QTimer::singleShot(0, this, &HomePage::refresh);
}

} // namespace puntigato
