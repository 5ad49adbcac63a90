#include "model/storage/game_folder.h"

#include "model/storage/files.h"
#include "model/storage/system/system_files.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <filesystem>

namespace puntigato {
namespace {

/// The names of those that are not hidden. QDir would pass over one that is not UTF-8.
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

} // namespace

GameFolder::GameFolder() : GameFolder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) {}

QFileInfoList GameFolder::list() const {
    // QDir's own sort by time converts time zones at every comparison, and is many times slower.
    std::vector<std::pair<qint64, QFileInfo>> dated;
    for (const QString& name : filesIn(gamesPath()))
        if (const QFileInfo file(gamesPath() + '/' + name); name.endsWith(gameSuffix, Qt::CaseInsensitive))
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

// A running copy whose half-written file goes too just writes it again.
void GameFolder::sweep(const QDateTime& now) const {
    // QSaveFile adds six random letters, and a person may add "backup".
    static const QRegularExpression halfWritten(R"((\.puntigato|^progress\.json)\.(?!backup)[a-z]{6}$)",
                                                QRegularExpression::CaseInsensitiveOption);
    for (const QString& folder : {m_root, gamesPath()})
        for (const QString& name : filesIn(folder).filter(halfWritten))
            QFile::remove(folder + '/' + name);
    for (const QString& name : filesIn(m_root + "/locks"))
        FileLock(m_root + "/locks/" + name).take();
    for (const QString& name : filesIn(m_root + "/deleted"))
        if (QFileInfo(deletedPath(name)).metadataChangeTime().addDays(7) < now)
            QFile::remove(deletedPath(name));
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

} // namespace puntigato
