#pragma once

#include "play/players/game_profile.h"
#include "play/players/setup.h"
#include "rules/game_record.h"
#include "text/language.h"

/// Phrases that both the window and the terminal use, in the current language. A sentence that names a player
/// either has no verb that must agree with the name, or has a second form for `Name::isPlural`. It also has a
/// form for `Name::isYou`.
namespace puntigato {

/// Replaces %1 with the name, and %2 with `second` if that is given. The name's form depends on whether it
/// opens the sentence, which differs between languages.
QString withName(const QString& sentence, const Name& name, const QString& second = {});

/// "para Ana", or "para ti".
QString forPlayer(const Name& name);

/// "9 × 9 puntos".
QString describe(BoardSize dots);
/// The set-up's board, as in "9 × 9 puntos". Empty if the game has only one board size.
QString describeBoard(const Setup& setup);
/// "Sueco: con el borde".
QString describe(Start::Kind start);
/// "Muy buena".
QString describe(Glyph glyph);
/// "3 min + 2 s".
QString describe(TimeControl clock);
/// "Ana contra la máquina", or all the names when there are more than two.
QString describePlayers(const Setup& setup);
/// "casilla 5" or "3,4 vertical".
QString describe(const Table& table, Move move);
/// "Tú: 3 · Rival: 2"; empty in a game without points.
QString describeScores(const Setup& setup, const Position& position);

/// "Cada lado lleva de 2 a 20 puntos."
QString explainSides(Range allowed);
/// Each `explain` returns a sentence that tells the user what is wrong.
QString explain(const Table& table, Refusal refusal);
QString explain(const Misprint& misprint, Language language = currentLanguage());

QString explain(const Setup& setup, const Flaw& flaw);

/// Whether the text is a way of resigning, such as "me rindo" or "I resign".
bool isResignation(const QString& text);

/// "Turno de Ana".
QString turnOf(const Player& player);
/// Said to whoever is to move: "Te toca, Ana".
QString yourTurn(const Player& player);
/// "¡Ganó Ana!", or "¡Empate entre Ana y Beto!".
QString verdict(const Setup& setup, const Outcome& outcome);
/// "Ana se rindió.", or "Se acabó el tiempo de Ana."
QString forfeitOf(const Player& player, Forfeit how);
/// The forfeit as it is told to the player who lost: "Te rendiste."
QString yourForfeit(Forfeit how);
/// "Turno de Ana." during the game. Once the game is over, it is any forfeit followed by the verdict.
QString describeState(const Setup& setup, const Position& position);
/// "¡Felicidades, Ana! Ganaste con 35 cuadrados."
QString congratulation(const Player& winner, const QString& feat);
/// "¡Cuadrado! Ana juega otra vez."
QString extraTurn(const Player& player, int boxes);

} // namespace puntigato
