#pragma once

#include "school/classroom/classes.h"
#include "school/tournament/proposal.h"

namespace puntigato {

/// A tournament's game between them, yet to begin.
Match tableGame(const Field& field, const Person& first, const Person& second);
/// Whether a table of one of its tournaments waits for the result of the game with that id.
bool isAwaited(const ClassFolder& kept, const QString& game);
/// Enters the result of a game, if it is over and a table waits for it. Throws a Problem.
void enterResult(const ClassFolder& kept, const Match& match);

/// Starts a tournament's games on this computer, with no hints or undo, and enters their results as they end.
/// What cannot be done throws a Problem.
class Director : public QObject {
    Q_OBJECT
public:
    Director(Classes& classes, OpenGames& games);

    /// Between two pupils of the current class, who tell the teacher how it ends.
    GamePtr play(const Field& field, const QString& first, const QString& second);
    /// The game of that table, from where it was left if it has begun.
    GamePtr play(const QString& tournament, int round, int table);

private:
    /// Null unless the game with that id is open or saved here.
    GamePtr find(const QString& game);
    void noteEnd(const Match& match);

    Classes& m_classes;
    OpenGames& m_games;
};

} // namespace puntigato
