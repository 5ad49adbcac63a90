#include "storage/store/sweep.h"

#include "storage/disk/files.h"
#include "storage/formats/match_file.h"
#include "storage/store/change_lock.h"
#include "storage/store/spare_copy.h"
#include "text/problem.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace puntigato {
namespace {

QStringList halfWrittenFilesIn(const QString& folder) {
    // QSaveFile names its temporary file by adding a dot and six random letters: "people.json.aBcDeF". The
    // ending ".backup" has six letters too, but is excluded, since such a file is a copy that the user made.
    static const QRegularExpression halfWritten(R"(\.(puntigato|json|index)\.(?!backup)[a-z]{6}$)",
                                                QRegularExpression::CaseInsensitiveOption);
    return fileNamesIn(folder).filter(halfWritten);
}

void tidyBin(const DataFolder& folder, QDate today) {
    const Bin bin = folder.bin();
    try {
        // Release 2 of Puntigato put deleted files directly in the bin's folder. Move any such files into the
        // subfolder for today.
        for (const QString& name : fileNamesIn(folder.binPath()))
            bin.moveIntoBin(folder.binPath() + '/' + name);
        for (const Bin::Item& item : bin.items())
            if (item.hasExpired(today))
                Bin::erase(item.path);
    } catch (const Problem&) {
        return; // Give up for now. The program's next run tries again.
    }
}

} // namespace

void sweepDataFolder(const DataFolder& folder, QDate today) {
    // This may remove a file that another running instance is still writing. That instance then simply writes
    // its game again.
    for (const QString& name : halfWrittenFilesIn(folder.gamesPath()))
        QFile::remove(folder.gamesPath() + '/' + name);
    dropOrphanedSpareCopies(folder.gamesPath());
    addMissingSpareCopies(folder.gamesPath(), gameSuffix);
    QStringList shared{folder.root(), folder.root() + "/progress"};
    for (QDirIterator each(folder.classesPath(), QDir::Dirs | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
         each.hasNext();)
        shared << each.next();
    for (const QString& path : std::as_const(shared)) {
        for (const QString& name : halfWrittenFilesIn(path))
            if (const ChangeLock lock(path + '/' + name.section('.', 0, -2)); !lock.isHeldByAnother())
                QFile::remove(path + '/' + name);
        if (const bool isInABin = path.sliced(folder.root().size()).contains("/deleted/"); !isInABin)
            addMissingSpareCopies(path, ".json");
    }
    // Taking and releasing a lock removes its file, unless another instance holds the lock.
    for (const QString& name : fileNamesIn(folder.locksPath()))
        FileLock(folder.locksPath() + '/' + name).tryLock();
    tidyBin(folder, today);
}

} // namespace puntigato
