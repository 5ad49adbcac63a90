#pragma once

#include "cli/console/console.h"
#include "session/options/options.h"
#include "storage/games/autosaver.h"

namespace puntigato {

/// Owns a referee whose games are saved to disk, and plays those games on the console.
class GameRunner : public QObject {
public:
    /// The store must outlive the runner.
    GameRunner(Console& console, Store& store, const Options& options);

    /// Plays the referee's game until it ends or the console hangs up. Then tells the user where the game is
    /// saved, if it is unfinished or went on as a copy.
    ExitStatus play();
    /// Returns once the games are on the disk, or have been copied to the temporary folder.
    void save();

    SavedGames saved;
    Referee referee;
    Autosaver autosaver;

private:
    void printNotices();
    void rescue();

    Console& m_console;
    bool m_failing = false; ///< Whether the user was last told that saving fails.
};

/// Tells the user about a Hangup, and returns the exit status. The status is a failure if a game was cut
/// short or the output was closed.
ExitStatus leave(Console& console, const Hangup& hangup, bool inMidGame);

} // namespace puntigato
