#include "ui/home/home_page.h"

#include "model/history/history.h"
#include "ui/home/game_card.h"
#include "ui/widgets/tab_order.h"
#include "ui_home_page.h"

#include <QTimer>

#include <ranges>

namespace puntigato {

HomePage::HomePage(const Referee& referee, Autosaver& autosaver, const Actions& actions, QWidget* parent)
    : Page(actions, parent),
      m_ui(std::make_unique<Ui::HomePage>()),
      m_referee(referee),
      m_autosaver(autosaver) {
    m_ui->setupUi(this);
    for (const Game game : std::views::reverse(allGames)) {
        auto* card = new GameCard(game, this);
        m_ui->cards->addWidget(card, 1);
        m_cards << card;
        connect(card, &GameCard::playRequested, this, &HomePage::playRequested);
        connect(card, &GameCard::optionsRequested, this, &HomePage::optionsRequested);
    }
    setFocusPolicy(Qt::ClickFocus); // No button looks chosen until the Tab key is used.
    QWidgetList controls{this};
    for (const GameCard* card : std::as_const(m_cards))
        controls << card->findChildren<QWidget*>();
    chainTabs(controls);
    connect(m_ui->resume, &QPushButton::clicked, this, [this] {
        if (m_offer)
            emit continueRequested(QString(m_offer->path));
    });
    bind(m_ui->learn, actions.course);
    bind(m_ui->history, actions.myGames);
    bind(m_ui->sheets, actions.printSheets);
    offer(std::nullopt);
}

HomePage::~HomePage() = default;

void HomePage::setSetup(Game game, const std::optional<Setup>& setup) {
    for (GameCard* card : std::as_const(m_cards))
        if (card->game() == game)
            card->setSetup(setup);
}

void HomePage::refresh() {
    m_worker.cancel();
    if (m_referee.hasGame() && !m_referee.match().position().isOver()) {
        offer(GameEntry{{}, {}, summarise(m_referee.match())});
        if (summarise(m_referee.match()).personHasMoved)
            return;
    } else if (m_offer && m_offer->path.isEmpty()) {
        offer(std::nullopt);
    }
    m_worker.start([this](const Worker::Errand& errand) {
        const auto found = gameToContinue(m_autosaver, errand.stop.get());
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
