#include "engine/coach/dots/tactics.h"
#include "play/families/family.h"
#include "text/tr.h"

namespace puntigato {
namespace {

QString lineName(const Table& table, Move move) {
    const auto [from, direction] = dots::Lattice(table.board).line(move);
    const QString pattern =
        direction == dots::Direction::Horizontal ? Text::tr("%1,%2 horizontal") : Text::tr("%1,%2 vertical");
    return pattern.arg(from.x).arg(from.y);
}

QString dotsWorksheetInstruction(const QString& badge) {
    return Text::tr("Te toca. Traza las líneas de tu mejor turno. Tus cuadrados son los que llevan la %1.")
        .arg(badge);
}

QString describeFinalBoxCounts(const Table& table, int margin) {
    // Boxes that belong to nobody at the start count for neither player, so the total comes from the start
    // position and not from the board's size.
    const PositionPtr start = startOf(table);
    const int boxes = start->score(0) + start->score(1) + start->as<DotsPosition>().openBoxes();
    return (margin > 0 ? Text::tr("una victoria por %1 a %2") : Text::tr("una derrota por %1 a %2"))
        .arg((boxes + margin) / 2)
        .arg((boxes - margin) / 2);
}

QString describeExpectedWinInBoxes(const std::optional<QString>& leader, int margin) {
    return leader ? Text::tr("Si nadie se equivoca, la victoria es de %1, por %2.")
                        .arg(*leader, boxCount(margin))
                  : Text::tr("Si nadie se equivoca, ganas por %1.").arg(boxCount(margin));
}

QString praiseDotsPlay(const GameRecord& record, Seat seat) {
    constexpr int minBoxesInLongChain = 3;
    int boxes = 0;
    int inTurn = 0;
    int maxInTurn = 0;
    int safeLines = 0;
    bool leftBoxes = false;
    for (int ply = 0; ply < record.size(); ++ply) {
        const Ply& played = record.plies()[ply];
        inTurn = played.seat == seat ? inTurn + played.points : 0;
        if (played.seat != seat)
            continue;
        boxes += played.points;
        maxInTurn = std::max(maxInTurn, inTurn);
        if (played.points > 0)
            continue;
        const auto& before = record.positionAfter(ply)->as<DotsPosition>();
        leftBoxes = leftBoxes || coach::offeredBoxesOf(before).size() > 0;
        const bool tookCare = coach::offeredBoxesAfter(before, played.move).size() == 0 &&
                              !coach::chainSurveyOf(before).runs.empty();
        safeLines += tookCare ? 1 : 0;
    }
    if (maxInTurn >= minBoxesInLongChain)
        return Text::tr("Cerraste %1 en un solo turno.").arg(boxCount(maxInTurn));
    if (boxes > 0)
        return leftBoxes ? Text::tr("Cerraste %1.").arg(boxCount(boxes))
                         : Text::tr("No se te escapó ningún cuadrado.");
    return safeLines > 0 ? Text::tr("Encontraste %n línea(s) segura(s).", nullptr, safeLines) : QString();
}

QString describeBoxesLeft(const Position& position) {
    return Text::tr("Queda(n) %n cuadrado(s)", nullptr, position.as<DotsPosition>().openBoxes());
}

QString listTakeableBoxes(const Position& position) {
    const auto& board = position.as<DotsPosition>();
    QStringList places;
    for (dots::Box box = 0; box < board.lattice().boxCount(); ++box)
        if (board.sidesDrawn(box) == 3)
            places << QString("%1,%2").arg(board.lattice().corner(box).x).arg(board.lattice().corner(box).y);
    return places.isEmpty() ? Text::tr("No hay cuadrados por cerrar.")
                            : Text::tr("Cuadrados por cerrar: %1.").arg(places.join("; "));
}

} // namespace

QString boxCount(int boxes) {
    return Text::tr("%n cuadrado(s)", nullptr, boxes);
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): clang-tidy assumes that the lambdas run here.
constinit const Family dotsFamily{
    .describeMove = lineName,
    .instructionToPlay = [](const Table& table,
                            Move move) { return Text::tr("Traza la línea %1.").arg(lineName(table, move)); },
    .worksheetInstruction = dotsWorksheetInstruction,
    .describePoints = boxCount,
    .describeWin = boxCount,
    .explainDraw = [](int boxes) { return Text::tr("Cada uno tiene %1.").arg(boxCount(boxes)); },
    .praiseOfPlay = praiseDotsPlay,
    .graphAxisLabel = [](int margin) { return QString(margin == 0 ? "%1" : "+%1").arg(std::abs(margin)); },
    .describeFinalScore = describeFinalBoxCounts,
    .describeExpectedWin = describeExpectedWinInBoxes,
    .marginLabel =
        [](int margin) { return (margin > 0 ? "+" : "") + QString::number(margin).replace('-', u'−'); },
    .describeRemainingBoxes = describeBoxesLeft,
    .describeTakeableBoxes = listTakeableBoxes,
    .surveyChains =
        [](const Position& position) { return coach::chainSurveyOf(position.as<DotsPosition>()); },
    .slipToWarnAbout = [](const Position& position,
                          Move line) { return coach::obviousSlipOf(position.as<DotsPosition>(), line); },
};

} // namespace puntigato
