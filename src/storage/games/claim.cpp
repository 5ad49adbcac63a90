#include "storage/games/claim.h"

#include "storage/formats/match_file.h"
#include "storage/formats/match_format.h"
#include "storage/games/stored_game.h"
#include "text/problem.h"

#include <QDir>

namespace puntigato {

Claim::Claim(Store& store, QString path) : m_store(store), m_path(std::move(path)) {}

QString Claim::path() const {
    const std::scoped_lock guard(m_mutex);
    return m_path;
}

FileLock::Result Claim::tryLock() {
    const QString lockPath = m_store.folder().lockPath(path());
    QDir().mkpath(QFileInfo(lockPath).path());
    const std::scoped_lock guard(m_mutex);
    return (m_lock ? *m_lock : m_lock.emplace(lockPath)).tryLock();
}

void Claim::rememberContents(const QByteArray& bytes) {
    const std::scoped_lock guard(m_mutex);
    m_knownContentHashes << qHash(bytes);
}

void Claim::switchPathIfContested(Game game) {
    if (tryLock() != FileLock::Result::HeldByAnother && !fileHasUnknownContents())
        return;
    {
        const std::scoped_lock guard(m_mutex);
        m_path = m_store.folder().newGamePath(game);
        m_matchIdAtNewPath = MatchHeader::newId();
        m_lock.reset();
    }
    tryLock(); // A failure is harmless, since no other process can pick the same new name.
}

QByteArray Claim::encode(Match match) const {
    std::unique_lock guard(m_mutex);
    match.header.id = m_matchIdAtNewPath.value_or(match.header.id);
    guard.unlock();
    return encodeMatch(match);
}

bool Claim::isKnownContents(const QByteArray& bytes) const {
    const std::scoped_lock guard(m_mutex);
    return m_knownContentHashes.contains(qHash(bytes));
}

bool Claim::fileHasUnknownContents() const {
    bool isUnexpected = false;
    try {
        isUnexpected = !isKnownContents(readGameFile(path()));
        // Unexpected contents may only mean that the file is damaged, and not that another program changed
        // it. To find out, read the file again through the store, which restores a damaged file from its
        // spare copy.
        return isUnexpected && !isKnownContents(readStoredGame(m_store, path()).bytes);
    } catch (const Problem&) {
        return isUnexpected;
    }
}

} // namespace puntigato
