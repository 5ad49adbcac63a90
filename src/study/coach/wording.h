#pragma once

#include "engine/coach/chains.h"
#include "engine/coach/coach.h"
#include "engine/coach/contrast.h"
#include "play/referee/match.h"

/// The coach's reasons in words, in the current language. "Tú" is whoever is to move.
namespace puntigato {

// Ideas and hints.

/// "Dejar dos".
QString titleOf(coach::Idea idea);
/// The first step of a hint, which does not name the move.
QString ideaOf(const coach::Hint& hint);
/// What a move has over the one that it was compared with; empty if it was not.
QString meritOf(const Table& table, const coach::Reason& reason);
/// What that other move leads to; empty too if only the search can tell.
QString alternativeOf(const Table& table, const coach::Reason& reason);
/// What a move that is known achieves. It asks the reader to look for nothing.
QString whyOf(const Table& table, const coach::Reason& reason);
/// The second step: the move, what it has over another and, if it is proved, how the game should end.
QString moveOf(const Table& table, const Position& position, const coach::Hint& hint);

// The count of long chains.

/// "Para tener el control necesitas un número par de cadenas largas."
QString parityFor(Seat you, const coach::Count& count);
/// What the mover of a hint should steer for; empty if the hint has no aim.
QString aimOf(const Table& table, const Position& position, const coach::Hint& hint);
/// How many chains there are, what each side wants of them, and who has control if that is known.
QString describe(const Setup& setup, const coach::Survey& survey);

// Two endings.

/// What sets one of the two apart, as a clause: "al final hay 2 cadenas largas, y te toca abrir a ti". Empty
/// where only the search can tell.
QString accountOf(const coach::Contrast& contrast, const coach::Ending& ending);
/// The same, without how it came about.
QString outcomeOf(const coach::Contrast& contrast, const coach::Ending& ending);

// A move that was played.

/// "Error", "Error pequeño"…
QString titleOf(const coach::Comment& comment);
/// "un empate", or "una victoria por 5 a 4".
QString resultWith(const Table& table, int margin);
/// "Si nadie se equivoca, te espera un empate."
QString prospectOf(const Table& table, int margin);
/// What is wrong with a move, and nothing of a better one.
QString explain(const coach::Slip& slip);
/// The same and what it costs, or else what the move does.
QString explain(const Table& table, const coach::Comment& comment);
/// "Mejor jugada: 3,4 horizontal.", and what it does that the move did not; empty if there is none.
QString betterOf(const Table& table, const coach::Comment& comment);

// A whole game.

/// To go before words that speak to a mover who is not the reader.
QString inPlaceOf(const Name& mover);
/// "Jugada 12, Ana: 3,4 horizontal".
QString headingOf(const Match& match, int ply);
/// As `explain`, with why a person's best move is that. For a machine's slip the reader is put in its place.
QString explain(const Match& match, int ply, const coach::Comment& comment);
/// Where the game was decided for its people, as far as the review can tell.
QString summaryOf(const Match& match, const coach::Review& review);
/// "Si nadie se equivoca, la victoria es de Ana, por 4 cuadrados."
QString describe(const Setup& setup, coach::Outlook outlook);
/// "72 %".
QString percentOf(double chance);

} // namespace puntigato
