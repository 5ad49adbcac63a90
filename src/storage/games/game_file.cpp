#include "storage/games/game_file.h"

namespace puntigato {

void GameFile::close() {
    if (m_claim)
        m_saved.m_writer.untrack(*m_claim);
    m_claim.reset();
    m_originalPath.clear();
    m_mirrorPath.clear();
}

void GameFile::continueWith(const OpenedGame& game) {
    close();
    m_claim = game.claim;
    m_originalPath = game.originalPath;
    if (m_claim)
        m_saved.m_writer.track(snapshotOf(game.match));
}

void GameFile::useMirrorPath(Game game, const QString& identity) {
    m_saved.waitForDisk(); // A pending write of ours may still hold the file's lock.
    m_mirrorPath = m_saved.folder().mirrorPath(game, identity);
    m_saved.m_writer.forget(m_mirrorPath);
}

void GameFile::save(const Match& match) {
    if (!m_claim) {
        const DataFolder& folder = m_saved.folder();
        m_claim = std::make_shared<Claim>(
            m_saved.store(), m_mirrorPath.isEmpty() ? folder.newGamePath(match.setup.game) : m_mirrorPath);
        if (QFile earlier(m_mirrorPath); !m_mirrorPath.isEmpty() && earlier.open(QIODevice::ReadOnly))
            m_claim->rememberContents(earlier.readAll());
    }
    m_saved.m_writer.save(snapshotOf(match));
}

} // namespace puntigato
