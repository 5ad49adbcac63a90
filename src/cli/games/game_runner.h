#pragma once

#include "cli/console/console.h"
#include "session/options/options.h"
#include "storage/games/autosaver.h"

namespace puntigato {

/// A referee whose games are kept on disk and played on the console.
class GameRunner : public QObject {
public:
    /// The store must outlive it.
    GameRunner(Console& console, Store& store, const Options& options);

    /// The referee's game, to its end. It then says where that is kept.
    ExitStatus play();
    /// Returns once the games are on the disk, or have been copied to the temporary folder.
    void save();

    SavedGames saved;
    Referee referee;
    Autosaver autosaver;

private:
    void tellNotices();
    void rescue();

    Console& m_console;
    bool m_failing = false;
};

/// Reports a Hangup. It is a failure if it cut a game short, or if the output was closed.
ExitStatus leave(Console& console, const Hangup& hangup, bool inMidGame);

} // namespace puntigato
