#include "ui/rooms/wall_page.h"

#include "net/guest/news.h"
#include "play/referee/phrases.h"
#include "text/lists.h"
#include "ui/rooms/computers_dialog.h"
#include "ui/rooms/room_wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/tab_order.h"
#include "ui_wall_page.h"

namespace puntigato {

WallPage::WallPage(net::TeacherRole& role, OpenGames& games, const Actions& actions, QWidget* parent)
    : Page(actions, parent), m_ui(std::make_unique<Ui::WallPage>()), m_room(role.room()) {
    m_ui->setupUi(this);
    setFocusPolicy(Qt::ClickFocus);
    serveAnalysis(games, [this] { return m_exhibit.has_value(); });
    bind(m_ui->analyse, actions.analyse);
    connect(&role, &net::RoomRole::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    for (const auto signal : {&Wall::clicked, &Wall::activated})
        connect(m_ui->wall, signal, this,
                [this](const QModelIndex& index) { enlarge(m_places.value(index.row())); });
    connect(m_ui->allBoards, &QPushButton::clicked, this, [this] { enlarge(std::nullopt); });
    bind(m_ui->back, actions.back);
    connect(m_ui->pauseAll, &QPushButton::clicked, this, [this](bool paused) {
        m_room.host().setPaused(paused);
        refresh();
    });
    connect(m_ui->computers, &QPushButton::clicked, this,
            [this] { openDialog<ComputersDialog>(m_room, this); });
    chainTabs(
        {this, m_ui->wall, m_ui->analyse, m_ui->allBoards, m_ui->pauseAll, m_ui->computers, m_ui->back});
}

WallPage::~WallPage() = default;

bool WallPage::closeDetail() {
    const bool wasEnlarged = m_enlarged.has_value();
    if (wasEnlarged)
        enlarge(std::nullopt);
    return wasEnlarged;
}

void WallPage::retranslate() {
    m_ui->retranslateUi(this);
    m_ui->firewall->setText(firewallNote());
    refresh();
}

void WallPage::refresh() {
    const net::Host& host = m_room.host();
    const bool hadExhibit = std::exchange(m_exhibit, std::nullopt).has_value();
    QList<Wall::Tile> tiles;
    m_places.clear();
    for (const net::ClassHost::Desk& desk : m_room.desks()) {
        m_places << Place(desk.table, desk.table ? 0 : desk.members.first());
        tiles << tileOf(desk);
        if (m_places.last() == m_enlarged && desk.match)
            m_exhibit = {*desk.match, tiles.last().lastTurn};
    }
    m_ui->wall->setTiles(tiles);
    const auto large = m_enlarged ? m_places.indexOf(*m_enlarged) : -1;
    const bool isLarge = large >= 0;
    if (!isLarge)
        m_enlarged.reset();
    const QString code = net::spacedCode(host.room().code);
    m_ui->headline->setText(isLarge ? listOfAll(tiles[large].names) : tr("Código %1").arg(code));
    QStringList notes{isLarge ? tiles[large].caption : addressesOf(host)};
    if (m_exhibit && !m_exhibit->match.position().isOver())
        notes << captionOf(m_exhibit->match.setup, m_exhibit->match.position());
    m_ui->note->setText(notes.join(" · "));
    m_ui->roomCode->setText(code);
    m_ui->enlarged->setMatch(m_exhibit ? std::optional(m_exhibit->match) : std::nullopt,
                             isLarge ? tiles[large].lastTurn : std::vector<Move>());
    m_ui->pauseAll->setChecked(host.isPaused());
    m_ui->pauseAll->setText(host.isPaused() ? tr("Seguir") : tr("Pausar a todos"));
    // The code stays large for as long as there is no board to watch.
    m_ui->invitation->setVisible(!isLarge && std::ranges::none_of(tiles, [](const Wall::Tile& tile) {
        return tile.setup.has_value();
    }));
    m_ui->firewall->setVisible(tiles.isEmpty());
    m_ui->wall->setVisible(!isLarge && !tiles.isEmpty());
    for (QWidget* part : QWidgetList{m_ui->enlarged, m_ui->analyse, m_ui->allBoards})
        part->setVisible(isLarge);
    for (QWidget* part : {m_ui->computers, m_ui->back})
        part->setVisible(!isLarge);
    setAccessibleName(m_ui->headline->text());
    enableActions();
    if (hadExhibit || m_exhibit)
        emit exhibitChanged();
}

Wall::Tile WallPage::tileOf(const net::ClassHost::Desk& desk) const {
    const net::Host& host = m_room.host();
    const QStringList pupils = desk.table ? QStringList() : host.room().members[desk.members.first()].people;
    QStringList names;
    for (const QString& pupil : pupils)
        names << m_room.group().nameOf(pupil);
    Wall::Tile tile{names, tr("Computadora %1").arg(desk.members.value(0))};
    if (names.isEmpty())
        tile.names << tr("Nadie aún");
    if (const Match* match = desk.match) {
        tile.setup = match->setup;
        tile.position = match->record.position();
        tile.lastTurn = match->record.movesOfTurnEndingAt(match->record.ply());
    }
    if (desk.table && tile.setup) {
        const Setup& setup = *tile.setup;
        const auto outcome = tile.position->outcome();
        tile.names = QStringList{setup.players.first().name.text(), setup.players.last().name.text()};
        tile.caption = outcome ? verdict(setup, *outcome) : describeTable(m_room, *desk.table);
        tile.isAlert = !outcome && !m_room.missingAt(*desk.table).isEmpty();
    } else if (!host.isConnected(desk.members.value(0))) {
        tile.caption = tr("Sin conexión");
        tile.isAlert = true;
    }
    return tile;
}

void WallPage::enlarge(std::optional<Place> place) {
    m_enlarged = place;
    refresh();
    focusIfShown(m_enlarged ? static_cast<QWidget&>(*m_ui->allBoards) : *m_ui->wall);
}

} // namespace puntigato
