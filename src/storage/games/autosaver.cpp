#include "storage/games/autosaver.h"

namespace puntigato {

Autosaver::Autosaver(Referee& referee, SavedGames& saved) : m_referee(referee), m_file(saved) {
    for (const auto signal : {&Referee::gameStarted, &Referee::gameClosed})
        connect(&referee, signal, this, [this] { m_file.close(); });
    connect(&referee, &Referee::recordChanged, this, &Autosaver::save);
    connect(&referee, &Referee::playersChanged, this, &Autosaver::save);
    for (const auto signal : {&Referee::helpUsed, &Referee::timeLeftChanged, &Referee::notesChanged})
        connect(&referee, signal, this, [this] {
            // Save these minor changes only if the game already has a file of its own. A game that was opened
            // from outside the games folder has none, and a mere hint or note should not add a copy of it to
            // the saved games.
            if (m_file.exists())
                save();
        });
    connect(&saved, &SavedGames::fileReleased, this, [this](const QString& path) {
        if (m_file.isStoredIn(path))
            m_referee.close();
    });
}

void Autosaver::resume(const OpenedGame& game) {
    m_referee.resume(game.match);
    m_file.continueWith(game);
}

void Autosaver::keepAsMirror(const QString& roomGameKey) {
    m_file.useMirrorPath(m_referee.setup().game, roomGameKey);
    save();
}

void Autosaver::save() {
    if (!m_file.exists() && m_referee.match().isUntouched())
        return;
    if (m_file.needsNewId(m_referee.match().header))
        m_referee.assignNewId();
    m_file.save(m_referee.match());
}

} // namespace puntigato
