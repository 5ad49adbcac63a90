#include "ui/rooms/network_page.h"

#include "net/protocol/failures.h"
#include "play/players/cats.h"
#include "session/options/options.h"
#include "text/problem.h"
#include "ui/access/announce.h"
#include "ui/rooms/room_wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/tab_order.h"
#include "ui_network_page.h"

#include <QShowEvent>

namespace puntigato {
namespace {

/// Replaces the combo box's items without emitting signals. The box keeps its current index, or selects its
/// last item if the new list is too short for that index.
void replaceComboBoxItems(QComboBox& box, const QStringList& items) {
    const QSignalBlocker quiet(box);
    const int last = std::max(box.currentIndex(), 0);
    box.clear();
    box.addItems(items);
    box.setCurrentIndex(std::min(last, box.count() - 1));
    box.setEnabled(items.size() > 1);
}

} // namespace

NetworkPage::NetworkPage(net::Rooms& rooms, const Lobby& lobby, const Preferences& preferences,
                         const Actions& actions, QWidget* parent)
    : Page(actions, parent),
      m_ui(std::make_unique<Ui::NetworkPage>()),
      m_rooms(rooms),
      m_people(lobby.people()),
      m_lobby(lobby),
      m_preferences(preferences) {
    m_ui->setupUi(this);
    m_ui->joinFault->hide();
    setFocusProxy(m_ui->code);
    bindButton(m_ui->back, actions.back);
    connect(m_ui->nearby, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && row < m_nearbyRooms.size())
            m_ui->address->setText(m_nearbyRooms[row].where.text());
    });
    connect(m_ui->nearby, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        m_ui->address->setText(m_nearbyRooms[index.row()].where.text());
        m_ui->code->setFocus();
        m_ui->code->selectAll();
        m_ui->joinFault->hide();
        showRooms();
    });
    for (const QLineEdit* field : {m_ui->address, m_ui->code})
        connect(field, &QLineEdit::returnPressed, this, &NetworkPage::join);
    for (const QComboBox* box : {m_ui->field, m_ui->guests, m_ui->machines})
        connect(box, &QComboBox::currentIndexChanged, this, &NetworkPage::fillSeatChoices);
    connect(m_ui->join, &QPushButton::clicked, this, &NetworkPage::join);
    connect(m_ui->openRoom, &QPushButton::clicked, this, &NetworkPage::openNewRoom);
    connect(m_ui->reopen, &QPushButton::clicked, this, &NetworkPage::reopenRoom);
    connect(&rooms, &net::Rooms::changed, this, &NetworkPage::updateJoinButton);
    setTabOrderOf({m_ui->name, m_ui->nearby, m_ui->address, m_ui->code, m_ui->watch, m_ui->join, m_ui->field,
                   m_ui->guests, m_ui->machines, m_ui->level, m_ui->hints, m_ui->reopen, m_ui->openRoom,
                   m_ui->back});
}

NetworkPage::~NetworkPage() = default;

void NetworkPage::showFailure(net::Failure failure) {
    const bool mayWatch = failure == net::Failure::Full && !m_ui->watch->isChecked();
    m_ui->joinFault->setText(explain(failure) +
                             (mayWatch ? ' ' + tr("Marca «Solo mirar» para ver la partida.") : QString()));
    m_ui->joinFault->show();
    showRooms();
    focusIfShown(*m_ui->code);
    m_ui->code->selectAll();
    announce(*this, m_ui->joinFault->text());
}

void NetworkPage::retranslate() {
    m_ui->retranslateUi(this);
    m_ui->firewall->setText(firewallAdvice());
    m_ui->reopen->setVisible(!m_previousRoomTitle.isEmpty());
    m_ui->reopen->setText(tr("Reabrir la sala anterior"));
    m_ui->reopen->setAccessibleDescription(m_previousRoomTitle);
    m_ui->joinFault->hide();
    fillBoardChoices();
    showRooms();
    updateJoinButton();
}

void NetworkPage::showEvent(QShowEvent* event) {
    connect(&m_roomFinder.emplace(m_rooms.listen()), &net::RoomFinder::changed, this,
            &NetworkPage::showRooms);
    if (event->spontaneous())
        return;
    const auto kept = m_rooms.roomToReopen();
    m_previousRoomTitle = kept ? kept->room().title : QString();
    if (const Person* person = m_people.current();
        std::exchange(m_prefilledPersonId, m_people.currentId()) != m_people.currentId())
        m_ui->name->setText(person ? person->name : QString());
    const auto ticket = net::RejoinTicket::load(m_rooms.store());
    m_ui->address->setText(ticket ? ticket->room.where.text() : QString());
    m_ui->code->setText(ticket ? ticket->hello.code : QString());
    m_ui->code->selectAll(); // Typing then replaces the old code.
    if (ticket && !ticket->hello.name.isDefault())
        m_ui->name->setText(ticket->hello.name.text());
    retranslate();
}

void NetworkPage::hideEvent(QHideEvent* /*event*/) {
    m_roomFinder.reset();
}

// The list offers the same games and board sizes as a tournament does. Two more sizes for Puntito are added
// if they are missing: the default size, and the size that is now chosen for Puntito on the home page.
void NetworkPage::fillBoardChoices() {
    m_boardChoices = tournamentChoices();
    for (const BoardSize board : {m_lobby.setupOf(mainGame).board, rulesOf(mainGame).defaultBoard})
        if (std::ranges::none_of(m_boardChoices, [&](const GameAndBoard& field) {
                return field.game == mainGame && field.board == board;
            }))
            m_boardChoices.insert(std::ranges::count(m_boardChoices, mainGame, &GameAndBoard::game),
                                  {mainGame, board});
    QStringList titles;
    for (const GameAndBoard& field : std::as_const(m_boardChoices))
        titles << field.title();
    replaceComboBoxItems(*m_ui->field, titles);
    fillSeatChoices();
}

