#pragma once

#include "storage/games/saved_games.h"

namespace puntigato {

/// Where one open match is saved. No file exists until the first `save`.
class GameFile {
public:
    explicit GameFile(SavedGames& saved) : m_saved(saved) {}
    ~GameFile() { close(); }
    Q_DISABLE_COPY_MOVE(GameFile)

    bool exists() const { return m_claim != nullptr; }
    /// Empty until it exists.
    QString path() const { return m_claim ? m_claim->path() : QString(); }
    /// The file that the match was read from, if it goes on as a copy of that.
    const QString& original() const { return m_original; }
    /// Whether that file holds the match: its own, or its original for as long as it has none.
    bool isKeptIn(const QString& file) const { return file == (m_claim ? path() : m_original); }
    /// Whether the match was read from a room's file, and has not changed since.
    bool isCopyOfMirror() const { return !m_claim && DataFolder::isMirror(m_original); }
    /// Whether the match must get a new id before it is saved: it has none, or now parts from its original.
    bool needsNewId(const Header& header) const {
        return header.id.isEmpty() || (!m_claim && !m_original.isEmpty());
    }
    /// For `SavedGames::writeCopy`.
    GameToSave copyOf(const Match& match) const { return {m_claim, match}; }

    /// Lets go of the file, and is ready for another match.
    void close();
    void goOnWith(const OpenedGame& game);
    /// For a room's game, which has one file however often it is dealt to this computer.
    void useMirrorPath(Game game, const QString& identity);
    void save(const Match& match);

private:
    SavedGames& m_saved;
    std::shared_ptr<Claim> m_claim;
    QString m_original;
    QString m_mirrorPath;
};

} // namespace puntigato
