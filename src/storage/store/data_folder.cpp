#include "storage/store/data_folder.h"

#include "play/entropy.h"
#include "storage/disk/files.h"
#include "storage/disk/user_folders.h"
#include "storage/formats/match_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace puntigato {

DataFolder::DataFolder() : DataFolder(userFolders().data) {}

QStringList DataFolder::savedGamePaths() const {
    QStringList found;
    for (const QString& name : fileNamesIn(gamesPath()))
        if (name.endsWith(gameSuffix, Qt::CaseInsensitive))
            found << gamesPath() + '/' + name;
    return found;
}

std::optional<QString> DataFolder::pathInGamesFolder(const QString& path) const {
    const QFileInfo given(path);
    const QFileInfo file(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    const QString folder = QDir(gamesPath()).canonicalPath();
    if (folder.isEmpty() || file.dir().canonicalPath() != folder ||
        !file.fileName().endsWith(gameSuffix, Qt::CaseInsensitive))
        return std::nullopt;
    return gamesPath() + '/' + file.fileName();
}

QString DataFolder::newGamePath(Game game) const {
    // The date in the file's name only helps people to find a game. What makes the name unique is its random
    // part, which differs even between runs with the same --seed option.
    const QString unique = QString::number(unpredictableBits() >> 16, 16).rightJustified(12, '0');
    return QString("%1/%2_%3_%4%5")
        .arg(gamesPath(), QDateTime::currentDateTime().toString(fileNameDateFormat), idOf(game), unique,
             gameSuffix);
}

QString DataFolder::mirrorPath(Game game, const QString& roomGameKey) const {
    const QString hash =
        QCryptographicHash::hash(roomGameKey.toUtf8(), QCryptographicHash::Sha256).toHex().first(24);
    return QString("%1/room_%2_%3%4").arg(gamesPath(), idOf(game), hash, gameSuffix);
}

bool DataFolder::isMirror(const QString& path) {
    static const QRegularExpression name(R"(/room_[a-z]+_[0-9a-f]{24}\.puntigato$)");
    return path.contains(name);
}

} // namespace puntigato
