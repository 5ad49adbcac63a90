#pragma once

#include "engine/coach/ranking.h"
#include "play/referee/match.h"

/// The values of moves in words, in the current language.
namespace puntigato {

/// The mover's lead at the end, with what each has now; empty if the move has no value.
std::optional<int> finalMargin(const Position& position, const coach::RankedMove& move);

/// "+3" or "gana" when it is proved, its chance when not; empty without a value.
QString valueLabel(Game game, const Position& position, const coach::RankedMove& move);
/// "comprobado: una victoria por 5 a 4".
QString describeValue(const Table& table, const Position& position, const coach::RankedMove& move);
/// "4,2h · 2,5v".
QString describeLine(const Position& position, std::span<const Move> line);

/// "Si nadie se equivoca, la victoria es de Ana, por 3 cuadrados."; empty if nothing is known.
QString outlookOf(const Setup& setup, const Position& position, const coach::Ranking& ranking);
/// What the first move is for; empty until that is known.
QString reasonOf(const coach::Ranking& ranking);
/// "Comprobadas: 12 de 30".
QString describeProgress(const Position& position, const coach::Ranking& ranking);

} // namespace puntigato
