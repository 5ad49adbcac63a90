#pragma once

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/contrast.h"
#include "engine/coach/review/review.h"
#include "play/referee/match.h"

/// The coach's reasons in words, in the current language. "Tú" is whoever is to move. Hints, comments and
/// reviews must have been `fitted` to their listener. The explanations name no line by its coordinates, since
/// the board points at it.
namespace puntigato {

/// What the coach says of one move.
struct Explanation {
    QString text;     ///< What is said first: one thing, in 30 words at most.
    QString detail{}; ///< The answer to "¿Por qué?"; empty if there is nothing to add.

    bool operator==(const Explanation&) const = default;
};

/// "una cadena de 4", or "4 cuadrados" if the boxes form no chain or the listener has not met that word.
QString nameOfBoxes(const coach::Places& boxes, coach::Shape shape, coach::Stage stage);

// Ideas and hints.

/// "Dejar dos".
QString titleOf(coach::Idea idea);
/// Tells the listener what to do. The words reveal no more of the move than the board's marks for its idea
/// do.
Explanation explain(const Table& table, const Position& position, const coach::Hint& hint);
/// What a move achieves, for a reader who can already see the move. Unlike a hint, it does not ask the reader
/// to look for anything.
QString describeReason(const coach::Reason& reason);

// The count of long chains.

/// "un número par".
QString nameOfParity(bool isEven);
/// "Para tener el control necesitas un número par de cadenas largas."
QString describeParityNeeded(Seat you, const coach::LongChainCount& count);
/// How many chains there are, what each side wants of them, and who has control if that is known.
QString describe(const Setup& setup, const coach::Survey& survey);

// Two endings.

/// What sets `ending`, one of the contrast's two, apart from the other: "Al final habrá 2 cadenas largas, y
/// necesitabas un número impar." Empty where no simple cause is known.
QString describeEnding(const coach::Contrast& contrast, const coach::Ending& ending);
/// The sentence with its first letter in lower case. The sentence must not be empty.
QString asClause(const QString& sentence);
/// `describeEnding` for the better ending, worded to follow a sentence about the better move.
QString describeGain(const coach::Contrast& contrast);

// A move that was played.

/// "Error", "Error pequeño"…
QString titleOf(const coach::Comment& comment);
/// "un empate", or "una victoria por 5 a 4".
QString describeResult(const Table& table, coach::Margin margin);
/// "Si nadie se equivoca, te espera un empate."
QString describeProspect(const Table& table, int margin);
/// What the move does, and why that is right or wrong.
Explanation explain(const Table& table, const coach::Comment& comment);
/// What the better move achieves that the played move did not. Empty if there is no better move.
QString describeBetterMove(const coach::Comment& comment);

// A whole game.

/// "Ponte en el lugar de Ana." It goes before a text that says "tú" to a mover who is not the reader.
QString inPlaceOf(const Name& mover);
/// "Jugada 12, Ana: 3,4 horizontal".
QString headingOf(const Match& match, int ply);
/// Says where the game was decided for the people who played it, as far as the review can tell and their
/// stage lets them follow.
QString summaryOf(const Match& match, const coach::Review& review);
/// "Si nadie se equivoca, la victoria es de Ana, por 4 cuadrados." The outlook must be the first seat's. The
/// text is empty if nothing is known.
QString describe(const Setup& setup, const coach::Outlook& outlook);
/// "72 %".
QString percentOf(double chance);

} // namespace puntigato
