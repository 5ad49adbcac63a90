#include "ui/rooms/room_page.h"

#include "net/guest/room_wording.h"
#include "ui/rooms/room_wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/tab_order.h"
#include "ui_room_page.h"

#include <QPainter>

namespace puntigato {
namespace {

QString describeSeat(const net::SeatStatus& seat) {
    using enum net::SeatStatus::Presence;
    switch (seat.presence) {
    case Free: return RoomPage::tr("Lugar libre: esperando a alguien…");
    case Away: return RoomPage::tr("%1 (sin conexión)").arg(seat.name.text());
    case Yours: return RoomPage::tr("%1 (tú)").arg(seat.name.text());
    case Machine: return RoomPage::tr("%1 (máquina)").arg(seat.name.text());
    case Here:
    case AtAnotherTable: break;
    }
    return seat.name.text();
}

/// An icon of a dot in this colour, or of an empty circle if there is no colour.
QIcon makeDotIcon(std::optional<Rgb> colour) {
    QPixmap dot(64, 64);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(currentTheme().muted, 3));
    painter.setBrush(colour ? QBrush(currentTheme().pen(*colour).fill) : QBrush());
    painter.drawEllipse(dot.rect().adjusted(6, 6, -6, -6));
    painter.end();
    QIcon icon(dot);
    icon.addPixmap(dot, QIcon::Selected);
    return icon;
}

} // namespace

RoomPage::RoomPage(net::PlayingRole& role, const Actions& actions, QWidget* parent)
    : Page(actions, parent), m_ui(std::make_unique<Ui::RoomPage>()), m_role(role) {
    if (const auto* hosting = qobject_cast<net::HostRole*>(&role))
        m_host = &hosting->host();
    m_ui->setupUi(this);
    setFocusPolicy(Qt::ClickFocus);
    connect(&role, &net::RoomRole::changed, this, &RoomPage::refresh);
    connect(m_ui->toGame, &QPushButton::clicked, &role, &net::PlayingRole::showGame);
    bindButton(m_ui->back, actions.back);
    connect(m_ui->members, &QListWidget::currentRowChanged, this, &RoomPage::enableRemoveButton);
    connect(m_ui->lock, &QCheckBox::clicked, this, [this](bool locked) { m_host->setLocked(locked); });
    connect(m_ui->remove, &QPushButton::clicked, this, [this] {
        if (const auto member = m_removableMemberByRow.value(m_ui->members->currentRow()))
            confirmRemoval(*this, *m_host, *member, m_ui->members->currentItem()->text());
    });
    setTabOrderOf({this, m_ui->members, m_ui->lock, m_ui->remove, m_ui->toGame, m_ui->back});
}

RoomPage::~RoomPage() = default;

void RoomPage::refresh() {
    if (!isVisible())
        return;
    m_ui->retranslateUi(this);
    const QString title = m_host ? m_host->room().title : m_role.guest().status().title;
    m_ui->headline->setText(title.isEmpty() ? tr("Jugar en red") : tr("Sala «%1»").arg(title));
    m_ui->toGame->setVisible(m_role.mirror().game() != nullptr);
    for (QWidget* part : QWidgetList{m_ui->invitation, m_ui->lock, m_ui->remove})
        part->setVisible(m_host != nullptr);
    if (m_host) {
        m_ui->roomCode->setText(net::spacedCode(m_host->room().code));
        m_ui->roomAddress->setText(describeHowToFindRoom(*m_host));
        m_ui->lock->setChecked(m_host->room().isLocked);
    }
    setAccessibleName(m_host ? tr("%1. Código: %2").arg(title, m_ui->roomCode->text()) : title);
    showMembers();
    enableRemoveButton();
}

void RoomPage::showMembers() {
    const net::HostedGame* game = m_host ? m_host->gameAt(net::Host::onlyTable) : nullptr;
    const QList<net::SeatStatus> seats = m_role.guest().status().seats;
    QStringList rows;
    m_removableMemberByRow.clear();
    for (const net::SeatStatus& seat : seats) {
        const net::Member* member =
            game ? m_host->memberOfPlayer(game->currentMatch().setup.players[rows.size()].person) : nullptr;
        m_removableMemberByRow << (member && member->number != net::Host::self ? std::optional(member->number)
                                                                               : std::nullopt);
        rows << describeSeat(seat);
    }
    for (const net::Member& member : m_host ? m_host->room().members.values() : QList<net::Member>()) {
        if (member.people.isEmpty() && m_host->isConnected(member.number)) {
            m_removableMemberByRow << member.number;
            rows << (member.name.isDefault() ? tr("Alguien que solo mira")
                                             : tr("%1 (solo mira)").arg(member.name.text()));
        }
    }
    setRowTexts(*m_ui->members, rows);
    m_ui->members->setIconSize(QSize(1, 1) * fontMetrics().height());
    for (int row = 0; row < rows.size(); ++row) {
        const bool isTaken = row < seats.size() && seats[row].presence != net::SeatStatus::Presence::Free;
        m_ui->members->item(row)->setIcon(
            makeDotIcon(isTaken ? std::optional(seats[row].colour.rgb) : std::nullopt));
    }
}

void RoomPage::enableRemoveButton() {
    m_ui->remove->setEnabled(m_removableMemberByRow.value(m_ui->members->currentRow()).has_value());
}

} // namespace puntigato
