#include "ui/rooms/room_bar.h"

#include "net/guest/room_wording.h"
#include "play/referee/phrases.h"
#include "ui/access/announce.h"
#include "ui/theme/theme.h"
#include "ui_room_bar.h"

namespace puntigato {

RoomBar::RoomBar(net::Rooms& rooms, QWidget* parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::RoomBar>()), m_rooms(rooms) {
    m_ui->setupUi(this);
    setObjectName("roomBar");
    m_ui->link->setWordWrap(true);
    for (const auto& [button, agrees] : {std::pair(m_ui->agree, true), {m_ui->decline, false}})
        connect(button, &QPushButton::clicked, this,
                [this, agrees = agrees] { m_rooms.role<net::PlayingRole>()->mirror().answer(agrees); });
    connect(m_ui->askClass, &QPushButton::clicked, this, &RoomBar::pollRequested);
    connect(m_ui->goTo, &QPushButton::clicked, this, [this] { emit destinationChosen(m_destination); });
    connect(m_ui->leave, &QPushButton::clicked, this, &RoomBar::leaveRequested);
}

RoomBar::~RoomBar() = default;

void RoomBar::setButtons(Destination destination, bool mayStartPoll) {
    m_destination = destination;
    m_mayStartPoll = mayStartPoll;
    refresh();
}

void RoomBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QFrame::changeEvent(event);
}

void RoomBar::refresh() {
    using Stage = net::PendingConsent::Stage;
    const net::RoomRole* role = m_rooms.role();
    if (!role)
        return;
    const auto* playing = m_rooms.role<net::PlayingRole>();
    const bool isLinked = role->isConnected();
    const net::RoomStatus status = playing && isLinked ? playing->guest().status() : net::RoomStatus();
    const auto& asked = status.pendingConsent;
    const bool awaitsYou = asked && asked->stage == Stage::Yours;
    const QString trouble = role->holdUpMessage();
    const QString news =
        asked && (awaitsYou || trouble.isEmpty()) ? net::describePendingConsent(status) : trouble;
    const Theme& theme = currentTheme();
    const QColor whileLinked = trouble.isEmpty() ? theme.good : theme.highlighter;
    m_ui->link->setText(news.isEmpty() ? statusText(*role) : news);
    m_ui->link->setDotColour(rgbOf(isLinked ? whileLinked : theme.alert));
    setStyleRole(*m_ui->link, news.isEmpty() ? "" : "strong");
    if (std::exchange(m_lastAnnouncedText, news) != news)
        announce(*this, m_ui->link->text());

    m_ui->agree->setVisible(awaitsYou);
    m_ui->decline->setVisible(asked && asked->stage != Stage::Declined);
    m_ui->decline->setText(awaitsYou ? tr("No") : tr("Cancelar"));
    m_ui->askClass->setVisible(m_mayStartPoll);
    m_ui->goTo->setVisible(m_destination != Destination::None && !awaitsYou);
    const QString ifNotGame =
        m_destination == Destination::ToPoll ? tr("Ver la pregunta") : tr("Ver la sala");
    const QString ifGame =
        playing && playing->mirror().isShown() ? tr("Volver a la partida") : tr("Ir a la partida");
    m_ui->goTo->setText(m_destination == Destination::ToGame ? ifGame : ifNotGame);
    m_ui->leave->setVisible(!awaitsYou && !m_rooms.isInClassRoom());
    m_ui->leave->setText(role->isHost() ? tr("Cerrar la sala") : tr("Salir de la sala"));
}

QString RoomBar::statusText(const net::RoomRole& role) const {
    const auto* playing = m_rooms.role<net::PlayingRole>();
    const Match* game = playing && m_destination == Destination::ToGame ? playing->mirror().game() : nullptr;
    const bool isYourTurn =
        game && !game->position().isOver() && playing->mirror().isHere(game->position().turn());
    return isYourTurn ? yourTurnPrompt(game->mover()) + " · " + role.summary() : role.summary();
}

} // namespace puntigato
