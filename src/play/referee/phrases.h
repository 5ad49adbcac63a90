#pragma once

#include "play/players/game_profile.h"
#include "play/players/setup.h"
#include "rules/game_record.h"
#include "text/language.h"

/// Phrases that both the window and the terminal use, in the current language. A sentence about a player
/// adapts its verb to the name: plural for a name such as "Los Tigres", and second person for a player who is
/// addressed as "tú" (see `Name::isYou`).
namespace puntigato {

/// Fills in a translated sentence: %1 becomes the name, and %2 becomes `secondArgument` if that is not empty.
/// The name "La máquina" keeps its capital only at the start of the sentence, and is "la máquina" elsewhere.
QString insertPlayerName(const QString& sentence, const Name& name, const QString& secondArgument = {});

/// Returns "for" and the player's name: "para Ana", or "para ti".
QString forPlayerPhrase(const Name& name);

/// Describes a board's size: "9 × 9 puntos".
QString describe(BoardSize dots);
/// The set-up's board, as in "9 × 9 puntos". Empty if the game has only one board size.
QString describeBoard(const Setup& setup);
/// The display name of a kind of starting position, such as "Sueco: con el borde".
QString describe(Start::Kind start);
/// Puts a move's rating into words: "Muy buena" for "!!".
QString describe(MoveRating rating);
/// Describes a clock's initial time and increment: "3 min + 2 s".
QString describe(TimeControl clock);
/// Says who is playing: "Ana contra la máquina". With more than two players, lists all their names.
QString describePlayers(const Setup& setup);
/// Names a move: "casilla 5" or "3,4 vertical".
QString describe(const Table& table, Move move);
/// Lists each player's score: "Tú: 3 · Rival: 2". Empty in a game without points.
QString describeScores(const Setup& setup, const Position& position);

/// Says which board sizes are allowed: "Cada lado lleva de 2 a 20 puntos."
QString explainBoardSizeRange(Range allowed);
/// Each `explain` returns a sentence that tells the user what is wrong.
QString explain(const Table& table, Refusal refusal);
QString explain(const PositionTextError& error, Language language = currentLanguage());

QString explain(const Setup& setup, const UnreachableReason& flaw);

/// Whether the text is a way of resigning, such as "me rindo" or "I resign".
bool isResignation(const QString& text);

/// Says who is to move: "Turno de Ana".
QString describeWhoseTurn(const Player& player);
/// Tells the player directly that it is their turn: "Te toca, Ana".
QString yourTurnPrompt(const Player& player);
/// Announces the winner or the draw: "¡Ganó Ana!", or "¡Empate entre Ana y Beto!".
QString describeOutcome(const Setup& setup, const Outcome& outcome);
/// Says that the player resigned or ran out of time: "Ana se rindió.", or "Se acabó el tiempo de Ana."
QString describeForfeit(const Player& player, Forfeit how);
/// Tells the loser directly that they resigned or ran out of time: "Te rendiste."
QString describeYourForfeit(Forfeit how);
/// During the game, says who is to move: "Turno de Ana." Once the game is over, says who resigned or ran out
/// of time, if anyone did, and then who won.
QString describeState(const Setup& setup, const Position& position);
/// Congratulates the winner: "¡Felicidades, Ana! Ganaste con 35 cuadrados." `wonWith` is the text after
/// "con", such as "35 cuadrados".
QString congratulateWinner(const Player& winner, const QString& wonWith);
/// Says that the player closed a box and so moves again: "¡Cuadrado! Ana juega otra vez."
QString announceExtraMove(const Player& player, int boxes);

} // namespace puntigato
