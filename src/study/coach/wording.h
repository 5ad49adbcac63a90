#pragma once

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/contrast.h"
#include "engine/coach/review/review.h"
#include "play/referee/match.h"

/// The coach's reasons in words, in the current language. The texts address the mover as "tú" (you). Hints,
/// comments and reviews must first go through `fittedToStage`. The explanations give no line's coordinates,
/// since the board marks the line.
namespace puntigato {

/// What the coach says of one move.
struct Explanation {
    QString text;     ///< The main text. It makes one point, in 30 words at most.
    QString detail{}; ///< What the Why button ("¿Por qué?") adds; empty if there is nothing to add.

    bool operator==(const Explanation&) const = default;
};

/// Names a group of boxes: as a chain or loop ("una cadena de 4"), or by their number ("4 cuadrados") if they
/// form neither or the listener has not learnt that word.
QString nameOfBoxes(const coach::Places& boxes, coach::BoxesShape shape, coach::Stage stage);

// The functions of this group put ideas and hints into words.

/// The idea's short name, such as "Dejar dos".
QString titleOf(coach::Idea idea);
/// The text of a hint, which tells the listener what to do. It describes the idea, and reveals no more of the
/// exact move than the marks on the board do.
Explanation explain(const Table& table, const Position& position, const coach::Hint& hint);
/// What a move achieves, for a reader who can already see the move. Unlike a hint, it does not ask the reader
/// to look for anything.
QString describeReason(const coach::Reason& reason);

// The functions of this group put the long-chain rule into words.

/// The words for an even or an odd number: "un número par" or "un número impar".
QString nameOfParity(bool isEven);
/// A sentence that tells the seat `you` whether it needs an even or an odd number of long chains to get
/// control.
QString describeParityNeeded(Seat you, const coach::LongChainCount& count);
/// Says how many long chains, loops and safe lines there are, who needs an even number of long chains, and
/// who has control if that is known.
QString describe(const Setup& setup, const coach::ChainSurvey& survey);

// The functions of this group describe a contrast, which compares the endings after two moves.

/// A sentence on how `ending` differs from the contrast's other ending, such as "Al final habrá 2 cadenas
/// largas, y necesitabas un número impar." Empty where no simple cause is known.
QString describeEnding(const coach::Contrast& contrast, const coach::Ending& ending);
/// The sentence with its first letter in lower case. The sentence must not be empty.
QString asClause(const QString& sentence);
/// `describeEnding` for the better ending, worded to follow a sentence about the better move.
QString describeBetterEnding(const coach::Contrast& contrast);

// The functions of this group put the coach's comment on a played move into words.

/// The name of the comment's verdict, such as "Error" or "Error pequeño".
QString titleOf(const coach::MoveComment& comment);
/// The result as a noun phrase, such as "un empate" or "una victoria por 5 a 4".
QString describeResult(const Table& table, coach::Margin margin);
/// A sentence that tells the mover the result with best play, such as "Si nadie se equivoca, te espera un
/// empate."
QString describeExpectedResult(const Table& table, int margin);
/// What the move does, and why that is right or wrong.
Explanation explain(const Table& table, const coach::MoveComment& comment);
/// What the better move achieves that the played move did not. Empty if there is no better move.
QString describeBetterMove(const coach::MoveComment& comment);

// The functions of this group give the texts for the review of a whole game.

/// Asks the reader to imagine being the mover: "Ponte en el lugar de Ana." It goes before a text that
/// addresses the mover as "tú", when the reader is someone else.
QString askToImagineBeing(const Name& mover);
/// A heading with the move's number, player and place, such as "Jugada 12, Ana: 3,4 horizontal".
QString headingOf(const Match& match, int ply);
/// The summary of a review, which tells the human players at which move the game was decided. It says less if
/// the review has not proved that, or if the players' stage is too low to follow it.
QString summaryOf(const Match& match, const coach::Review& review);
/// Says who will win, or who seems to be ahead, as in "Si nadie se equivoca, la victoria es de Ana, por 4
/// cuadrados." The outlook must be the first seat's. The text is empty if nothing is known.
QString describe(const Setup& setup, const coach::Outlook& outlook);
/// A chance from 0 to 1 as a whole percentage, such as "72 %".
QString percentOf(double chance);

} // namespace puntigato
