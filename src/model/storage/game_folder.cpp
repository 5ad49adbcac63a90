#include "model/storage/game_folder.h"

#include "model/storage/files.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <algorithm>

namespace puntigato {

GameFolder::GameFolder() : GameFolder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) {}

QFileInfoList GameFolder::list() const {
    // QDir's own sort by time converts time zones at every comparison, and is many times slower.
    std::vector<std::pair<qint64, QFileInfo>> dated;
    for (const QFileInfo& file : QDir(gamesPath()).entryInfoList(QDir::Files, QDir::Unsorted))
        if (file.fileName().endsWith(gameSuffix, Qt::CaseInsensitive))
            dated.emplace_back(file.lastModified().toMSecsSinceEpoch(), file);
    std::ranges::sort(dated, [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first > b.first : a.second.filePath() > b.second.filePath();
    });
    QFileInfoList files;
    for (const auto& [time, file] : dated)
        files << file;
    return files;
}

std::optional<QString> GameFolder::own(const QString& path) const {
    const QFileInfo given(path);
    const QFileInfo file(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    const QString folder = QDir(gamesPath()).canonicalPath();
    if (folder.isEmpty() || file.dir().canonicalPath() != folder ||
        !file.fileName().endsWith(gameSuffix, Qt::CaseInsensitive))
        return std::nullopt;
    return gamesPath() + '/' + file.fileName();
}

QString GameFolder::newPath(Game game) const {
    // The date is for people; the random part, which ignores --seed, is what keeps names apart.
    const QString unique =
        QString::number(QRandomGenerator::system()->generate64() >> 16, 16).rightJustified(12, '0');
    return QString("%1/%2_%3_%4%5")
        .arg(gamesPath(), QDateTime::currentDateTime().toString("yyyy-MM-dd_HHmmss"), idOf(game), unique,
             gameSuffix);
}

void Dater::makeNewest(const QString& path) {
    if (!m_latest) {
        QFileInfoList others = m_folder.list();
        others.removeIf([&](const QFileInfo& file) { return file.filePath() == path; });
        m_latest = others.isEmpty() ? QDateTime::fromMSecsSinceEpoch(0) : others.first().lastModified();
    }
    const QDateTime written = QFileInfo(path).lastModified();
    m_latest = std::max(written, m_latest->addMSecs(1));
    if (QFile file(path); *m_latest != written && file.open(QIODevice::Append | QIODevice::ExistingOnly))
        file.setFileTime(*m_latest, QFile::FileModificationTime);
}

QDateTime whenPlayed(const QFileInfo& file) {
    const QDateTime changed = file.metadataChangeTime(); // No program can set this one.
    return changed.isValid() ? std::min(changed, file.lastModified()) : file.lastModified();
}

Claim::Claim(const GameFolder& folder, QString path)
    : m_path(std::move(path)), m_lockPath(folder.lockPath(m_path)), m_lock(m_lockPath) {}

Claim::Result Claim::take() {
    constexpr std::chrono::milliseconds timeToMakeALock{100};
    if (m_lock.isLocked() || (QDir().mkpath(QFileInfo(m_lockPath).path()) && m_lock.tryLock(timeToMakeALock)))
        return Result::Held;
    // A kill can leave a lock half made or half removed, which Qt clears only once it is old. Force is
    // safe after that wait, since the system refuses to remove a lock whose holder lives.
    if (m_lock.removeStaleLockFile() && m_lock.tryLock())
        return Result::Held;
    return m_lock.error() == QLockFile::LockFailedError ? Result::HeldByAnother : Result::CannotLock;
}

} // namespace puntigato
