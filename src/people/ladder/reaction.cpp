#include "people/ladder/reaction.h"

#include "play/players/game_profile.h"
#include "text/tr.h"

namespace puntigato {

namespace {

using Remark = Reaction::Remark;

bool promptsRemark(Remark remark, const GameRecord& record, int ply, Seat cat) {
    const Family& family = familyOf(record.table().game);
    const Ply& played = record.plies()[ply];
    const Position& before = *record.positionAfter(ply);
    if (remark == Remark::OverlookedBox) {
        const auto slip = played.seat == cat && family.slipToWarnAbout
                              ? family.slipToWarnAbout(before, played.move)
                              : std::nullopt;
        return slip && slip->fault == coach::Fault::LeftBoxes;
    }
    if (played.seat == cat)
        return false;
    if (remark == Remark::Blocked)
        return family.blocksWin && family.blocksWin(before, played.move);
    return played.points == 0 && boxesInTurnEndingAt(record, ply + 1) >= bigCaptureBoxes;
}

std::optional<int> firstPlyPrompting(Remark remark, const GameRecord& record, Range plies, Seat cat) {
    for (int ply = plies.min; ply <= plies.max; ++ply)
        if (promptsRemark(remark, record, ply, cat))
            return ply;
    return std::nullopt;
}

} // namespace

QString Reaction::words() const {
    if (!remark)
        return {};
    switch (*remark) {
    case Remark::BigCapture: return Text::tr("¡Miau! Te llevaste %1 en un solo turno.").arg(boxCount(boxes));
    case Remark::OverlookedBox: return Text::tr("¡Uy! Podía cerrar un cuadrado y no lo hice.");
    case Remark::Blocked: return Text::tr("¡Buen bloqueo! Casi hago tres en raya.");
    case Remark::Lost: return Text::tr("¡Miau! Me ganaste. ¡Bien jugado!");
    case Remark::Drew: return Text::tr("¡Empatamos! ¿Jugamos otra?");
    case Remark::Won: return Text::tr("¡Gracias por jugar conmigo! ¿Jugamos otra?");
    }
    Q_UNREACHABLE();
}

int boxesInTurnEndingAt(const GameRecord& record, int ply) {
    int points = 0;
    for (const Ply& each : record.turnEndingAt(ply))
        points += each.points;
    return familyOf(record.table().game).describePoints ? points : 0;
}

Reaction reactionOf(const GameRecord& record, int ply, Seat cat) {
    const Position& position = ply == record.ply() ? *record.position() : *record.positionAfter(ply);
    if (const auto outcome = position.outcome()) {
        if (outcome->isDraw())
            return {Mood::Pleased, Remark::Drew};
        return outcome->leaders.front() == cat ? Reaction{Mood::Pleased, Remark::Won}
                                               : Reaction{Mood::Surprised, Remark::Lost};
    }
    const auto lastTurn = record.turnEndingAt(ply);
    const bool catMovedLast = !lastTurn.empty() && lastTurn.back().seat == cat;
    const int personsLastPly = ply - 1 - (catMovedLast ? static_cast<int>(lastTurn.size()) : 0);
    for (const Remark remark : {Remark::BigCapture, Remark::OverlookedBox, Remark::Blocked})
        if (const auto at = firstPlyPrompting(remark, record, {std::max(0, personsLastPly), ply - 1}, cat);
            at && !firstPlyPrompting(remark, record, {0, *at - 1}, cat))
            return {Mood::Surprised, remark, boxesInTurnEndingAt(record, *at + 1)};
    const int boxesTaken = boxesInTurnEndingAt(record, ply);
    if (catMovedLast ? boxesTaken > 0 : boxesTaken >= bigCaptureBoxes)
        return {catMovedLast ? Mood::Pleased : Mood::Surprised};
    return {position.turn() == cat ? Mood::Thinking : Mood::Calm};
}

QString praiseOf(const GameRecord& record, Seat seat) {
    QString praise = familyOf(record.table().game).praiseOfPlay(record, seat);
    if (praise.isEmpty() && !record.position()->forfeiter())
        return Text::tr("Jugaste hasta el final.");
    return praise;
}

} // namespace puntigato
