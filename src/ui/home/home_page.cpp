#include "ui/home/home_page.h"

#include "model/history/history.h"
#include "ui/home/game_card.h"
#include "ui/widgets/tab_order.h"
#include "ui_home_page.h"

#include <QTimer>

#include <ranges>

namespace puntigato {

HomePage::HomePage(const Referee& referee, Autosaver& autosaver, const People& people, Careers& careers,
                   const Lobby& lobby, const Actions& actions, QWidget* parent)
    : Page(actions, parent),
      m_ui(std::make_unique<Ui::HomePage>()),
      m_referee(referee),
      m_autosaver(autosaver),
      m_people(people),
      m_careers(careers) {
    m_ui->setupUi(this);
    m_ui->logo->setCat(Level::Novice, Mood::Pleased);
    m_ui->who->follow(people, actions.choosePerson);
    m_ui->ladder->follow(careers);
    setFocusPolicy(Qt::ClickFocus); // No button looks chosen until the Tab key is used.
    QWidgetList controls{this};
    for (const Game game : std::views::reverse(allGames)) {
        auto* card = new GameCard(lobby.setupOf(game), this);
        m_ui->cards->addWidget(card, 1);
        controls << card->controls();
        connect(&lobby, &Lobby::changed, card,
                [&lobby, card] { card->setSetup(lobby.setupOf(card->game())); });
        connect(card, &GameCard::playRequested, this, &HomePage::playRequested);
        connect(card, &GameCard::pairRequested, this, &HomePage::pairRequested);
        connect(card, &GameCard::optionsRequested, this, &HomePage::optionsRequested);
    }
    chainTabs(controls + m_ui->ladder->findChildren<QWidget*>() +
              QWidgetList{m_ui->resume, m_ui->learn, m_ui->myProgress, m_ui->history, m_ui->analyse,
                          m_ui->sheets, m_ui->network, m_ui->myClass, m_ui->who});
    serve(actions.choosePerson);
    serve(actions.analyse);
    connect(&people, &People::changed, this, [this] {
        offer(std::nullopt);
        if (isVisible())
            refresh();
    });
    connect(m_ui->ladder, &LadderStrip::challenged, this, &HomePage::challenged);
    connect(m_ui->resume, &QPushButton::clicked, this, [this] {
        if (m_offer)
            emit continueRequested(QString(m_offer->path));
    });
    bind(m_ui->learn, actions.course);
    bind(m_ui->myProgress, actions.myProgress);
    bind(m_ui->network, actions.network);
    bind(m_ui->myClass, actions.myClass);
    bind(m_ui->history, actions.myGames);
    bind(m_ui->analyse, actions.analyse);
    bind(m_ui->sheets, actions.printSheets);
    offer(std::nullopt);
}

HomePage::~HomePage() = default;

void HomePage::refresh() {
    m_worker.cancel();
    m_careers.refresh();
    const GameFilter wanted{m_people.roster(), m_people.currentId()};
    const GameEntry present{{}, {}, summarise(m_referee.match())};
    if (m_referee.hasGame() && m_referee.match().isGame() && !m_referee.match().position().isOver() &&
        wanted(present)) {
        offer(present);
        if (present.summary()->personHasMoved)
            return;
    } else if (m_offer && m_offer->path.isEmpty()) {
        offer(std::nullopt);
    }
    m_worker.start([this, wanted](const Worker::Errand& errand) {
        const auto found = gameToContinue(m_autosaver, wanted, errand.stop.get());
        errand.deliver([=, this] {
            const bool presentGameWillDo =
                m_offer && m_offer->path.isEmpty() && !(found && found->summary()->personHasMoved);
            if (!presentGameWillDo)
                offer(found);
        });
    });
}

void HomePage::offer(const std::optional<GameEntry>& entry) {
    m_offer = entry;
    m_ui->resume->setEnabled(entry.has_value());
    m_ui->resumed->setText(entry ? headingOf(*entry) + " · " + resultOf(*entry) : QString());
    m_ui->resume->setAccessibleDescription(m_ui->resumed->text());
}

void HomePage::retranslate() {
    m_ui->retranslateUi(this);
    offer(m_offer);
}

// After the first paint, so that a full folder does not delay the start.
void HomePage::showEvent(QShowEvent* /*event*/) {
    QTimer::singleShot(0, this, &HomePage::refresh);
}

} // namespace puntigato
