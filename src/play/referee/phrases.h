#pragma once

#include "play/players/game_profile.h"
#include "play/players/setup.h"
#include "rules/game_record.h"
#include "text/language.h"

/// What the window and the terminal both say, in the current language. A sentence either gives a player's
/// name no verb to agree with, or has a second form for `Name::isPlural`. It has another for `Name::isYou`.
namespace puntigato {

/// Fills in %1, and any %2. Languages differ in whether the name opens the sentence.
QString withName(const QString& sentence, const Name& name, const QString& second = {});

/// "para Ana", or "para ti".
QString forPlayer(const Name& name);

/// "9 × 9 puntos".
QString describe(BoardSize dots);
/// The same; empty if the game has only one board.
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
/// A sentence that names the cause.
QString explain(const Table& table, Refusal refusal);
QString explain(const Misprint& misprint, Language language = currentLanguage());

QString explain(const Setup& setup, const Flaw& flaw);

/// "me rindo", "I resign" and the like.
bool isResignation(const QString& text);

/// "Turno de Ana".
QString turnOf(const Player& player);
/// Said to whoever is to move: "Te toca, Ana".
QString yourTurn(const Player& player);
/// "¡Ganó Ana!", or "¡Empate entre Ana y Beto!".
QString verdict(const Setup& setup, const Outcome& outcome);
/// "Ana se rindió.", or that her time ran out.
QString forfeitOf(const Player& player, Forfeit how);
/// "Te rendiste."
QString yourForfeit(Forfeit how);
/// "Turno de Ana.", or the verdict, after any forfeit.
QString describeState(const Setup& setup, const Position& position);
/// "¡Felicidades, Ana! Ganaste con 35 cuadrados."
QString congratulation(const Player& winner, const QString& feat);
/// "¡Cuadrado! Ana juega otra vez."
QString extraTurn(const Player& player, int boxes);

} // namespace puntigato
