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

    /// Plays the referee's game until it ends or the console hangs up. Then prints the path of the saved
    /// game, if the game is unfinished or was saved as a copy of the file that was opened.
    ExitStatus play();
    /// Waits until the games are saved. A game that cannot be saved is copied to the system's temporary
    /// folder.
    void finishSaving();

    SavedGames saved;
    Referee referee;
    Autosaver autosaver;

private:
    void printNotices();
    void copyUnsavedToTempFolder();

    Console& m_console;
    bool m_isSavingFailing = false; ///< Whether the user was last told that saving fails.
};

/// Tells the user about a Hangup, and returns the exit status. The status is a failure if a game was cut
/// short or the output was closed.
ExitStatus reportHangup(Console& console, const Hangup& hangup, bool inMidGame);

} // namespace puntigato
