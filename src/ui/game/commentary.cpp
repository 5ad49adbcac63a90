#include "ui/game/commentary.h"

#include "model/play/phrases.h"
#include "model/text/tr.h"
#include "rules/dots/dots_position.h"
#include "ui/board/game_faces.h"

namespace puntigato {
namespace {

QString describeRoll(const Setup& setup, const Roll& roll) {
    return Text::tr("Dados: %2 para %1 y %4 para %3.")
        .arg(setup.players[0].name.inSentence(), QString::number(roll.pips[0]),
             setup.players[1].name.inSentence(), QString::number(roll.pips[1]));
}

QString closingWords(const Referee& referee, const Outcome& outcome) {
    const Setup& setup = referee.setup();
    if (const auto resigner = referee.shown()->resigner())
        return resignationOf(setup.players[*resigner]);
    const Player& leader = setup.players[outcome.leaders.front()];
    const int best = referee.shown()->score(outcome.leaders.front());
    const bool forBoxes = isPlayedForBoxes(setup.game);
    const QString feat = forBoxes ? boxCount(best) : faceOf(setup.game).feat;
    if (outcome.isDraw())
        return (forBoxes ? Text::tr("Cada uno tiene %1.") : Text::tr("Nadie hizo %1.")).arg(feat);
    return leader.isMachine() ? Text::tr("Con %1. ¿Otra partida?").arg(feat) : congratulation(leader, feat);
}

QString headlineOfTurn(const Referee& referee) {
    const Player& mover = referee.setup().players[referee.shown()->turn()];
    return referee.awaitsPerson() && !mover.name.isPlural() ? Text::tr("Te toca, %1").arg(mover.name.text())
                                                            : turnOf(mover);
}

QString boxesOnOffer(const DotsPosition& position) {
    QStringList places;
    for (dots::Box box = 0; box < position.lattice().boxCount(); ++box)
        if (position.sidesDrawn(box) == 3)
            places << QString("%1,%2")
                          .arg(position.lattice().corner(box).x)
                          .arg(position.lattice().corner(box).y);
    return places.isEmpty() ? Text::tr("No hay cuadrados por cerrar.")
                            : Text::tr("Cuadrados por cerrar: %1.").arg(places.join("; "));
}

} // namespace

Banner bannerFor(const Referee& referee, const DiceShow& dice) {
    const Match& match = referee.match();
    const auto roll = dice.faces();
    if (dice.phase() == DiceShow::Phase::Tumbling)
        return {Text::tr("Ruedan los dados…"), std::nullopt, Text::tr("Empieza quien saque más.")};
    if (dice.phase() == DiceShow::Phase::Tied && roll)
        return {Text::tr("¡Dados iguales!"), std::nullopt,
                describeRoll(match.setup, *roll) + ' ' + Text::tr("Se lanzan otra vez."), true};
    if (const auto outcome = referee.shown()->outcome())
        return {verdict(match.setup, *outcome),
                outcome->isDraw() ? std::nullopt : std::optional(outcome->leaders.front()),
                closingWords(referee, *outcome), true};

    Banner banner{headlineOfTurn(referee), referee.shown()->turn(), {}};
    const int ply = referee.shownPly();
    const Ply* last = ply > 0 ? &match.record.plies()[ply - 1] : nullptr;
    if (referee.isLookingBack())
        banner.notice = Text::tr("Estás mirando la jugada %1 de %2.").arg(ply).arg(match.record.cursor());
    else if (last && last->points > 0)
        banner.notice = extraTurn(match.setup.players[last->seat], last->points);
    else if (ply > match.record.openingSize())
        banner.notice = describe(match, match.record.plies()[ply - 1]);
    else if (roll)
        banner.notice = describeRoll(match.setup, *roll) + ' ' +
                        Text::tr("El primer turno es de %1.").arg(match.mover().name.inSentence());
    else if (referee.awaitsPerson())
        banner.notice = faceOf(match.setup.game).firstHint;
    banner.isNews = referee.isLookingBack() || (last ? last->points > 0 : roll.has_value());
    return banner;
}

QString progressLine(const Referee& referee) {
    QStringList parts;
    const bool forBoxes = isPlayedForBoxes(referee.setup().game);
    if (forBoxes && !referee.shown()->isOver())
        parts << Text::tr("Queda(n) %n cuadrado(s)", nullptr,
                          referee.shown()->as<DotsPosition>().openBoxes());
    if (const int draws = referee.tally().draws(); draws > 0 || !forBoxes)
        parts << Text::tr("%n empate(s)", nullptr, draws);
    return parts.join(" · ");
}

QString describe(const Match& match, const Ply& ply) {
    return withName(Text::tr("Jugada de %1: %2."), match.setup.players[ply.seat].name,
                    describe(match.record.table(), ply.move));
}

QString spokenSummary(const Referee& referee) {
    const Setup& setup = referee.setup();
    const Position& position = *referee.shown();
    const bool forBoxes = isPlayedForBoxes(setup.game);
    QStringList sentences;
    for (Seat seat = 0; seat < setup.seats(); ++seat)
        sentences << QString("%1: %2.").arg(
            setup.players[seat].name.text(),
            forBoxes ? boxCount(position.score(seat))
                     : Text::tr("%n victoria(s)", nullptr, referee.tally().wins(seat)));
    const auto outcome = position.outcome();
    if (forBoxes && !outcome)
        sentences << boxesOnOffer(position.as<DotsPosition>());
    sentences << (outcome ? describeState(setup, position) : headlineOfTurn(referee) + '.');
    return sentences.join(' ');
}

} // namespace puntigato
