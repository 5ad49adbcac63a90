#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "text/tr.h"

namespace puntigato {
namespace {

using namespace coach;

QString describeLeavingBoxes(const Reason& reason) {
    const auto all = static_cast<int>(reason.places.size());
    const auto left = static_cast<int>(reason.handedBack.size());
    QString what = Text::tr("No cierres estos %1 cuadrados: déjaselos a tu rival.").arg(left);
    if (all > left)
        what = (reason.idea == Idea::LeaveTwo && reason.shape == BoxesShape::Chain
                    ? Text::tr("Hay una cadena de %1: toma %2 y deja %3.")
                    : Text::tr("Puedes cerrar %1 cuadrados: toma %2 y deja %3."))
                   .arg(all)
                   .arg(all - left)
                   .arg(left);
    return what + ' ' +
           (reason.control == Control::Mover ? Text::tr("Así tu rival abre después, y conservas el control.")
                                             : Text::tr("Así la siguiente línea la traza tu rival."));
}

QString describeTakingAll(const Reason& reason, bool proved) {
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

QString describeShapingChains(const LineEffect& effect) {
    const auto size = effect.boxes.size();
    switch (effect.kind) {
    case LineEffect::Kind::Joins: return Text::tr("Une estas dos cadenas en una de %1.").arg(size);
    case LineEffect::Kind::Separates: return Text::tr("Separa estas dos cadenas.");
    case LineEffect::Kind::Forms:
        return Text::tr("Forma aquí %1.").arg(nameOfBoxes(effect.boxes, effect.shape, Stage::Counting));
    default: return Text::tr("Traza aquí una línea segura.");
    }
}

/// A sentence on what the move gains by the end of the game. Empty where no simple cause is known.
QString describeEventualGain(const Reason& reason) {
    const QString account = reason.contrast ? describeBetterEnding(*reason.contrast) : QString();
    const bool winsControl = reason.idea == Idea::WinControl || reason.idea == Idea::Sacrifice;
    return account.isEmpty() && winsControl ? Text::tr("Así la cuenta de cadenas largas te da el control.")
                                            : account;
}

QString hintSentenceOf(const Hint& hint) {
    const Reason& reason = hint.reason;
    const auto size = static_cast<int>(reason.places.size());
    const bool proved = hint.certainty == Certainty::Proof;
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
    case Idea::TakeAll: return describeTakingAll(reason, proved);
    case Idea::LeaveTwo:
    case Idea::LeaveFour: return describeLeavingBoxes(reason);
    case Idea::SafeLine:
    case Idea::WinControl:
        return hint.shapesChains() && !describeEventualGain(reason).isEmpty()
                   ? describeShapingChains(hint.wordingContext.effect) + ' ' + describeEventualGain(reason)
                   : Text::tr("Traza una línea segura: una que no sea el tercer lado de ningún cuadrado.");
    case Idea::ShortestChain:
        return Text::tr("No quedan líneas seguras. Regala lo menos posible: %1.")
            .arg(nameOfBoxes(reason.places, reason.shape, hint.wordingContext.stage));
    case Idea::OpenPair:
        return Text::tr(
            "No quedan líneas seguras. Abre una pareja por el medio: así tu rival no puede devolvértela.");
    case Idea::OpenLoop:
        return Text::
            tr("Abre el anillo de %1 antes que una cadena. Para conservar el control, tu rival tendría que dejarte 4 cuadrados.")
                .arg(size);
    case Idea::Sacrifice:
    case Idea::Give:
        return joinSentences({Text::tr("Haz un sacrificio: regala %1 a propósito.").arg(boxCount(size)),
                              describeEventualGain(reason)});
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

QString nameOfBoxes(const Places& boxes, BoxesShape shape, Stage stage) {
    const auto size = static_cast<int>(boxes.size());
    if (shape == BoxesShape::Loop && stage >= Stage::Control)
        return Text::tr("un anillo de %1").arg(size);
    return shape == BoxesShape::Chain && stage >= Stage::Chains && size > 1
               ? Text::tr("una cadena de %1").arg(size)
               : boxCount(size);
}

Explanation explain(const Table& table, const Position& position, const Hint& hint) {
    const Reason& reason = hint.reason;
    QStringList detail;
    if (hint.longChainCount && hint.longChainCount->state == LongChainCount::State::Open &&
        hint.longChainCount->controller)
        detail << describeParityNeeded(position.turn(), *hint.longChainCount);
    if (reason.contrast && !hint.shapesChains() && !hint.isSacrifice())
        detail << describeEventualGain(reason);
    if (reason.contrast && reason.contrast->cause == Fault::WorseEnding)
        detail << Text::tr("Solo calculando hasta el final se ve por qué es mejor que otras.");
    if (hint.certainty == Certainty::Guess && reason.idea != Idea::SafeLine)
        detail << Text::tr("Todavía no puedo comprobar que sea lo mejor.");
    if (hint.certainty == Certainty::Proof && hint.value && hint.wordingContext.stage >= Stage::Control &&
        !position.after(hint.move)->isOver())
        detail << describeExpectedResult(table, position.moversLead() + *hint.value);
    return {hintSentenceOf(hint), joinSentences(detail)};
}

QString describeReason(const Reason& reason) {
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
    case Idea::TakeAll: return describeTakingAll(reason, true);
    case Idea::LeaveTwo:
    case Idea::LeaveFour: return describeLeavingBoxes(reason);
    case Idea::SafeLine:
    case Idea::WinControl: return joinSentences({Text::tr("No regala nada."), describeEventualGain(reason)});
    case Idea::ShortestChain:
        return joinSentences(
            {Text::tr("Regala %1, y no se puede regalar menos.").arg(boxes), describeEventualGain(reason)});
    case Idea::OpenPair:
        return Text::tr("Abre una pareja por el medio, y así tu rival no puede devolvértela.");
    case Idea::OpenLoop: return hintSentenceOf({offBoard, reason, Certainty::Proof});
    case Idea::Sacrifice:
    case Idea::Give:
        return joinSentences(
            {Text::tr("Es un sacrificio: regala %1 a propósito.").arg(boxes), describeEventualGain(reason)});
    }
    Q_UNREACHABLE();
}

} // namespace puntigato
