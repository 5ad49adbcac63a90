#include "storage/games/game_file.h"

namespace puntigato {

void GameFile::close() {
    if (m_claim)
        m_savedGames.m_gameWriter.untrack(*m_claim);
    m_claim.reset();
    m_originalPath.clear();
    m_mirrorPath.clear();
}

void GameFile::continueWith(const OpenedGame& game) {
    close();
    m_claim = game.claim;
    m_originalPath = game.originalPath;
    if (m_claim)
        m_savedGames.m_gameWriter.track(snapshotOf(game.match));
}

void GameFile::useMirrorPath(Game game, const QString& roomGameKey) {
    m_savedGames.waitForDisk(); // One of our queued writes may still hold the file's lock.
    m_mirrorPath = m_savedGames.folder().mirrorPath(game, roomGameKey);
    m_savedGames.m_gameWriter.forget(m_mirrorPath);
}

void GameFile::save(const Match& match) {
    if (!m_claim) {
        const DataFolder& folder = m_savedGames.folder();
        m_claim = std::make_shared<Claim>(m_savedGames.store(), m_mirrorPath.isEmpty()
                                                                    ? folder.newGamePath(match.setup.game)
                                                                    : m_mirrorPath);
        if (QFile earlier(m_mirrorPath); !m_mirrorPath.isEmpty() && earlier.open(QIODevice::ReadOnly))
            m_claim->rememberContents(earlier.readAll());
    }
    m_savedGames.m_gameWriter.save(snapshotOf(match));
}

} // namespace puntigato
