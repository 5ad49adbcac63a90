#include "storage/store/bin.h"

#include "storage/disk/files.h"
#include "storage/store/spare_copy.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QDir>

namespace puntigato {
namespace {

void moveOrThrow(const QString& from, const QString& to) {
    if (const auto fault = moveFile(from, to))
        throw Problem(QFile::exists(from) ? explain(*fault, from) : Text::tr("El archivo ya no existe."));
}

} // namespace

QString Bin::Item::stem() const {
    return QFileInfo(path).baseName().section(" (", 0, 0);
}

QList<Bin::Item> Bin::items() const {
    QList<Item> found;
    for (const QFileInfo& day :
         QDir(m_folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed))
        if (const QDate date = QDate::fromString(day.fileName(), Qt::ISODate); date.isValid())
            for (const QFileInfo& file :
                 QDir(day.filePath()).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed))
                found << Item{file.filePath(), date};
    return found;
}

QString Bin::moveIntoBin(const QString& file) const {
    QString path = newPathFor(QFileInfo(file).fileName());
    moveOrThrow(file, path);
    QFile::remove(sparePathOf(file));
    return path;
}

void Bin::addNewFile(const QString& name, const QByteArray& bytes) const {
    writeOrThrow(newPathFor(name), bytes);
}

QString Bin::restoreTo(const QString& file, const QString& folder) {
    QString path = unusedPath(folder + '/' + QFileInfo(file).fileName());
    moveOrThrow(file, path);
    QDir().rmdir(QFileInfo(file).path());
    return path;
}

void Bin::erase(const QString& file) {
    eraseWithCopies(file);
    QDir().rmdir(QFileInfo(file).path());
}

// The day of deletion is kept as the name of a subfolder, because the FAT file system does not record when a
// file was moved.
QString Bin::newPathFor(const QString& name) const {
    return unusedPath(m_folder + '/' + QDate::currentDate().toString(Qt::ISODate) + '/' + name);
}

} // namespace puntigato
