#include "storage/store/spare_copy.h"

#include "storage/disk/files.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QDir>

namespace puntigato {
namespace {

constexpr QLatin1String spareFolder("/.spare/");
constexpr QLatin1String spareSuffix(".good");

void writeSpare(const QString& file, const QByteArray& bytes, QIODevice::OpenMode mode) {
    QFile spare(sparePathOf(file));
    QDir().mkdir(QFileInfo(spare).path());
    if (spare.open(mode))
        spare.write(bytes);
}

} // namespace

QString sparePathOf(const QString& file) {
    const QFileInfo info(file);
    return info.path() + spareFolder + info.fileName() + spareSuffix;
}

void writeSpareCopy(const QString& file, const QByteArray& bytes) {
    writeSpare(file, bytes, QIODevice::WriteOnly);
}

QString damagedCopyPath(const QString& file, int number) {
    return QString("%1.%2.bak").arg(file, QString::number(number));
}

// The main file is deleted last, so that it is still listed if erasing fails halfway, and the user can try
// again.
void eraseWithCopies(const QString& file) {
    QStringList paths{sparePathOf(file), file};
    for (int number = 1; QFile::exists(damagedCopyPath(file, number)); ++number)
        paths.prepend(damagedCopyPath(file, number));
    for (const QString& path : std::as_const(paths))
        if (!QFile::remove(path) && !isKnownAbsent(path))
            throw Problem(Text::tr("No se pudo borrar %1.").arg(pathForDisplay(path)));
}

// The copies are opened with `NewOnly`, so that a newer spare copy that another writer has just created is
// not overwritten.
void addMissingSpareCopies(const QString& folder, const QString& suffix) {
    constexpr int maxFileMebibytes = 64;
    const QStringList copies = fileNamesIn(folder + spareFolder);
    const QSet<QString> copied(copies.begin(), copies.end());
    for (const QString& name : fileNamesIn(folder)) {
        if (!name.endsWith(suffix, Qt::CaseInsensitive) || copied.contains(name + spareSuffix))
            continue;
        const QString file = folder + '/' + name;
        try {
            writeSpare(file, readFileUpTo(file, maxFileMebibytes), QIODevice::NewOnly);
        } catch (const Problem&) {
            continue; // Skip an unreadable file. The program's next run tries again.
        }
    }
}

void dropOrphanedSpareCopies(const QString& folder) {
    for (const QString& name : fileNamesIn(folder + spareFolder))
        if (name.endsWith(spareSuffix) && isKnownAbsent(folder + '/' + name.chopped(spareSuffix.size())))
            QFile::remove(folder + spareFolder + name);
}

} // namespace puntigato
