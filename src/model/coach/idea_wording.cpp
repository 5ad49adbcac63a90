#include "model/coach/wording.h"
#include "model/play/phrases.h"
#include "model/text/lists.h"
#include "model/text/tr.h"

namespace puntigato {
namespace {

using namespace coach;

QString howToLeave(const Reason& reason) {
    const auto all = static_cast<int>(reason.places.size());
    const auto left = static_cast<int>(reason.spared.size());
    QString what = Text::tr("No cierres estos %1 cuadrados: déjaselos a tu rival.").arg(left);
    if (all > left)
        what = (reason.idea == Idea::LeaveTwo && reason.shape == Shape::Chain
                    ? Text::tr("Hay una cadena de %1: toma %2 y deja %3.")
                    : Text::tr("Puedes cerrar %1 cuadrados: toma %2 y deja %3."))
                   .arg(all)
                   .arg(all - left)
                   .arg(left);
    return what + ' ' +
           Text::tr("Si tu rival los cierra, tiene que trazar otra línea. Así conservas el control.");
}

QString sentenceOf(const Hint& hint) {
    const Reason& reason = hint.reason;
    const auto size = static_cast<int>(reason.places.size());
    const bool proved = hint.footing == Footing::Proof;
    switch (reason.idea) {
    case Idea::Win: return Text::tr("Puedes hacer tres en raya ahora mismo.");
    case Idea::Block:
        return hint.value == -1
                   ? Text::tr(
                         "Tu rival está a punto de hacer tres en raya: bloquéalo. Aun así, puede ganarte.")
                   : Text::tr("Tu rival está a punto de hacer tres en raya: bloquéalo.");
    case Idea::Fork:
        return Text::tr(
            "Haz una doble amenaza: prepara tres en raya en dos sitios a la vez. Tu rival solo podrá bloquear uno.");
    case Idea::StopFork:
        return Text::tr(
            "Tu rival podría hacer una doble amenaza. Impídelo: córtale el paso o amenaza tú primero.");
    case Idea::PrepareFork: return Text::tr("Puedes ganar: prepara ahora una doble amenaza para después.");
    case Idea::HoldDraw:
        return Text::tr("Todavía no hay peligro. Busca una casilla con la que no puedas perder.");
    case Idea::Resist: return Text::tr("Tu rival puede ganar si no se equivoca. Pónselo difícil.");
    case Idea::TakeBox:
        return size == 1 ? Text::tr("Hay un cuadrado con tres lados: ciérralo y es tuyo.")
                         : Text::tr("Puedes cerrar %1 cuadrados en este turno: llévatelos.").arg(size);
    case Idea::TakeAll:
        return (proved
                    ? Text::tr(
                          "Llévate los %1 cuadrados. Aquí no vale la pena dejar ninguno para conservar el control.")
                    : Text::tr("Llévate los %1 cuadrados, sin dejar ninguno."))
            .arg(size);
    case Idea::LeaveTwo:
    case Idea::LeaveFour: return howToLeave(reason);
    case Idea::SafeLine:
        return Text::tr("Traza una línea segura: una que no sea el tercer lado de ningún cuadrado.");
    case Idea::WinControl:
        return Text::tr(
            "Unas líneas seguras son mejores que otras. Cuenta las cadenas largas antes de elegir.");
    case Idea::ShortestChain:
        return size > 1 && reason.shape == Shape::Chain
                   ? Text::tr("No quedan líneas seguras. Abre la cadena más corta, que es de %1.").arg(size)
                   : Text::tr("No quedan líneas seguras. Regala lo menos posible: %1.").arg(boxCount(size));
    case Idea::OpenPair:
        return Text::tr(
            "No quedan líneas seguras. Abre una pareja por el medio: así tu rival no puede devolvértela.");
    case Idea::OpenLoop:
        return Text::
            tr("Abre el anillo de %1 antes que una cadena. Para conservar el control, tu rival tendría que dejarte 4 cuadrados, y no solo 2.")
                .arg(size);
    case Idea::Sacrifice:
        return Text::
            tr("Regala %1 a propósito. Así la cuenta de cadenas largas queda a tu favor: podrás obligar a tu rival a abrir la primera.")
                .arg(boxCount(size));
    case Idea::Give:
        return (proved ? Text::tr("Regala %1. Aunque no lo parezca, no hay una jugada mejor.")
                       : Text::tr("Regala %1 ahora, para ganar más después."))
            .arg(boxCount(size));
    }
    Q_UNREACHABLE();
}

/// The same as the next, where one of the two is spoken to.
QString favourOfYou(Seat you, const Count& count) {
    const bool isYours = count.favoured == you;
    switch (count.state) {
    case Count::State::Open:
        return (count.wantsEven == you ? Text::tr("Te conviene un número par de cadenas largas.")
                                       : Text::tr("Te conviene un número impar de cadenas largas.")) +
               ' ' +
               (isYours ? Text::tr("Por ahora la cuenta te favorece, pero puede cambiar.")
                        : Text::tr("Por ahora la cuenta favorece a tu rival, pero puede cambiar."));
    case Count::State::Settled:
        return isYours
                   ? Text::tr(
                         "La cuenta te favorece: si juegas bien, tu rival tendrá que abrir primero una cadena larga o un anillo.")
                   : Text::tr(
                         "La cuenta favorece a tu rival: si juega bien, tendrás que abrir primero una cadena larga o un anillo.");
    default:
        return isYours
                   ? Text::tr("El control es tuyo: puedes llevártelo todo o dejar los últimos cuadrados.")
                   : Text::tr(
                         "El control es de tu rival: puede llevárselo todo o dejar los últimos cuadrados.");
    }
}

QString favourOf(const Setup& setup, const Count& count) {
    for (const Seat seat : setup.people())
        if (setup.players[seat].name.isYou() && count.state != Count::State::Moot)
            return favourOfYou(seat, count);
    const Name& favoured = setup.players[count.favoured].name;
    switch (count.state) {
    case Count::State::Open:
        return Text::
            tr("Un número par de cadenas largas favorece a %1; uno impar, a %2. Por ahora la cuenta favorece a %3, pero puede cambiar.")
                .arg(setup.players[count.wantsEven].name.inSentence(),
                     setup.players[1 - count.wantsEven].name.inSentence(), favoured.inSentence());
    case Count::State::Settled:
        return Text::
            tr("La cuenta favorece a %1: con buen juego, su rival tendrá que abrir primero una cadena larga o un anillo.")
                .arg(favoured.inSentence());
    case Count::State::InHand:
        return Text::tr(
                   "El control es de %1, con dos opciones: llevárselo todo o dejar los últimos cuadrados.")
            .arg(favoured.inSentence());
    case Count::State::Moot: return Text::tr("Sin cadenas largas ni anillos, la cuenta no favorece a nadie.");
    }
    Q_UNREACHABLE();
}

} // namespace

QString titleOf(Idea idea) {
    switch (idea) {
    case Idea::Win: return Text::tr("Hacer tres en raya");
    case Idea::Block: return Text::tr("Bloquear");
    case Idea::Fork: return Text::tr("Hacer una doble amenaza");
    case Idea::StopFork: return Text::tr("Impedir una doble amenaza");
    case Idea::PrepareFork: return Text::tr("Preparar una doble amenaza");
    case Idea::HoldDraw: return Text::tr("Asegurar el empate");
    case Idea::Resist: return Text::tr("Resistir");
    case Idea::TakeBox: return Text::tr("Cerrar un cuadrado");
    case Idea::TakeAll: return Text::tr("Llevárselo todo");
    case Idea::LeaveTwo: return Text::tr("Dejar dos");
    case Idea::LeaveFour: return Text::tr("Dejar cuatro");
    case Idea::SafeLine: return Text::tr("Trazar una línea segura");
    case Idea::WinControl: return Text::tr("Contar las cadenas largas");
    case Idea::ShortestChain: return Text::tr("Regalar lo menos posible");
    case Idea::OpenPair: return Text::tr("Abrir una pareja por el medio");
    case Idea::OpenLoop: return Text::tr("Abrir primero el anillo");
    case Idea::Sacrifice: return Text::tr("Hacer un sacrificio");
    case Idea::Give: return Text::tr("Regalar cuadrados");
    }
    Q_UNREACHABLE();
}

QString ideaOf(const Hint& hint) {
    const QString sentence = sentenceOf(hint);
    return hint.footing == Footing::Guess
               ? sentence + ' ' + Text::tr("Creo que es lo mejor, pero todavía no puedo comprobarlo.")
               : sentence;
}

QString moveOf(const Table& table, const Position& position, const Hint& hint) {
    QString move = familyOf(table.game).instruction(table, hint.move);
    if (!hint.value || position.after(hint.move)->isOver())
        return move;
    const int lead = position.score(position.turn()) - position.score(1 - position.turn());
    return move + ' ' + prospectOf(table, lead + *hint.value);
}

QString describe(const Setup& setup, const Survey& survey) {
    const QString numbers = Text::tr("Hay %1.").arg(
        listOfAll({Text::tr("%n cadena(s) larga(s)", nullptr, survey.longChains()),
                   Text::tr("%n anillo(s)", nullptr, survey.loops()),
                   Text::tr("%n línea(s) segura(s)", nullptr, static_cast<int>(survey.safeLines.size()))}));
    return numbers + ' ' +
           (survey.count ? favourOf(setup, *survey.count)
                         : Text::tr("La cuenta de cadenas largas solo sirve con dos jugadores."));
}

} // namespace puntigato
