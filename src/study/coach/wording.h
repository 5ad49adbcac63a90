#pragma once

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/contrast.h"
#include "engine/coach/review/review.h"
#include "play/referee/match.h"

/// The coach's reasons in words, in the current language. "Tú" is whoever is to move. Hints, comments and
/// reviews must have been `fitted` to their listener. No line is named by its coordinates, since the board
/// points at it.
namespace puntigato {

/// What the coach says of one move.
struct Explanation {
    QString text;     ///< What is said first: one thing, in 30 words at most.
    QString detail{}; ///< The answer to "¿Por qué?"; empty if there is nothing to add.

    bool operator==(const Explanation&) const = default;
};

/// "una cadena de 4", or "4 cuadrados" if they are no chain, or the listener has not met that word.
QString nameOfBoxes(const coach::Places& boxes, coach::Shape shape, coach::Stage stage);

// Ideas and hints.

/// "Dejar dos".
QString titleOf(coach::Idea idea);
/// What to do. It gives the move away no more than the marks of its idea do.
Explanation explain(const Table& table, const Position& position, const coach::Hint& hint);
/// What a move that is known achieves. It asks the reader to look for nothing.
QString whyOf(const coach::Reason& reason);

// The count of long chains.

/// "un número par".
QString nameOfParity(bool isEven);
/// "Para tener el control necesitas un número par de cadenas largas."
QString parityFor(Seat you, const coach::Count& count);
/// How many chains there are, what each side wants of them, and who has control if that is known.
QString describe(const Setup& setup, const coach::Survey& survey);

// Two endings.

/// What sets one of the two apart: "Al final habrá 2 cadenas largas, y necesitabas un número impar."
/// Empty where only the search can tell.
QString accountOf(const coach::Contrast& contrast, const coach::Ending& ending);
/// With a small first letter. It must not be empty.
QString asClause(const QString& sentence);
/// That of the better one, to follow a sentence about its move.
QString gainOf(const coach::Contrast& contrast);

// A move that was played.

/// "Error", "Error pequeño"…
QString titleOf(const coach::Comment& comment);
/// "un empate", or "una victoria por 5 a 4".
QString resultWith(const Table& table, coach::Margin margin);
/// "Si nadie se equivoca, te espera un empate."
QString prospectOf(const Table& table, int margin);
/// What the move does, and what is wrong with that or right about it.
Explanation explain(const Table& table, const coach::Comment& comment);
/// What the better move does that the move did not; empty if there is none.
QString betterOf(const coach::Comment& comment);

// A whole game.

/// To go before words that speak to a mover who is not the reader.
QString inPlaceOf(const Name& mover);
/// "Jugada 12, Ana: 3,4 horizontal".
QString headingOf(const Match& match, int ply);
/// Where the game was decided for its people, as far as the review can tell and they can follow.
QString summaryOf(const Match& match, const coach::Review& review);
/// "Si nadie se equivoca, la victoria es de Ana, por 4 cuadrados."
/// The outlook is the first seat's. It is empty if nothing is known.
QString describe(const Setup& setup, const coach::Outlook& outlook);
/// "72 %".
QString percentOf(double chance);

} // namespace puntigato
