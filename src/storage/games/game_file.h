#pragma once

#include "storage/games/saved_games.h"

namespace puntigato {

/// The file in which one open match is saved. No file exists until the first `save`.
class GameFile {
public:
    explicit GameFile(SavedGames& saved) : m_saved(saved) {}
    ~GameFile() { close(); }
    Q_DISABLE_COPY_MOVE(GameFile)

    bool exists() const { return m_claim != nullptr; }
    /// The file's path. Empty until the file exists.
    QString path() const { return m_claim ? m_claim->path() : QString(); }
    /// The file that the match was read from, if the match continues as a copy of that file. Otherwise empty.
    const QString& originalPath() const { return m_originalPath; }
    /// Whether `file` is where the match is saved. Before the match's first save, compares with the file that
    /// the match was read from instead.
    bool isStoredIn(const QString& file) const { return file == (m_claim ? path() : m_originalPath); }
    /// Whether the match was read from the file of a network room's game, and has not changed since.
    bool isCopyOfMirror() const { return !m_claim && DataFolder::isMirror(m_originalPath); }
    /// Whether the match must get a new id before it is saved, because it has no id or is about to be saved
    /// as a copy of the file that it was read from.
    bool needsNewId(const MatchHeader& header) const {
        return header.id.isEmpty() || (!m_claim && !m_originalPath.isEmpty());
    }
    /// Pairs a copy of the match with this file's claim, ready to pass to `SavedGames::writeCopy`.
    GameToSave snapshotOf(const Match& match) const { return {m_claim, match}; }

    /// Releases the file. This object can then be used for another match.
    void close();
    /// Closes the current file, and takes over the file of a game that `SavedGames::read` returned.
    void continueWith(const OpenedGame& game);
    /// Makes `save` use `DataFolder::mirrorPath`, so that a room's game has a single file however often the
    /// host sends the game to this computer.
    void useMirrorPath(Game game, const QString& identity);
    void save(const Match& match);

private:
    SavedGames& m_saved;
    std::shared_ptr<Claim> m_claim;
    QString m_originalPath;
    QString m_mirrorPath;
};

} // namespace puntigato
