#include "study/analysis/value_wording.h"

#include "play/players/game_profile.h"
#include "study/coach/wording.h"
#include "text/tr.h"

namespace puntigato {

using namespace coach;

std::optional<int> finalMargin(const Position& position, const RankedMove& move) {
    if (!move.value)
        return std::nullopt;
    return position.moversLead() + *move.value;
}

QString valueLabel(Game game, const Position& position, const RankedMove& move) {
    const auto margin = finalMargin(position, move);
    if (!margin)
        return {};
    return move.proved ? familyOf(game).value(*margin) : percentOf(move.chance.value_or(0.5));
}

QString describeValue(const Table& table, const Position& position, const RankedMove& move) {
    const auto margin = finalMargin(position, move);
    if (!margin)
        return Text::tr("sin valor");
    if (!move.proved)
        return Text::tr("estimado: %1 de posibilidades").arg(percentOf(move.chance.value_or(0.5)));
    return Text::tr("comprobado: %1").arg(resultWith(table, *margin));
}

QString describeLine(const Position& position, std::span<const Move> line) {
    QStringList moves;
    for (const Move move : line)
        moves << QString::fromStdString(position.notation(move));
    return moves.join(" · ");
}

QString outlookOf(const Setup& setup, const Position& position, const Ranking& ranking) {
    const auto margin = ranking.moves.empty() ? std::nullopt : finalMargin(position, ranking.moves.front());
    if (!margin || !ranking.chance)
        return {};
    const double shown = ranking.isBestProved ? *ranking.chance : unproved(*ranking.chance);
    return describe(setup, position.turn() == 0 ? Outlook{*margin, ranking.isBestProved, shown}
                                                : Outlook{-*margin, ranking.isBestProved, 1 - shown});
}

QString reasonOf(const Ranking& ranking) {
    if (!ranking.reason)
        return {};
    const bool claimsProof = ranking.reason->idea == Idea::Give;
    return claimsProof && !ranking.isBestProved
               ? Text::tr("Regala %1, y todavía no está comprobado que convenga.")
                     .arg(boxCount(static_cast<int>(ranking.reason->places.size())))
               : whyOf(*ranking.reason);
}

QString describeProgress(const Position& position, const Ranking& ranking) {
    if (position.seatCount() > 2)
        return Text::tr("Con más de dos no hay valores");
    const auto all = std::ssize(position.legalMoves());
    return ranking.proved() == all ? Text::tr("Todo comprobado")
                                   : Text::tr("Comprobadas: %1 de %2").arg(ranking.proved()).arg(all);
}

} // namespace puntigato
