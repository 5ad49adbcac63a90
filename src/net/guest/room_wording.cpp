#include "net/guest/room_wording.h"

#include "net/protocol/failures.h"
#include "text/lists.h"
#include "text/tr.h"

namespace puntigato::net {

QString describeHoldUp(const Guest& guest) {
    switch (guest.state()) {
    case Guest::State::Joining: return Text::tr("Entrando en la sala…");
    case Guest::State::Reconnecting:
        return Text::tr("Se perdió la conexión con la sala. Sigo intentando: no se pierde nada.");
    case Guest::State::Out: return explain(guest.failure());
    case Guest::State::Connected: break;
    }
    const RoomStatus& status = guest.status();
    if (status.isPaused)
        return Text::tr("La sala está en pausa.");
    if (const auto free = std::ranges::count(status.seats, SeatStatus::Presence::Free, &SeatStatus::presence);
        free > 0)
        return Text::tr("Falta(n) %n jugador(es).", nullptr, static_cast<int>(free));
    if (std::ranges::count(status.seats, SeatStatus::Presence::AtAnotherTable, &SeatStatus::presence) > 0)
        return Text::tr("Tu rival comparte computadora, y juega cuando acabe la otra partida.");
    QStringList away;
    for (const SeatStatus& seat : status.seats)
        if (seat.presence == SeatStatus::Presence::Away)
            away << seat.name.text();
    return away.isEmpty()
               ? QString()
               : Text::tr("Falta(n) %1. Su lugar queda guardado.", nullptr, static_cast<int>(away.size()))
                     .arg(joinWithAnd(away));
}

QString describePendingConsent(const RoomStatus& status) {
    if (!status.pendingConsent)
        return {};
    const auto [action, stage, by] = *status.pendingConsent;
    const bool undoes = action == ConsentAction::Undo;
    const QString name = status.seats[by].name.text();
    switch (stage) {
    case PendingConsent::Stage::Yours:
        return (undoes ? Text::tr("¿Dejas a %1 deshacer su jugada?") : Text::tr("¿Otra partida con %1?"))
            .arg(name);
    case PendingConsent::Stage::Others:
        return undoes ? Text::tr("Esperando el permiso para deshacer…")
                      : Text::tr("Esperando la respuesta para jugar otra…");
    case PendingConsent::Stage::Declined: break;
    }
    return Text::tr("%1 dice que no.").arg(name);
}

QString spacedCode(const QString& code) {
    return code.left(codeLength / 2) + ' ' + code.mid(codeLength / 2);
}

} // namespace puntigato::net