void NetworkPage::fillSeatChoices() {
    const auto numbers = [](int from, int to) {
        QStringList texts;
        for (int number = from; number <= to; ++number)
            texts << QString::number(number);
        return texts;
    };
    const Game game = m_boardChoices.at(m_ui->field->currentIndex()).game;
    const int others = rulesOf(game).seats.max - 1;
    replaceComboBoxItems(*m_ui->guests, numbers(1, others));
    replaceComboBoxItems(*m_ui->machines, numbers(0, others - 1 - m_ui->guests->currentIndex()));
    QStringList cats;
    for (const Level level : levelsOf(game))
        cats << catName(level);
    replaceComboBoxItems(*m_ui->level, cats);
    m_ui->level->setEnabled(m_ui->machines->currentIndex() > 0);
}

void NetworkPage::showRooms() {
    const QList<net::DiscoveredRoom> before =
        std::exchange(m_nearbyRooms, m_roomFinder ? m_roomFinder->rooms() : QList<net::DiscoveredRoom>());
    const auto typed = [this](const net::DiscoveredRoom& room) {
        return room.where.text() == m_ui->address->text();
    };
    const auto titleOfRoom = [](const net::DiscoveredRoom& room) { return room.publicInfo.title(); };
    QStringList titles;
    for (const net::DiscoveredRoom& room : std::as_const(m_nearbyRooms))
        titles << (std::ranges::count(m_nearbyRooms, room.publicInfo.title(), titleOfRoom) > 1
                       ? room.publicInfo.title() + " · " + room.where.text()
                       : room.publicInfo.title());
    if (m_ui->address->text().isEmpty() && m_nearbyRooms.size() == 1)
        m_ui->address->setText(m_nearbyRooms.first().where.text());
    const QSignalBlocker quiet(m_ui->nearby);
    setRowTexts(*m_ui->nearby, titles);
    const auto chosen = std::ranges::find_if(m_nearbyRooms, typed);
    m_ui->nearby->setCurrentRow(
        chosen == m_nearbyRooms.end() ? -1 : static_cast<int>(chosen - m_nearbyRooms.begin()));
    const QString ifNone = m_roomFinder && m_roomFinder->hasSearchedLongEnough() ? net::explainNoRoomsFound()
                                                                                 : tr("Buscando salas…");
    m_ui->search->setText(m_nearbyRooms.isEmpty() ? ifNone : tr("Elige la sala y escribe su código."));
    m_ui->search->setVisible(m_ui->joinFault->isHidden());
    if (m_nearbyRooms.size() > before.size())
        announce(*this, tr("Sala cercana: %1").arg(m_nearbyRooms.last().publicInfo.title()));
}

void NetworkPage::updateJoinButton() {
    m_ui->join->setEnabled(!m_rooms.role());
    m_ui->join->setText(m_rooms.role() ? tr("Entrando…") : tr("Entrar"));
}

Player NetworkPage::localPlayer() const {
    const QString typed = m_ui->name->text().trimmed();
    const Name name = typed.isEmpty() ? Name(Name::Default::Person) : Name(typed);
    if (const auto fault = name.fault())
        throw Problem(*fault);
    const Person* person = m_people.roster().named(typed);
    return {name, person ? person->player().colour : swatches().first(), std::nullopt};
}

void NetworkPage::join() {
    m_ui->joinFault->hide();
    try {
        if (m_ui->address->text().trimmed().isEmpty())
            throw Problem(tr("Elige una sala de la lista, o escribe su dirección."));
        const net::Endpoint room = net::readEndpoint(m_ui->address->text());
        const Player player = localPlayer();
        net::Hello hello = net::makeHello(m_rooms.store(), net::readCode(m_ui->code->text()));
        hello.name = player.name;
        hello.colour = player.colour;
        hello.role = m_ui->watch->isChecked() ? net::Participation::Spectator : net::Participation::Player;
        m_rooms.join(room, hello);
    } catch (const Problem& problem) {
        m_ui->joinFault->setText(problem.message());
        m_ui->joinFault->show();
        announce(*this, problem.message());
    }
    showRooms();
}

void NetworkPage::openNewRoom() {
    runOrWarn(this, tr("No se pudo abrir la sala."), [this] {
        const auto [game, board] = m_boardChoices.at(m_ui->field->currentIndex());
        Setup setup{game, board, {localPlayer()}};
        while (setup.seats() <= m_ui->machines->currentIndex())
            setup.players << Player{Name(Name::Default::Machine), firstFreeSwatch(coloursOf(setup.players)),
                                    levelsOf(game)[m_ui->level->currentIndex()]};
        m_rooms.open(
            net::makeFirstGameOfRoom(setup, m_ui->guests->currentIndex() + 1,
                                     m_ui->hints->isChecked() ? std::set<Help>() : std::set{Help::Hint},
                                     Random(unpredictableSeed())),
            m_preferences.pace());
    });
}

void NetworkPage::reopenRoom() {
    runOrWarn(this, tr("No se pudo abrir la sala."), [this] {
        const auto kept = m_rooms.roomToReopen();
        if (!kept)
            throw Problem(tr("Esa sala ya está abierta en otra ventana de Puntigato."));
        m_rooms.reopen(*kept, m_preferences.pace());
    });
}

} // namespace puntigato
