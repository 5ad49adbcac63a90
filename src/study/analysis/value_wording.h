#pragma once

#include "engine/coach/ranking/ranking.h"
#include "play/referee/match.h"

/// The values of moves in words, in the current language.
namespace puntigato {

/// "+3" once the margin is proved, "gana" while only the result is, and else the chance. With no chance
/// either, it is "control" for a move that keeps control, or empty.
QString valueLabel(Game game, const coach::Outlook& outlook);
/// "comprobado: una victoria por 5 a 4", or "estimado: 80 % de posibilidades, con el control".
QString describeValue(const Table& table, const coach::Outlook& outlook);
/// "con el control" or "sin el control". Empty if control is not known, or if the result is proved.
QString controlLabel(const coach::Outlook& outlook);
/// "4,2h · 2,5v".
QString describeLine(const Position& position, std::span<const Move> line);

/// "Si nadie se equivoca, la victoria es de Ana, por 3 cuadrados."; empty if nothing is known.
QString outlookOf(const Setup& setup, const Position& position, const coach::Ranking& ranking);
/// The purpose of the ranking's first move; empty until that is known.
QString reasonOf(const coach::Ranking& ranking);
/// "Comprobadas: 12 de 30", which counts the proved results. Once all are proved it counts the exact margins
/// instead: "Márgenes: 12 de 30".
QString describeProgress(const Position& position, const coach::Ranking& ranking);

} // namespace puntigato
