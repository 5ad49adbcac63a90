#pragma once

#include "school/classroom/classes.h"
#include "school/tournament/proposal.h"

namespace puntigato {

/// Makes a new tournament game between two pupils, with undo and hints barred.
Match makeTournamentGame(const GameAndBoard& gameAndBoard, const Person& first, const Person& second);
/// Whether a table in one of the class's tournaments waits for the result of the game with that id.
bool isResultAwaited(const ClassFolder& classFolder, const QString& game);
/// Enters the result of a game, if it is over and a table waits for it. Throws a Problem.
void enterResult(const ClassFolder& classFolder, const Match& match);

/// Starts a tournament's games on this computer, with no hints or undo, and enters their results as they end.
/// Its functions throw a Problem when they fail.
class TournamentGames : public QObject {
    Q_OBJECT
public:
    TournamentGames(Classes& classes, OpenGames& games);

    /// Starts a game between two pupils of the current class. It is tied to no table, so the pupils tell the
    /// teacher how it ends.
    GamePtr play(const GameAndBoard& gameAndBoard, const QString& first, const QString& second);
    /// Starts the game of that table, or resumes it if it has begun.
    GamePtr play(const QString& tournament, int round, int table);

private:
    /// Finds the game with that id among the open and the saved games. Null if it is in neither.
    GamePtr findOpenOrSavedGame(const QString& game);
    void enterResultOf(const Match& match);

    Classes& m_classes;
    OpenGames& m_games;
};

} // namespace puntigato
