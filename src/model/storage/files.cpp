#include "model/storage/files.h"

#include "model/storage/match_format.h"
#include "model/text/problem.h"
#include "model/text/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QStorageInfo>

namespace puntigato {
namespace {

bool isDiskFull(const QString& path, qint64 needed) {
    QFileInfo existing(path);
    while (!existing.exists() && !existing.isRoot() && existing.absolutePath() != existing.absoluteFilePath())
        existing.setFile(existing.absolutePath());
    const QStorageInfo disk(existing.absoluteFilePath());
    return disk.isReady() && !disk.isReadOnly() && disk.bytesTotal() > 0 && disk.bytesAvailable() < needed;
}

} // namespace

QByteArray readSmallFile(const QString& path, const QString& tooLarge) {
    constexpr qint64 largest = qint64{1024} * 1024;
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly)) {
        const QFileInfo info(path);
        if (!info.exists())
            throw Problem(Text::tr("El archivo no existe."));
        throw Problem(info.isDir() ? Text::tr("Es una carpeta, no un archivo.")
                                   : Text::tr("No hay permiso para leer el archivo."));
    }
    // A pipe or a device reports no size, so the read has the same limit.
    const QByteArray bytes =
        file.size() > largest ? QByteArray() : file.read((file.size() > 0 ? file.size() : largest) + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > largest)
        throw Problem(tooLarge);
    if (file.error() != QFileDevice::NoError)
        throw Problem(Text::tr("El disco falló al leer el archivo."));
    return bytes;
}

Match readMatch(const QString& path) {
    return decodeMatch(
        readSmallFile(path, Text::tr("El archivo es demasiado grande para ser una partida: pasa de 1 MiB.")));
}

bool isReadOnly(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && !(file.isWritable() && file.permission(QFile::WriteOwner));
}

std::optional<WriteFault> writeAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Without the flush, Qt 6.4 commits a file whose buffered bytes did not fit on the disk.
    if (QDir().mkpath(QFileInfo(path).absolutePath()) && file.open(QIODevice::WriteOnly) &&
        file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    const bool full = file.error() == QFileDevice::ResourceError || isDiskFull(path, bytes.size());
    return full ? WriteFault::DiskFull : WriteFault::NotWritable;
}

QString explain(WriteFault fault, const QString& path) {
    if (fault == WriteFault::NotWritable && isReadOnly(path))
        return Text::tr("El archivo %1 es de solo lectura.").arg(QDir::toNativeSeparators(path));
    const QString folder = QDir::toNativeSeparators(QFileInfo(path).absolutePath());
    return (fault == WriteFault::DiskFull ? Text::tr("El disco de la carpeta %1 está lleno.")
                                          : Text::tr("No se puede escribir en la carpeta %1."))
        .arg(folder);
}

void writeOrThrow(const QString& path, const QByteArray& bytes) {
    if (const auto fault = writeAtomically(path, bytes))
        throw Problem(explain(*fault, path));
}

} // namespace puntigato
