#pragma once

#include "engine/coach/chains.h"
#include "engine/coach/coach.h"
#include "model/play/match.h"

/// The coach's reasons in words, in the current language. "Tú" is whoever is to move.
namespace puntigato {

/// "Dejar dos".
QString titleOf(coach::Idea idea);
/// "Error", "Error pequeño"…
QString titleOf(const coach::Comment& comment);

/// The first step of a hint, which does not name the move.
QString ideaOf(const coach::Hint& hint);
/// The second step: the move and, if it is proved, how the game should end.
QString moveOf(const Table& table, const Position& position, const coach::Hint& hint);

/// "Si nadie se equivoca, te espera un empate."
QString prospectOf(const Table& table, int margin);
/// What is wrong with a move, and nothing of a better one.
QString explain(const coach::Slip& slip);
/// The same and what it costs, or else what the move does.
QString explain(const Table& table, const coach::Comment& comment);
/// "Mejor jugada: 3,4 horizontal.", and its idea; empty if the comment has no better move.
QString betterOf(const Table& table, const coach::Comment& comment);

/// "Jugada 12, Ana: 3,4 horizontal".
QString headingOf(const Match& match, int ply);
/// Where the game was decided, as far as the review can tell.
QString summaryOf(const Match& match, const coach::Review& review);
/// "Si nadie se equivoca, la victoria es de Ana, por 4 cuadrados."
QString describe(const Setup& setup, coach::Outlook outlook);

/// How many chains there are, and whom their count favours.
QString describe(const Setup& setup, const coach::Survey& survey);

} // namespace puntigato
