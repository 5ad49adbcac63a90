#include "model/coach/wording.h"
#include "model/play/phrases.h"
#include "model/text/tr.h"

namespace puntigato {

using namespace coach;

namespace {

QString resultWith(const Table& table, int margin) {
    return margin == 0 ? Text::tr("un empate") : familyOf(table.game).result(table, margin);
}

} // namespace

QString titleOf(const Comment& comment) {
    switch (comment.verdict) {
    case Verdict::Best:
        return comment.stakes && comment.stakes->before < 0 ? Text::tr("No había nada mejor")
                                                            : Text::tr("Buena jugada");
    case Verdict::Inaccuracy: return Text::tr("Error pequeño");
    case Verdict::Mistake: return Text::tr("Error");
    case Verdict::Unknown: return comment.slip ? Text::tr("Quizá un error") : Text::tr("Sin comprobar");
    }
    Q_UNREACHABLE();
}

QString prospectOf(const Table& table, int margin) {
    return Text::tr("Si nadie se equivoca, te espera %1.").arg(resultWith(table, margin));
}

QString explain(const Slip& slip) {
    const QString boxes = boxCount(static_cast<int>(slip.places.size()));
    switch (slip.fault) {
    case Fault::MissedWin: return Text::tr("Había una casilla para hacer tres en raya, y no era esta.");
    case Fault::MissedBlock:
        return Text::tr("Esta jugada no bloquea al rival, que ya puede hacer tres en raya.");
    case Fault::MissedFork:
        return Text::tr("Esta jugada deja escapar una doble amenaza que daba la victoria.");
    case Fault::AllowedFork: return Text::tr("Esta jugada deja que el rival llegue a una doble amenaza.");
    case Fault::LeftBoxes: return Text::tr("Esta línea deja sin cerrar %1.").arg(boxes);
    case Fault::TookTooMany:
        return Text::tr("Esta línea cierra un cuadrado que convenía dejar para conservar el control.");
    case Fault::CostlyControl:
        return Text::tr("Esta línea deja %1 para conservar el control, pero aquí no vale la pena.")
            .arg(boxes);
    case Fault::NeedlessGift: return Text::tr("Esta línea regala %1, y había una línea segura.").arg(boxes);
    case Fault::LargerGift: return Text::tr("Esta línea regala %1, y se podía regalar menos.").arg(boxes);
    case Fault::PairFromEnd:
        return Text::tr(
            "Esta línea abre una pareja por un extremo: el rival puede elegir entre quedársela o devolverla.");
    case Fault::LostControl:
        return Text::tr("Esta línea le da el control al rival: podrá elegir quién abre las cadenas largas.");
    case Fault::WorseEnding:
        return slip.places.empty() ? Text::tr("Esta línea no regala nada ahora, pero deja un final peor.")
                                   : Text::tr("Esta línea regala %1 y deja un final peor.").arg(boxes);
    }
    Q_UNREACHABLE();
}

QString explain(const Table& table, const Comment& comment) {
    if (!comment.slip) {
        const QString idea = titleOf(comment.reason.idea);
        return Text::tr("La idea: %1.").arg(idea.first(1).toLower() + idea.sliced(1));
    }
    const QString fault = explain(*comment.slip);
    if (comment.stakes)
        return fault + ' ' +
               Text::tr("Si nadie más se equivoca, %1 se convierte en %2.")
                   .arg(resultWith(table, comment.stakes->before), resultWith(table, comment.stakes->after));
    return table.seats > 2 ? fault : fault + ' ' + Text::tr("Quizá sea un error, pero no pude comprobarlo.");
}

QString betterOf(const Table& table, const Comment& comment) {
    if (!comment.better || !comment.slip)
        return {};
    const Hint& better = *comment.better;
    const QString pattern = comment.stakes ? Text::tr("Mejor jugada: %1.") : Text::tr("Otra opción: %1.");
    const bool bothAreSafe =
        comment.stakes && better.reason.idea == Idea::SafeLine && comment.slip->places.empty();
    return pattern.arg(describe(table, better.move)) + ' ' +
           (bothAreSafe ? Text::tr("Tampoco regala nada, y deja un final mejor.") : ideaOf(better));
}

QString headingOf(const Match& match, int ply) {
    const Ply& played = match.record.plies()[ply];
    return Text::tr("Jugada %1, %2: %3")
        .arg(QString::number(ply + 1), match.setup.players[played.seat].name.inSentence(),
             describe(match.record.table(), played.move));
}

namespace {

QString summaryOfMoves(const Match& match, const Review& review) {
    const auto plies = static_cast<int>(review.comments.size());
    if (plies == match.record.openingSize())
        return Text::tr("Todavía no hay jugadas que repasar.");
    if (match.setup.seats() > 2)
        return Text::tr(
            "Con tres o más jugadores no se puede calcular quién iba a ganar. Solo señalo los regalos que se podían evitar.");
    if (const auto ply = review.decisive())
        return (match.record.positionAfter(plies)->isOver()
                    ? Text::tr("La partida se decidió en la jugada %1.")
                    : Text::tr("El último error fue la jugada %1."))
            .arg(*ply + 1);
    const auto unproved =
        std::ranges::count_if(review.comments, [](const Comment& each) { return !each.stakes; });
    if (unproved == 0)
        return Text::tr("Nadie cometió un error que cambiara el resultado.");
    if (unproved == plies)
        return Text::tr("No pude calcular el final, así que puedo equivocarme.");
    return Text::tr("Desde la jugada %1, el resultado ya no cambió. Las de antes no pude comprobarlas.")
        .arg(unproved + 1);
}

} // namespace

QString summaryOf(const Match& match, const Review& review) {
    const auto resigner = match.position().resigner();
    if (!resigner)
        return summaryOfMoves(match, review);
    const auto last = review.outlooks.back();
    const bool needless = last && last->proved && (*resigner == 0 ? last->margin : -last->margin) >= 0;
    return resignationOf(match.setup.players[*resigner]) + ' ' +
           (needless ? Text::tr("La partida no estaba perdida.") : summaryOfMoves(match, review));
}

QString describe(const Setup& setup, Outlook outlook) {
    if (outlook.margin == 0)
        return outlook.proved ? Text::tr("Si nadie se equivoca, hay empate.")
                              : Text::tr("La partida parece igualada.");
    const Name& leader = setup.players[outlook.margin > 0 ? 0 : 1].name;
    return familyOf(setup.game)
        .lead(leader.isYou() ? std::nullopt : std::optional(leader.inSentence()), std::abs(outlook.margin),
              outlook.proved);
}

} // namespace puntigato
