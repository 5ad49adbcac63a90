#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "text/tr.h"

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
    return what + ' ' + Text::tr("Si tu rival los cierra, tiene que trazar otra línea.") + ' ' +
           (reason.control == Control::Mover ? Text::tr("Así conservas el control.")
                                             : Text::tr("Y aquí, quien la trace sale perdiendo."));
}

QString howToTakeAll(const Reason& reason, bool proved) {
    const QString what = reason.places.size() == 2
                             ? Text::tr("Llévate los dos cuadrados.")
                             : Text::tr("Llévate los %1 cuadrados.").arg(reason.places.size());
    if (reason.control == Control::Mover)
        return what + ' ' + Text::tr("Así conservas el control; si dejaras los últimos, lo perderías.");
    if (!proved)
        return what;
    return what + ' ' +
           (reason.control == Control::Opponent
                ? Text::tr("Aquí no vale la pena dejar ninguno para conservar el control.")
                : Text::tr("Aquí no ganas nada con dejar los últimos."));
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
    case Idea::TakeAll: return howToTakeAll(reason, proved);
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
        return Text::tr("Regala %1 a propósito, para no perder el control.").arg(boxCount(size));
    case Idea::Give: return Text::tr("Regala %1 ahora, pensando en el final.").arg(boxCount(size));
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
    QString sentence = sentenceOf(hint);
    if (hint.reason.contrast &&
        (hint.reason.idea == Idea::SafeLine || hint.reason.idea == Idea::ShortestChain))
        sentence += ' ' + Text::tr("No da igual cuál elijas.");
    return hint.footing == Footing::Guess
               ? sentence + ' ' + Text::tr("Creo que es lo mejor, pero todavía no puedo comprobarlo.")
               : sentence;
}

QString meritOf(const Table& table, const Reason& reason) {
    if (!reason.contrast)
        return {};
    const Contrast& contrast = *reason.contrast;
    return contrast.cause == Fault::WorseEnding
               ? Text::tr("Solo calculando hasta el final se ve que es mejor que la %1.")
                     .arg(describe(table, contrast.worse.line.front()))
               : Text::tr("Con esta línea, %1.").arg(accountOf(contrast, contrast.better));
}

QString alternativeOf(const Table& table, const Reason& reason) {
    if (!reason.contrast || reason.contrast->cause == Fault::WorseEnding)
        return {};
    const Ending& worse = reason.contrast->worse;
    return Text::tr("Con la %1, en cambio, %2.")
        .arg(describe(table, worse.line.front()), outcomeOf(*reason.contrast, worse));
}

QString whyOf(const Table& table, const Reason& reason) {
    if (reason.contrast && reason.idea != Idea::OpenPair)
        return inARow({meritOf(table, reason), alternativeOf(table, reason)});
    const QString boxes = boxCount(static_cast<int>(reason.places.size()));
    switch (reason.idea) {
    case Idea::Win: return Text::tr("Así haces tres en raya.");
    case Idea::Block: return Text::tr("Así bloqueas el tres en raya de tu rival.");
    case Idea::Fork: return Text::tr("Así amenazas en dos sitios, y tu rival solo puede bloquear uno.");
    case Idea::StopFork: return Text::tr("Así tu rival ya no te gana con una doble amenaza.");
    case Idea::PrepareFork: return Text::tr("Así preparas una doble amenaza que tu rival no puede impedir.");
    case Idea::HoldDraw: return Text::tr("Así, si sigues jugando bien, no puedes perder.");
    case Idea::Resist: return Text::tr("Tu rival todavía tiene que acertar.");
    case Idea::TakeBox: return Text::tr("Así puedes llevarte %1 en este turno.").arg(boxes);
    case Idea::SafeLine: return Text::tr("No regala nada: no es el tercer lado de ningún cuadrado.");
    case Idea::WinControl: return Text::tr("Así la cuenta de cadenas largas te da el control.");
    case Idea::ShortestChain: return Text::tr("Regala %1, y no se puede regalar menos.").arg(boxes);
    case Idea::OpenPair:
        return Text::tr("Abre una pareja por el medio, y así tu rival no puede devolvértela.");
    case Idea::Give: return Text::tr("Regala %1, y solo calculando hasta el final se ve por qué.").arg(boxes);
    default: return sentenceOf({offBoard, reason, Footing::Proof});
    }
}

QString moveOf(const Table& table, const Position& position, const Hint& hint) {
    QStringList sentences{familyOf(table.game).instruction(table, hint.move)};
    if (hint.reason.contrast)
        sentences << meritOf(table, hint.reason);
    if (hint.value && !position.after(hint.move)->isOver())
        sentences << prospectOf(table, position.moversLead() + *hint.value);
    return sentences.join(' ');
}

} // namespace puntigato
