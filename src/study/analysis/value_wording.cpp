#include "study/analysis/value_wording.h"

#include "play/players/game_profile.h"
#include "study/coach/wording.h"
#include "text/tr.h"

namespace puntigato {

using namespace coach;

QString valueLabel(Game game, const Outlook& outlook) {
    if (const auto margin = outlook.margin) {
        if (const auto inPoints = familyOf(game).marginLabel; inPoints && margin->exact)
            return inPoints(*margin->exact);
        return std::array{Text::tr("pierde"), Text::tr("empata"), Text::tr("gana")}.at(margin->sign + 1);
    }
    if (outlook.estimate)
        return percentOf(outlook.estimate->chance);
    return outlook.hasControl == true ? Text::tr("control") : QString();
}

QString describeValue(const Table& table, const Outlook& outlook) {
    if (outlook.margin)
        return Text::tr("comprobado: %1").arg(describeResult(table, *outlook.margin));
    const QString value =
        outlook.estimate ? Text::tr("estimado: %1 de posibilidades").arg(percentOf(outlook.estimate->chance))
                         : Text::tr("sin valor");
    return outlook.hasControl ? value + ", " + controlLabel(outlook) : value;
}

QString controlLabel(const Outlook& outlook) {
    if (outlook.margin || !outlook.hasControl)
        return {};
    return *outlook.hasControl ? Text::tr("con el control") : Text::tr("sin el control");
}

QString describeLine(const Position& position, std::span<const Move> line) {
    QStringList moves;
    for (const Move move : line)
        moves << QString::fromStdString(position.notation(move));
    return moves.join(" · ");
}

QString outlookOf(const Setup& setup, const Position& position, const Ranking& ranking) {
    return describe(setup, ranking.outlook.seenBy(0, position));
}

QString describeTopMoveReason(const Ranking& ranking) {
    if (!ranking.reason)
        return {};
    // For the idea `Give`, `describeReason` presents the move as the best one. So use it only if that is
    // proved.
    if (ranking.reason->idea != Idea::Give || ranking.isBestProved())
        return describeReason(*ranking.reason);
    const QString gift = boxCount(static_cast<int>(ranking.reason->places.size()));
    const Outlook& first = ranking.moves.front().outlook;
    if (first.chance() == 1.0)
        return Text::tr("Regala %1, y está comprobado que aun así gana.").arg(gift);
    return first.hasControl == true
               ? Text::tr("Regala %1, y así conserva el control.").arg(gift)
               : Text::tr("Regala %1, y todavía no está comprobado que convenga.").arg(gift);
}

QString describeProgress(const Position& position, const Ranking& ranking) {
    if (position.seatCount() > 2)
        return Text::tr("Con más de dos no hay valores");
    const auto all = std::ssize(position.legalMoves());
    if (ranking.provedMargins() == all)
        return Text::tr("Todo comprobado");
    if (ranking.provedResults() == all)
        return Text::tr("Márgenes: %1 de %2").arg(ranking.provedMargins()).arg(all);
    return Text::tr("Comprobadas: %1 de %2").arg(ranking.provedResults()).arg(all);
}

} // namespace puntigato
