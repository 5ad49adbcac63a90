#pragma once

#include "storage/games/saved_games.h"

namespace puntigato {

/// The file in which one open match is saved. No file exists until the first `save`.
class GameFile {
public:
    explicit GameFile(SavedGames& saved) : m_savedGames(saved) {}
    ~GameFile() { close(); }
    Q_DISABLE_COPY_MOVE(GameFile)

    bool exists() const { return m_claim != nullptr; }
    /// The file's path. Empty until the file exists.
    QString path() const { return m_claim ? m_claim->path() : QString(); }
    /// If the match was opened from a file that it may not write, it is saved to a copy, and this is the path
    /// of the original file. Otherwise it is empty.
    const QString& originalPath() const { return m_originalPath; }
    /// Whether `file` is the path of this match's file. If the match has no file of its own yet, `file` is
    /// compared with `originalPath` instead.
    bool isStoredIn(const QString& file) const { return file == (m_claim ? path() : m_originalPath); }
    /// Whether the match was read from the file of a network room's game, and has not changed since.
    bool isCopyOfMirror() const { return !m_claim && DataFolder::isMirror(m_originalPath); }
    /// Whether the match must get a new id before it is saved, because it has no id or is about to be saved
    /// as a copy of the file that it was read from.
    bool needsNewId(const MatchHeader& header) const {
        return header.id.isEmpty() || (!m_claim && !m_originalPath.isEmpty());
    }
    /// Returns a copy of the match together with the `Claim` on this file, which is the form that
    /// `SavedGames::writeCopy` takes.
    GameToSave snapshotOf(const Match& match) const { return {m_claim, match}; }

    /// Releases the file. This object can then be used for another match.
    void close();
    /// Closes the current file, and takes over the file of a game that `SavedGames::read` returned.
    void continueWith(const OpenedGame& game);
    /// Makes `save` write to the path that `DataFolder::mirrorPath` gives, instead of to a new path. A room's
    /// game then has a single file, however often the host sends the game to this computer.
    void useMirrorPath(Game game, const QString& roomGameKey);
    void save(const Match& match);

private:
    SavedGames& m_savedGames;
    std::shared_ptr<Claim> m_claim;
    QString m_originalPath;
    QString m_mirrorPath;
};

} // namespace puntigato
