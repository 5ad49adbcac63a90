#pragma once

#include "engine/coach/ranking/ranking.h"
#include "play/referee/match.h"

/// The values of moves in words, in the current language.
namespace puntigato {

/// A short label for a move's value. It is the exact margin ("+3") if that is proved, or else the proved
/// result ("gana"), or else the estimated chance. With none of those, it is "control" for a move that keeps
/// control, and otherwise empty.
QString valueLabel(Game game, const coach::Outlook& outlook);
/// A move's value in full, such as "comprobado: una victoria por 5 a 4" or "estimado: 80 % de posibilidades,
/// con el control".
QString describeValue(const Table& table, const coach::Outlook& outlook);
/// Says whether the mover has control: "con el control" or "sin el control". Empty if that is not known, or
/// if the result is proved.
QString controlLabel(const coach::Outlook& outlook);
/// A sequence of moves in short notation, such as "4,2h · 2,5v".
QString describeLine(const Position& position, std::span<const Move> line);

/// A sentence on who will win with best play, such as "Si nadie se equivoca, la victoria es de Ana, por 3
/// cuadrados." Empty if nothing is known.
QString outlookOf(const Setup& setup, const Position& position, const coach::Ranking& ranking);
/// The purpose of the ranking's first move; empty until that is known.
QString describeTopMoveReason(const coach::Ranking& ranking);
/// How far the search has got: the number of moves with a proved result, as in "Comprobadas: 12 de 30". Once
/// every result is proved, it counts the exact margins instead: "Márgenes: 12 de 30".
QString describeProgress(const Position& position, const coach::Ranking& ranking);

} // namespace puntigato
