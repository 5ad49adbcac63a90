#include "ui/history/my_games_page.h"

#include "people/history/standings.h"
#include "play/players/cats.h"
#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "ui/history/bin_dialog.h"
#include "ui/history/game_delegate.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_my_games_page.h"

#include <QKeyEvent>

namespace puntigato {

namespace {

constexpr auto showsEverybodysGamesSetting = boolSetting("history/everybody", false);

} // namespace

MyGamesPage::MyGamesPage(SavedGames& saved, People& people, Settings& settings, const Actions& actions,
                         QWidget* parent)
    : Page(actions, parent),
      m_ui(std::make_unique<Ui::MyGamesPage>()),
      m_people(people),
      m_settings(settings),
      m_history(saved, filter()) {
    m_ui->setupUi(this);
    m_ui->games->setModel(&m_history);
    m_ui->games->setItemDelegate(new GameDelegate(m_history.entries(), &m_history));
    m_ui->standings->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->standings->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_ui->standings->header()->setStretchLastSection(false);

    connect(&m_history, &History::rowsInserted, this, [this] {
        const QList<GameEntry>& entries = m_history.entries();
        if (!selectedEntry()) {
            const auto last = std::ranges::find(entries, m_lastOpenedPath, &GameEntry::path);
            selectRow(last == entries.end() ? 0 : static_cast<int>(last - entries.begin()));
        }
        refreshControls();
    });
    connect(&m_history, &History::loaded, this, &MyGamesPage::refreshControls);
    connect(m_ui->games->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MyGamesPage::refreshControls);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &MyGamesPage::refreshControls);
    connect(m_ui->games, &QListView::doubleClicked, m_ui->open, &QPushButton::click);
    connect(m_ui->open, &QPushButton::clicked, this, [this] { emitForSelected(&MyGamesPage::fileChosen); });
    connect(m_ui->replay, &QPushButton::clicked, this,
            [this] { emitForSelected(&MyGamesPage::replayChosen); });
    connect(m_ui->remove, &QPushButton::clicked, this, &MyGamesPage::removeSelected);
    connect(m_ui->restore, &QPushButton::clicked, this, &MyGamesPage::restoreRemovedGame);
    connect(m_ui->bin, &QPushButton::clicked, this, [this, &saved] {
        const auto list = [this, &saved] {
            return deletedGames(saved.folder(), filter()) + m_people.deleted();
        };
        connect(openDialog<BinDialog>(list, this), &BinDialog::restored, this, &MyGamesPage::reload);
    });
    m_doubleClickGuard.blockDoubleClicks(*m_ui->remove); // A double click must not delete two games.
    bindAction(
        actions.undoMove, [this] { restoreRemovedGame(); }, [this] { return m_ui->restore->isEnabled(); });
    bindAction(actions.choosePerson);
    bindButton(m_ui->back, actions.back);

    m_ui->everybody->setChecked(settings.get(showsEverybodysGamesSetting));
    connect(m_ui->everybody, &QCheckBox::toggled, this, [this, &settings](bool all) {
        settings.set(showsEverybodysGamesSetting, all);
        reload();
    });
    connect(&people, &People::changed, this, [this] {
        if (isVisible())
            reload();
    });

    static constexpr ChoiceSetting<int, 2> currentTabSetting{"history/tab", {"games", "results"}, 0};
    m_ui->tabs->setCurrentIndex(settings.get(currentTabSetting));
    connect(m_ui->tabs, &QTabWidget::currentChanged, this,
            [&settings](int index) { settings.set(currentTabSetting, index); });
    setTabOrderOf({m_ui->tabs, m_ui->games, m_ui->standings, m_ui->everybody, m_ui->open, m_ui->replay,
                   m_ui->remove, m_ui->restore, m_ui->bin, m_ui->back});
    retranslate();
}

MyGamesPage::~MyGamesPage() = default;

void MyGamesPage::retranslate() {
    m_ui->retranslateUi(this);
    m_ui->standings->setHeaderLabels(
        {tr("Jugador"), tr("Juego"), tr("Contra"), tr("Ganadas"), tr("Empatadas"), tr("Perdidas")});
    m_ui->games->viewport()->update();
    refreshControls();
}

void MyGamesPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous() && std::exchange(m_hasBeenShownBefore, true))
        reload();
}

// This receives the key presses that the list of games has not handled itself.
void MyGamesPage::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_ui->games->hasFocus())
        m_ui->open->click();
    else if (event->matches(QKeySequence::Delete) && !event->isAutoRepeat())
        m_ui->remove->click();
    else
        event->ignore();
}

GameFilter MyGamesPage::filter() const {
    return m_settings.get(showsEverybodysGamesSetting) ? GameFilter()
                                                       : GameFilter{m_people.roster(), m_people.currentId()};
}

void MyGamesPage::reload() {
    m_history.setFilter(filter());
    refreshControls();
}

const GameEntry* MyGamesPage::selectedEntry() const {
    const QModelIndexList rows = m_ui->games->selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &m_history.entries()[rows.first().row()];
}

void MyGamesPage::emitForSelected(void (MyGamesPage::*signal)(const QString&)) {
    m_lastOpenedPath = selectedEntry()->path;
    emit(this->*signal)(QString(m_lastOpenedPath));
}

void MyGamesPage::removeSelected() {
    const int row = m_ui->games->selectionModel()->selectedRows().first().row();
    if (runOrWarn(this, tr("No se pudo borrar la partida."), [&] { m_history.remove(row); }))
        selectRow(std::min(row, m_history.rowCount() - 1));
    refreshControls();
}

void MyGamesPage::restoreRemovedGame() {
    runOrWarn(this, tr("No se pudo recuperar la partida."), [this] { selectRow(m_history.restore()); });
    refreshControls();
}

void MyGamesPage::selectRow(int row) {
    m_ui->games->setCurrentIndex(m_history.index(row));
}

void MyGamesPage::refreshControls() {
    const bool onGames = m_ui->tabs->currentWidget() == m_ui->gamesTab;
    const GameEntry::Summary* game = onGames && selectedEntry() ? selectedEntry()->summary() : nullptr;
    m_ui->open->setText(game && (game->position->isOver() || game->purpose != MatchPurpose::Game)
                            ? tr("Abrir")
                            : tr("Continuar"));
    m_ui->open->setEnabled(game != nullptr);
    m_ui->replay->setEnabled(game != nullptr && game->purpose == MatchPurpose::Game);
    m_ui->remove->setEnabled(onGames && selectedEntry() && !selectedEntry()->unsaved);
    m_ui->restore->setEnabled(onGames && m_history.canRestore());
    for (QWidget* button : {m_ui->open, m_ui->replay, m_ui->remove, m_ui->restore})
        button->setVisible(onGames);
    m_ui->everybody->setVisible(m_people.roster() != Roster());
    setFocusProxy(onGames ? static_cast<QWidget*>(m_ui->games) : m_ui->standings);
    updateEnabledActions();

    const int count = m_history.rowCount();
    if (m_history.isLoading())
        m_ui->status->setText(tr("Leyendo las partidas…"));
    else
        m_ui->status->setText(count > 0 ? tr("%n partida(s)", nullptr, count)
                                        : tr("Todavía no hay partidas. Todas se guardan solas."));
    if (!onGames)
        showStandings();
}

void MyGamesPage::showStandings() {
    m_ui->standings->clear();
    for (const Standing& row : standingsOf(m_history.entries(), m_people.roster())) {
        auto* item = new QTreeWidgetItem(
            m_ui->standings,
            {row.player, titleOf(row.game), row.against ? describe(row.game, *row.against) : tr("personas"),
             QString::number(row.wins), QString::number(row.draws), QString::number(row.losses)});
        for (const int column : {1, 2})
            item->setSizeHint(
                column,
                {fontMetrics().horizontalAdvance(item->text(column)) + 2 * fontMetrics().height(), 0});
        item->setSizeHint(0, {0, fontMetrics().height() * 3 / 2});
        for (int column = 3; column < item->columnCount(); ++column)
            item->setTextAlignment(column, Qt::AlignCenter);
    }
}

} // namespace puntigato
