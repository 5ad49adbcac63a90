#include "ui/rooms/room_wording.h"

#include "net/protocol/failures.h"
#include "play/referee/phrases.h"
#include "text/lists.h"
#include "text/tr.h"
#include "ui/widgets/dialogs.h"

#include <QListWidget>
#include <QOperatingSystemVersion>
#include <QPointer>

namespace puntigato {

QString firewallAdvice() {
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows
               ? Text::tr(
                     "Si Windows pregunta por la red, un administrador debe permitirla, de todos los tipos. O pide que instalen Puntigato para todas las cuentas.")
               : Text::tr(
                     "Hace falta estar en la misma red, pero no internet. Si hay un cortafuegos (firewall), debe dejar pasar el puerto %1.")
                     .arg(net::defaultRoomPort);
}

QString describeHowToFindRoom(const net::Host& host) {
    constexpr int maxAddressesShown = 3;
    QStringList texts;
    for (const net::Endpoint& endpoint : host.endpoints().mid(0, maxAddressesShown))
        texts << endpoint.text();
    if (texts.isEmpty())
        return net::explainNoNetwork();
    return Text::tr("En la lista de salas es «%1». Si no aparece, su dirección es %2")
        .arg(host.room().publicInfo.title(), joinWithOr(texts));
}

QString describeComputer(const net::ClassHost& room, int memberNumber) {
    QStringList names;
    for (const QString& pupil : room.host().room().members.value(memberNumber).people)
        names << room.group().nameOf(pupil);
    const QString text =
        Text::tr("Computadora %1: %2")
            .arg(QString::number(memberNumber), names.isEmpty() ? Text::tr("nadie aún") : joinWithAnd(names));
    return room.host().isConnected(memberNumber) ? text : Text::tr("%1 (sin conexión)").arg(text);
}

QString describeTable(const net::ClassHost& room, int tableNumber) {
    const Match& match = room.host().gameAt(tableNumber)->currentMatch();
    const QString number = QString::number(tableNumber);
    if (const QStringList missing = room.tournaments().pupilsMissingAt(tableNumber); !missing.isEmpty())
        return missing.size() == 1 ? Text::tr("Mesa %1: falta %2").arg(number, missing.first())
                                   : Text::tr("Mesa %1: faltan los dos").arg(number);
    if (room.tournaments().waitsForAnotherTable(tableNumber))
        return Text::tr("Mesa %1: espera su turno").arg(number);
    const Position& position = match.position();
    return describeScores(match.setup, position).isEmpty()
               ? Text::tr("Mesa %1").arg(number)
               : Text::tr("Mesa %1: %2 a %3").arg(number).arg(position.score(0)).arg(position.score(1));
}

void setRowTexts(QListWidget& list, const QStringList& rows) {
    while (list.count() > rows.size())
        delete list.takeItem(list.count() - 1);
    for (int row = 0; row < rows.size(); ++row) {
        if (row < list.count())
            list.item(row)->setText(rows[row]);
        else
            list.addItem(rows[row]);
    }
}

void confirmRemoval(QWidget& parent, net::Host& host, int memberNumber, const QString& memberDescription) {
    confirm(&parent,
            memberDescription + "\n\n" +
                Text::tr("¿Sacar esa computadora? No podrá volver hasta que cierres la sala."),
            Text::tr("Sacar"), [room = QPointer(&host), memberNumber] {
                if (room)
                    room->remove(memberNumber);
            });
}

} // namespace puntigato
