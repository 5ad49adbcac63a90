#include "storage/store/game_folder.h"

#include "play/entropy.h"
#include "storage/disk/files.h"
#include "storage/disk/system_files.h"
#include "storage/disk/user_folders.h"
#include "storage/formats/match_format.h"
#include "storage/store/shared_file.h"
#include "text/problem.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>
#include <filesystem>

namespace puntigato {

QStringList filesIn(const QString& folder) {
    QStringList names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(QDir(folder).filesystemPath(), error), end;
         !error && entry != end; entry.increment(error)) {
        const QString name = QFileInfo(entry->path()).fileName();
        if (std::error_code unknown; entry->is_regular_file(unknown) && !name.startsWith('.'))
            names << name;
    }
    return names;
}

GameFolder::GameFolder() : GameFolder(userFolders().data) {}

QStringList GameFolder::paths() const {
    QStringList found;
    for (const QString& name : filesIn(gamesPath()))
        if (name.endsWith(gameSuffix, Qt::CaseInsensitive))
            found << gamesPath() + '/' + name;
    return found;
}

QFileInfoList GameFolder::list(const std::atomic<bool>* stop) const {
    // In milliseconds, since QDateTime converts time zones at every comparison.
    std::vector<std::pair<qint64, QString>> dated;
    for (const QString& path : paths())
        if (!(stop && *stop))
            dated.emplace_back(whenPlayed(path).toMSecsSinceEpoch(), path);
    std::ranges::sort(dated, std::greater());
    std::ranges::stable_partition(
        dated, [now = QDateTime::currentMSecsSinceEpoch()](const auto& file) { return file.first <= now; });
    QFileInfoList files;
    for (const auto& [time, path] : dated)
        files << QFileInfo(path);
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
    const QString unique = QString::number(unpredictableBits() >> 16, 16).rightJustified(12, '0');
    return QString("%1/%2_%3_%4%5")
        .arg(gamesPath(), QDateTime::currentDateTime().toString(dateInNames), idOf(game), unique, gameSuffix);
}

QString GameFolder::mirrorPath(Game game, const QString& identity) const {
    const QString hash =
        QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex().first(24);
    return QString("%1/room_%2_%3%4").arg(gamesPath(), idOf(game), hash, gameSuffix);
}

bool GameFolder::isMirror(const QString& path) {
    static const QRegularExpression name(R"(/room_[a-z]+_[0-9a-f]{24}\.puntigato$)");
    return path.contains(name);
}

// A running copy whose half-written game goes too just writes it again.
void GameFolder::sweep(const QDateTime& now) const {
    // QSaveFile adds six random letters, and a person may add "backup".
    static const QRegularExpression halfWritten(R"(\.(puntigato|json)\.(?!backup)[a-z]{6}$)",
                                                QRegularExpression::CaseInsensitiveOption);
    for (const QString& name : filesIn(gamesPath()).filter(halfWritten))
        QFile::remove(gamesPath() + '/' + name);
    QStringList shared{m_root, m_root + "/progress"};
    for (QDirIterator folder(classesPath(), QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         folder.hasNext();)
        shared << folder.next();
    for (const QString& folder : std::as_const(shared)) {
        for (const QString& name : filesIn(folder).filter(halfWritten)) {
            if (const SharedFile file(folder + '/' + name.section('.', 0, -2)); !file.isKeptByAnother())
                QFile::remove(folder + '/' + name);
        }
    }
    for (const QString& name : filesIn(m_root + "/locks"))
        FileLock(m_root + "/locks/" + name).take();
    for (const QString& name : filesIn(m_root + "/deleted"))
        if (QFileInfo(deletedPath(name)).metadataChangeTime().addDays(7) < now)
            QFile::remove(deletedPath(name));
}

QDateTime whenPlayed(const QString& path) {
    try {
        return datedBy(path, decodeHeader(readGameFile(path))).played;
    } catch (const Problem&) {
        return datedBy(path, {}).played;
    }
}

} // namespace puntigato
