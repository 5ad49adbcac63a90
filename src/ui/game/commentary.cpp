#include "ui/game/commentary.h"

#include "people/ladder/reaction.h"
#include "play/referee/phrases.h"
#include "text/lists.h"
#include "text/tr.h"
#include "ui/board/game_presentation.h"

namespace puntigato {
namespace {

QString describeRoll(const Setup& setup, const Roll& roll) {
    return Text::tr("Dados: %1 %2 y %3 %4.")
        .arg(QString::number(roll.pips[0]), forPlayerPhrase(setup.players[0].name),
             QString::number(roll.pips[1]), forPlayerPhrase(setup.players[1].name));
}

QString describeWhoStarts(const Name& name) {
    return name.isYou() ? Text::tr("Empiezas tú.")
                        : Text::tr("El primer turno es de %1.").arg(name.inSentence());
}

/// Whether the texts call this seat's player "tú" (you), although the player has a name. That is so when the
/// player is the only human in the game, and has picked their name from the computer's list of people.
bool isAddressedAsYou(const Setup& setup, Seat seat) {
    return !setup.players[seat].person.isEmpty() && setup.humanSeats().size() == 1 &&
           !setup.players[seat].name.isPlural();
}

QString gameOverHeadline(const Setup& setup, const Outcome& outcome) {
    if (!outcome.isDraw() && isAddressedAsYou(setup, outcome.leaders.front()))
        return Text::tr("¡Ganaste, %1!").arg(setup.players[outcome.leaders.front()].name.text());
    return describeOutcome(setup, outcome);
}

/// The notice under the headline of a finished game: a congratulation, a consolation or the reason for a
/// forfeit.
QString gameOverNotice(const Cursor& cursor, const Outcome& outcome) {
    const Setup& setup = cursor.referee().setup();
    const Player& leader = setup.players[outcome.leaders.front()];
    const QList<Seat> people = setup.humanSeats();
    const bool consoles = people.size() == 1 && !setup.players[people.first()].name.isPlural() &&
                          std::ranges::count(outcome.leaders, people.first()) == 0;
    const bool resigned = cursor.position()->forfeiter().has_value();
    const bool hearsPraise = consoles && (!resigned || setup.players[people.first()].name.isYou() ||
                                          isAddressedAsYou(setup, people.first()));
    const QString praise = hearsPraise ? praiseOf(cursor.referee().record(), people.first()) : QString();
    if (const auto forfeiter = cursor.position()->forfeiter())
        return joinSentences({isAddressedAsYou(setup, *forfeiter)
                                  ? describeYourForfeit(cursor.position()->forfeit())
                                  : describeForfeit(setup.players[*forfeiter], cursor.position()->forfeit()),
                              praise});
    if (consoles)
        return Text::tr("¡Buen intento!") + ' ' + praise;
    const int best = cursor.position()->score(outcome.leaders.front());
    if (outcome.isDraw())
        return familyOf(setup.game).explainDraw(best);
    const QString feat = familyOf(setup.game).describeWin(best);
    if (isAddressedAsYou(setup, outcome.leaders.front()))
        return Text::tr("¡Felicidades! Ganaste con %1.").arg(feat);
    if (cursor.referee().remoteReferee() && !cursor.referee().isHere(outcome.leaders.front()))
        return Text::tr("Con %1.").arg(feat);
    return leader.isMachine() ? Text::tr("Con %1. ¿Otra partida?").arg(feat)
                              : congratulateWinner(leader, feat);
}

QString headlineOfTurn(const Cursor& cursor) {
    const Player& mover = cursor.referee().setup().players[cursor.position()->turn()];
    return cursor.awaitsPerson() ? yourTurnPrompt(mover) : describeWhoseTurn(mover);
}

} // namespace

Banner bannerFor(const Cursor& cursor, const DiceShow& dice) {
    const Match& match = cursor.referee().match();
    const auto roll = dice.faces();
    if (dice.phase() == DiceShow::Phase::Tumbling)
        return {Text::tr("Ruedan los dados…"), std::nullopt, Text::tr("Empieza quien saque más.")};
    if (dice.phase() == DiceShow::Phase::Tied && roll)
        return {Text::tr("¡Dados iguales!"), std::nullopt,
                describeRoll(match.setup, *roll) + ' ' + Text::tr("Se lanzan otra vez."), true};
    if (const auto outcome = cursor.position()->outcome())
        return {gameOverHeadline(match.setup, *outcome),
                outcome->isDraw() ? std::nullopt : std::optional(outcome->leaders.front()),
                gameOverNotice(cursor, *outcome), true};

    Banner banner{headlineOfTurn(cursor), cursor.position()->turn(), {}};
    const int ply = cursor.ply();
    const Ply* last = ply > 0 ? &match.record.plies()[ply - 1] : nullptr;
    if (cursor.isLookingBack())
        banner.notice = Text::tr("Estás mirando la jugada %1 de %2.").arg(ply).arg(match.record.ply());
    else if (last && last->points > 0)
        banner.notice = announceExtraMove(match.setup.players[last->seat], last->points);
    else if (ply > match.record.compulsoryMoveCount())
        banner.notice = describe(match, match.record.plies()[ply - 1]);
    else if (roll)
        banner.notice = describeRoll(match.setup, *roll) + ' ' + describeWhoStarts(match.mover().name);
    else if (cursor.awaitsPerson())
        banner.notice = presentationOf(match.setup.game).firstMoveAdvice;
    banner.isNoticeEmphasised = cursor.isLookingBack() || (last ? last->points > 0 : roll.has_value());
    return banner;
}

QString gameProgressText(const Cursor& cursor) {
    QStringList parts;
    const Family& family = familyOf(cursor.referee().setup().game);
    if (family.describeRemainingBoxes && !cursor.position()->isOver())
        parts << family.describeRemainingBoxes(*cursor.position());
    if (const int draws = cursor.referee().tally().draws(); draws > 0 || !family.describePoints)
        parts << Text::tr("%n empate(s)", nullptr, draws);
    return parts.join(" · ");
}

QString describe(const Match& match, const Ply& ply) {
    if (match.setup.players[ply.seat].name.isYou())
        return Text::tr("Tu jugada: %1.").arg(describe(match.record.table(), ply.move));
    return insertPlayerName(Text::tr("Jugada de %1: %2."), match.setup.players[ply.seat].name,
                            describe(match.record.table(), ply.move));
}

QString spokenSummary(const Cursor& cursor) {
    const Setup& setup = cursor.referee().setup();
    const Position& position = *cursor.position();
    const Family& family = familyOf(setup.game);
    QStringList sentences;
    for (Seat seat = 0; seat < setup.seats(); ++seat)
        sentences << QString("%1: %2.").arg(
            setup.players[seat].name.text(),
            family.describePoints ? family.describePoints(position.score(seat))
                                  : Text::tr("%n victoria(s)", nullptr, cursor.referee().tally().wins(seat)));
    const auto outcome = position.outcome();
    if (family.describeTakeableBoxes && !outcome)
        sentences << family.describeTakeableBoxes(position);
    sentences << (outcome ? describeState(setup, position) : headlineOfTurn(cursor) + '.');
    return sentences.join(' ');
}

} // namespace puntigato
