#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "text/tr.h"

namespace puntigato {

using namespace coach;

QString describeResult(const Table& table, Margin margin) {
    if (margin.sign == 0)
        return Text::tr("un empate");
    if (const auto withScore = familyOf(table.game).describeFinalScore; withScore && margin.exact)
        return withScore(table, *margin.exact);
    return margin.sign > 0 ? Text::tr("una victoria") : Text::tr("una derrota");
}

namespace {

QString boxesOf(const Places& places) {
    return boxCount(static_cast<int>(places.size()));
}

/// A sentence on what the line does at once.
QString describeEffect(const WordingContext& wordingContext) {
    const auto& [kind, boxes, shape] = wordingContext.effect;
    const QString name = nameOfBoxes(boxes, shape, wordingContext.stage);
    if (kind == LineEffect::Kind::Takes)
        return Text::tr("Esta línea cierra un cuadrado.");
    if (kind == LineEffect::Kind::Gives)
        return Text::tr("Esta línea regala %1.").arg(name);
    if (kind == LineEffect::Kind::None || wordingContext.stage < Stage::Control)
        return Text::tr("Esta línea no regala nada.");
    if (kind == LineEffect::Kind::Joins)
        return Text::tr("Esta línea une dos cadenas en una de %1.").arg(boxes.size());
    return kind == LineEffect::Kind::Separates ? Text::tr("Esta línea separa dos cadenas.")
                                               : Text::tr("Esta línea forma %1.").arg(name);
}

QString describeWorseEnding(const Slip& slip) {
    return slip.contrast ? describeEnding(*slip.contrast, slip.contrast->worse) : QString();
}

/// Whether the long chain that the line makes becomes a loop when the game is played out.
bool endsAsLoop(const LineEffect& effect, const Slip& slip) {
    const auto containsTheChain = [&](const OpenedChain& openedChain) {
        return openedChain.kind == OpenedChain::Kind::Loop &&
               std::ranges::binary_search(openedChain.boxes, effect.boxes.front());
    };
    return effect.kind > LineEffect::Kind::Gives && effect.shape == BoxesShape::Chain &&
           !effect.affectsNoLongChain() && slip.contrast &&
           std::ranges::any_of(slip.contrast->worse.openedChains, containsTheChain);
}

QString describeMissedMove(const Hint& better, const LineEffect& played) {
    const auto& [kind, boxes, shape] = better.wordingContext.effect;
    if (better.isSacrifice())
        return (played.kind == LineEffect::Kind::Gives
                    ? Text::tr("El sacrificio que convenía era otro: regalar %1 aquí.")
                    : Text::tr("Convenía un sacrificio: regalar %1 a propósito."))
            .arg(boxesOf(better.reason.places));
    if (kind == LineEffect::Kind::Joins)
        return Text::tr("Es segura, pero convenía unir estas dos cadenas.");
    return kind == LineEffect::Kind::Separates
               ? Text::tr("Es segura, pero convenía separar estas dos cadenas.")
               : Text::tr("Es segura, pero convenía formar %1.")
                     .arg(nameOfBoxes(boxes, shape, Stage::Counting));
}

/// Says in words whether the mover needed an even or an odd number of long chains. It is empty unless the
/// move loses control, and also if the slip's contrast already explains the count.
QString describeMissedParity(const Slip& slip, const WordingContext& wordingContext) {
    const bool isShown = slip.contrast && slip.contrast->followsLongChainRule();
    return slip.fault == Fault::LostControl && !isShown && wordingContext.moverWantsEven
               ? nameOfParity(*wordingContext.moverWantsEven)
               : QString();
}

QString describeMissedChance(const Slip& slip, const Hint& better, const WordingContext& wordingContext) {
    QString gain = slip.contrast ? describeBetterEnding(*slip.contrast) : QString();
    if (const QString parity = describeMissedParity(slip, wordingContext); !parity.isEmpty())
        gain = Text::tr("Así ganas el control, con %1 de cadenas largas.").arg(parity);
    if (gain.isEmpty() && better.reason.control == Control::Mover)
        gain = Text::tr("Así la cuenta de cadenas largas te da el control.");
    return joinSentences({describeMissedMove(better, wordingContext.effect), gain});
}

QString describeTakingTooMany(const Slip& slip) {
    const auto left = slip.places.size();
    if (slip.nextGift > 2)
        return Text::
            tr("Esta línea toma de más, y luego te toca regalar %1. Dejando estos %2, le tocaba a tu rival.")
                .arg(slip.nextGift)
                .arg(left);
    return (slip.control == Control::Opponent
                ? Text::tr(
                      "Esta línea toma de más y pierde el control. Dejando estos %1, las cadenas largas las abría tu rival.")
                : Text::tr(
                      "Esta línea toma de más. Dejando estos %1 cuadrados, la siguiente línea la trazaba tu rival."))
        .arg(left);
}

/// The main text for a move with a slip: what the move does, and what is wrong with it.
QString describeSlip(const MoveComment& comment, const Slip& slip) {
    const QString boxes = boxesOf(slip.places);
    const WordingContext& wordingContext = comment.wordingContext;
    const QString gift = nameOfBoxes(slip.places, wordingContext.effect.shape, wordingContext.stage);
    if (comment.better && wordingContext.isAboutBetterMove)
        return describeMissedChance(slip, *comment.better, wordingContext);
    if (comment.missesLoop())
        return Text::
            tr("Esta línea abre %1. Convenía abrir antes el anillo: a tu rival, el control le costaría 4 cuadrados.")
                .arg(gift);
    switch (slip.fault) {
    case Fault::MissedWin: return Text::tr("Había una casilla para hacer tres en raya, y no era esta.");
    case Fault::MissedBlock:
        return Text::tr("Esta jugada no bloquea al rival, que ya puede hacer tres en raya.");
    case Fault::MissedFork:
        return Text::tr("Esta jugada deja escapar una doble amenaza que daba la victoria.");
    case Fault::AllowedFork: return Text::tr("Esta jugada deja que el rival llegue a una doble amenaza.");
    case Fault::LeftBoxes:
        return (slip.extraGift > 0 ? Text::tr("Esta línea deja sin cerrar %1, y regala %2 más.")
                                         .arg(boxes)
                                         .arg(slip.extraGift)
                                   : Text::tr("Esta línea deja sin cerrar %1.").arg(boxes)) +
               ' ' + Text::tr("Busca primero los que tienen tres lados.");
    case Fault::TookTooMany: return describeTakingTooMany(slip);
    case Fault::CostlyControl:
        return Text::tr("Esta línea deja %1 para conservar el control, pero lo que queda no vale tanto.")
            .arg(boxes);
    case Fault::NeedlessGift:
        return Text::tr("Esta línea pone un tercer lado y regala %1. Todavía había una línea segura.")
            .arg(gift);
    case Fault::LargerGift:
        return Text::tr("Esta línea regala %1. Cuenta antes de abrir: podías regalar solo %2.")
            .arg(gift, comment.better ? boxesOf(comment.better->reason.places) : QString());
    case Fault::PairFromEnd:
        return Text::tr(
            "Esta línea abre la pareja por un extremo: tu rival elige quién traza después. Ábrela por el medio.");
    case Fault::LeftChoice:
        return slip.extraGift > 0
                   ? Text::tr(
                         "Esta línea regala %1. Bastaba dejar %2, y la siguiente línea la trazaba tu rival.")
                         .arg(boxes)
                         .arg(std::ssize(slip.places) - slip.extraGift)
                   : Text::tr(
                         "Esta línea deja %1, pero tu rival elige quién traza después. Déjalos con una línea que no le dé a elegir.")
                         .arg(boxes);
    case Fault::NeedlessHandback:
        return Text::tr("Esta línea deja %1, y así pierdes el control. Aquí lo conservabas llevándote todo.")
            .arg(boxes);
    default: break;
    }
    QString loss = describeWorseEnding(slip);
    if (const QString parity = describeMissedParity(slip, wordingContext); !parity.isEmpty())
        loss = Text::tr("Pierdes el control: necesitabas %1 de cadenas largas.").arg(parity);
    if (loss.isEmpty())
        loss = slip.fault == Fault::LostControl
                   ? Text::tr("Pierdes el control: tu rival podrá obligarte a abrir las cadenas largas.")
                   : Text::tr("Había otra mejor, pero solo se ve calculando hasta el final.");
    if (endsAsLoop(wordingContext.effect, slip))
        return Text::tr("Esta cadena de %1 acabará en anillo.").arg(wordingContext.effect.boxes.size()) +
               ' ' + loss;
    return wordingContext.effect.affectsNoLongChain() ? Text::tr("Es segura, pero %1").arg(asClause(loss))
                                                      : describeEffect(wordingContext) + ' ' + loss;
}

/// A sentence on how the move changes the result. It is empty for a beginner, who could not follow a result
/// that only a search finds.
QString describeResultChange(const Table& table, const MoveComment& comment) {
    if (comment.wordingContext.stage < Stage::Control || table.seats > 2)
        return {};
    if (!comment.marginChange)
        return Text::tr("Quizá sea un error, pero no pude comprobarlo.");
    if (!comment.isProved())
        return Text::tr("No cambia quién gana, pero quizá cueste cuadrados.");
    return Text::tr("Si nadie más se equivoca, %1 se convierte en %2.")
        .arg(describeResult(table, comment.marginChange->before),
             describeResult(table, comment.marginChange->after));
}

} // namespace

QString titleOf(const MoveComment& comment) {
    switch (comment.verdict) {
    case Verdict::Best:
        return comment.marginChange && comment.marginChange->before.sign < 0 ? Text::tr("No había nada mejor")
                                                                             : Text::tr("Buena jugada");
    case Verdict::Inaccuracy: return Text::tr("Error pequeño");
    case Verdict::Mistake: return Text::tr("Error");
    case Verdict::Unknown:
        if (comment.marginChange)
            return comment.slip ? Text::tr("Quizá un error pequeño") : Text::tr("No cambia quién gana");
        return comment.slip ? Text::tr("Quizá un error") : Text::tr("Sin comprobar");
    }
    Q_UNREACHABLE();
}

QString describeExpectedResult(const Table& table, int margin) {
    return Text::tr("Si nadie se equivoca, te espera %1.")
        .arg(describeResult(table, Margin::exactly(margin)));
}

Explanation explain(const Table& table, const MoveComment& comment) {
    if (const auto& slip = comment.slip) {
        const bool isAboutLongChainRule = slip->fault == Fault::LostControl && !table.start;
        const QString rule =
            isAboutLongChainRule
                ? Text::tr(
                      "Quien empieza quiere que los puntos del tablero y las cadenas largas sumen un número par.")
                : QString();
        const bool isAboutGift = slip->fault == Fault::NeedlessGift || slip->fault == Fault::LargerGift;
        return {describeSlip(comment, *slip),
                joinSentences({isAboutGift ? describeWorseEnding(*slip) : QString(), rule,
                               describeResultChange(table, comment)})};
    }
    // A gift with no known purpose is only described. Even if it is a best move, a smaller gift may do as
    // well.
    const bool hasPurpose = comment.reason.idea != Idea::Give;
    return {hasPurpose ? describeReason(comment.reason) : describeEffect(comment.wordingContext)};
}

QString describeBetterMove(const MoveComment& comment) {
    if (!comment.better || !comment.slip)
        return {};
    Reason reason = comment.better->reason;
    reason.contrast = comment.slip->contrast;
    return describeReason(reason);
}

} // namespace puntigato
