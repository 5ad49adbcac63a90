#include "ui/rooms/wall_view.h"

#include "net/guest/room_wording.h"
#include "play/referee/phrases.h"
#include "text/lists.h"
#include "ui/rooms/computers_dialog.h"
#include "ui/rooms/room_wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"
#include "ui_wall_view.h"

namespace puntigato {

WallView::WallView(net::TeacherRole& role, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::WallView>()), m_room(role.room()) {
    m_ui->setupUi(this);
    bindButton(m_ui->analyse, actions.analyse);
    connect(&role, &net::RoomRole::changed, this, [this] {
        if (isVisible())
            refreshTiles();
    });
    for (const auto signal : {&Wall::clicked, &Wall::activated})
        connect(m_ui->wall, signal, this,
                [this](const QModelIndex& index) { setEnlargedTile(m_tileIds.value(index.row())); });
    connect(m_ui->allBoards, &QPushButton::clicked, this, &WallView::showWholeWall);
    connect(m_ui->pauseAll, &QPushButton::clicked, this, [this](bool paused) {
        m_room.host().setPaused(paused);
        refreshTiles();
    });
    connect(m_ui->computers, &QPushButton::clicked, this,
            [this] { openDialog<ComputersDialog>(m_room, this); });
}

WallView::~WallView() = default;

void WallView::refresh() {
    m_ui->retranslateUi(this);
    m_ui->firewall->setText(firewallAdvice());
    refreshTiles();
}

QWidgetList WallView::controls() const {
    return {m_ui->wall, m_ui->analyse, m_ui->allBoards, m_ui->pauseAll, m_ui->computers};
}

void WallView::refreshTiles() {
    const net::Host& host = m_room.host();
    const bool hadExhibit = std::exchange(m_exhibit, std::nullopt).has_value();
    QList<Wall::Tile> tiles;
    m_tileIds.clear();
    for (const net::ClassHost::WallBoard& wallBoard : m_room.wallBoards()) {
        m_tileIds << TileId(wallBoard.table, wallBoard.table ? 0 : wallBoard.members.first());
        Wall::Tile& tile = tiles.emplace_back(wallBoard.table ? tileOfTable(wallBoard)
                                                              : tileOfComputer(wallBoard.members.first()));
        if (!wallBoard.match)
            continue;
        tile.setup = wallBoard.match->setup;
        tile.position = wallBoard.match->record.position();
        tile.lastTurn = wallBoard.match->record.movesOfTurnEndingAt(wallBoard.match->record.ply());
        if (m_tileIds.last() == m_enlargedTileId)
            m_exhibit = {*wallBoard.match, tile.lastTurn};
    }
    m_ui->wall->setTiles(tiles);
    const auto large = m_enlargedTileId ? m_tileIds.indexOf(*m_enlargedTileId) : -1;
    const bool isLarge = large >= 0;
    const bool wasDropped = !isLarge && std::exchange(m_enlargedTileId, std::nullopt).has_value();

    const QString code = net::spacedCode(host.room().code);
    QStringList notes;
    if (isLarge)
        notes << joinWithAnd(tiles[large].names);
    if (m_exhibit && !m_exhibit->match.position().isOver())
        notes << captionOf(m_exhibit->match.setup, m_exhibit->match.position());
    m_ui->wallNote->setText(notes.join(" · "));
    m_ui->roomCode->setText(code);
    m_ui->roomAddress->setText(describeHowToFindRoom(host));
    m_ui->enlarged->setMatch(m_exhibit ? std::optional(m_exhibit->match) : std::nullopt,
                             isLarge ? tiles[large].lastTurn : std::vector<Move>());
    m_ui->pauseAll->setChecked(host.isPaused());
    m_ui->pauseAll->setText(host.isPaused() ? tr("Seguir") : tr("Pausar a todos"));

    // The room's code is shown in large type until there is a board to watch.
    m_ui->invitation->setVisible(!isLarge && std::ranges::none_of(tiles, [](const Wall::Tile& tile) {
        return tile.setup.has_value();
    }));
    m_ui->howTo->setVisible(tiles.isEmpty());
    m_ui->firewall->setVisible(tiles.isEmpty());
    m_ui->wall->setVisible(!isLarge && !tiles.isEmpty());
    for (QWidget* part : QWidgetList{m_ui->enlarged, m_ui->analyse, m_ui->allBoards})
        part->setVisible(isLarge);
    m_ui->computers->setVisible(!isLarge);
    if (hadExhibit || m_exhibit || wasDropped)
        emit exhibitChanged();
}

Wall::Tile WallView::tileOfTable(const net::ClassHost::WallBoard& wallBoard) const {
    const Setup& setup = wallBoard.match->setup;
    const auto outcome = wallBoard.match->position().outcome();
    const int table = wallBoard.table.value_or(0);
    return {{setup.players.first().name.text(), setup.players.last().name.text()},
            outcome ? describeOutcome(setup, *outcome) : describeTable(m_room, table),
            !outcome && !m_room.tournaments().pupilsMissingAt(table).isEmpty()};
}

Wall::Tile WallView::tileOfComputer(int memberNumber) const {
    const net::Member computer = m_room.host().room().members.value(memberNumber);
    const net::ClassHost::Progress progress = m_room.progressOf(memberNumber);
    Wall::Tile tile{{}, m_room.activityOf(memberNumber)};
    for (const QString& pupil : computer.people)
        tile.names << m_room.group().nameOf(pupil);
    if (tile.names.isEmpty())
        tile.names << tr("Computadora %1").arg(memberNumber);
    tile.computerNumber = memberNumber;
    tile.taskCount = static_cast<int>(progress.tasks.size());
    tile.doneTaskCount = static_cast<int>(progress.done.size());
    if (!m_room.host().isConnected(memberNumber)) {
        tile.isDisconnected = true;
        tile.caption = computer.roomOpeningsMissed > 0 ? tr("Aún no entra") : tr("Se desconectó");
    } else if (computer.people.isEmpty()) {
        tile.caption = tr("Nadie aún");
    } else if (tile.taskCount > 0 && tile.doneTaskCount == tile.taskCount) {
        tile.caption = tr("Todo hecho");
    } else if (progress.areStuck) {
        tile.needsAttention = true;
        tile.remark = tr("Necesita ayuda");
    }
    return tile;
}

void WallView::setEnlargedTile(std::optional<TileId> tileId) {
    m_enlargedTileId = tileId;
    refreshTiles();
    emit exhibitChanged();
    focusIfShown(m_enlargedTileId ? static_cast<QWidget&>(*m_ui->allBoards) : *m_ui->wall);
}

} // namespace puntigato
