#include "play/referee/phrases.h"
#include "study/coach/learners.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "text/tr.h"

namespace puntigato {

using namespace coach;

QString headingOf(const Match& match, int ply) {
    const Ply& played = match.record.plies()[ply];
    return Text::tr("Jugada %1, %2: %3")
        .arg(QString::number(ply + 1), match.setup.players[played.seat].name.inSentence(),
             describe(match.record.table(), played.move));
}

QString askToImagineBeing(const Name& mover) {
    return Text::tr("Ponte en el lugar de %1.").arg(mover.inSentence());
}

namespace {

QString describeSettledControl(const Match& match, const Review& review) {
    const auto settled = review.whenControlSettled(match.record);
    if (!settled)
        return {};
    const Name& name = match.setup.players[settled->controller].name;
    const QString ply = QString::number(settled->ply + 1);
    return name.isYou() ? Text::tr("Tras la %1, el control ya era tuyo.").arg(ply)
                        : Text::tr("Tras la %1, el control ya era de %2.").arg(ply, name.inSentence());
}

QString summaryOfMoves(const Match& match, const Review& review) {
    const auto plies = static_cast<int>(review.comments.size());
    if (plies == match.record.compulsoryMoveCount())
        return Text::tr("Todavía no hay jugadas que repasar.");
    if (match.setup.seats() > 2)
        return Text::tr(
            "Con tres o más jugadores no se puede calcular quién iba a ganar. Solo señalo los regalos que se podían evitar.");
    const Review::PlyFilter ofLearners = pliesOfLearners(match);
    const auto decisiveMistake = review.decisiveMistake();
    const std::vector<int> keyMoments = review.keyMoments(ofLearners);
    const Stage stage = review.comments.back().wordingContext.stage;
    const bool learnerMadeDecisiveMistake = decisiveMistake && ofLearners(*decisiveMistake);
    if (stage < Stage::Control || (learnerMadeDecisiveMistake && !review.comments[*decisiveMistake].slip))
        return keyMoments.empty() ? Text::tr("Con lo que ya sabes, no veo nada que corregir.")
                                  : Text::tr("Elegí %n jugada(s) que puedes mejorar.", nullptr,
                                             static_cast<int>(keyMoments.size()));
    if (decisiveMistake && learnerMadeDecisiveMistake)
        return (match.record.positionAfter(plies)->isOver()
                    ? Text::tr("La partida se decidió en la jugada %1.")
                    : Text::tr("El último error fue la jugada %1."))
            .arg(*decisiveMistake + 1);
    if (!keyMoments.empty() && review.comments[keyMoments.front()].verdict == Verdict::Mistake)
        return Text::tr("Tu momento clave fue la jugada %1.").arg(keyMoments.front() + 1);
    if (decisiveMistake)
        return Text::tr("El último error fue de tu rival, en la jugada %1.").arg(*decisiveMistake + 1);
    const int unprovedPlyCount = review.unprovedPlyCount();
    if (unprovedPlyCount == 0)
        return review.outlooks.back().lead() == 0
                   ? Text::tr("Nadie cometió un error que cambiara el resultado.")
                   : Text::tr("Con buen juego, la partida estaba decidida desde el principio.");
    if (unprovedPlyCount == plies)
        return Text::tr("No pude calcular el final, así que puedo equivocarme.");
    return joinSentences({Text::tr("La partida se decidió antes de la jugada %1, adonde no llego calculando.")
                              .arg(unprovedPlyCount + 1),
                          describeSettledControl(match, review)});
}

QString describeProof(const Setup& setup, Margin margin) {
    if (margin.sign == 0)
        return Text::tr("Si nadie se equivoca, hay empate.");
    const Name& leader = setup.players[margin.sign > 0 ? 0 : 1].name;
    if (const auto withScore = familyOf(setup.game).describeExpectedWin; withScore && margin.exact)
        return withScore(leader.isYou() ? std::nullopt : std::optional(leader.inSentence()),
                         std::abs(*margin.exact));
    return leader.isYou() ? Text::tr("Si nadie se equivoca, ganas tú.")
                          : Text::tr("Si nadie se equivoca, la victoria es de %1.").arg(leader.inSentence());
}

QString describeChance(const Setup& setup, double chanceOfFirstSeat) {
    constexpr double clearLead = 0.55;
    const double chance = std::max(chanceOfFirstSeat, 1 - chanceOfFirstSeat);
    if (chance < clearLead)
        return Text::tr("La partida parece igualada.");
    const Name& leader = setup.players[chanceOfFirstSeat > 0.5 ? 0 : 1].name;
    return leader.isYou()
               ? Text::tr("Parece que vas ganando (%1).").arg(percentOf(chance))
               : Text::tr("Parece que la ventaja es de %1 (%2).").arg(leader.inSentence(), percentOf(chance));
}

QString describeControl(const Name& controller) {
    return controller.isYou() ? Text::tr("El control es tuyo.")
                              : Text::tr("El control es de %1.").arg(controller.inSentence());
}

} // namespace

QString summaryOf(const Match& match, const Review& review) {
    const auto forfeiter = match.position().forfeiter();
    if (!forfeiter)
        return summaryOfMoves(match, review);
    const auto last = review.outlooks.back().margin;
    const bool needless = last && (*forfeiter == 0 ? last->sign : -last->sign) >= 0;
    return describeForfeit(match.setup.players[*forfeiter], match.position().forfeit()) + ' ' +
           (needless ? Text::tr("La partida no estaba perdida.") : summaryOfMoves(match, review));
}

QString percentOf(double chance) {
    return Text::tr("%1\u00a0%").arg(qRound(100 * chance));
}

QString describe(const Setup& setup, const Outlook& outlook) {
    if (outlook.margin)
        return describeProof(setup, *outlook.margin);
    return joinSentences(
        {outlook.hasControl ? describeControl(setup.players[*outlook.hasControl ? 0 : 1].name) : QString(),
         outlook.estimate ? describeChance(setup, outlook.estimate->chance) : QString()});
}

} // namespace puntigato
