#include "storage/disk/files.h"

#include "storage/disk/system_files.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStorageInfo>

#include <cerrno>
#include <filesystem>
#include <thread>

namespace puntigato {
namespace {

bool isDiskFull(const QString& path, qint64 bytesNeeded) {
    QFileInfo existing(path);
    while (!existing.exists() && !existing.isRoot() && existing.absolutePath() != existing.absoluteFilePath())
        existing.setFile(existing.absolutePath());
    const QStorageInfo disk(existing.absoluteFilePath());
    return disk.isReady() && !disk.isReadOnly() && disk.bytesTotal() > 0 &&
           disk.bytesAvailable() < bytesNeeded;
}

template <typename Attempt>
std::optional<WriteFault> retryWhileInUse(Attempt attempt) {
    using namespace std::chrono_literals;
    auto fault = attempt();
    for (auto pause = 25ms; fault == WriteFault::InUse && pause <= 400ms; pause *= 2) {
        std::this_thread::sleep_for(pause);
        fault = attempt();
    }
    return fault;
}

std::optional<WriteFault> tryWriteAtomically(const QString& path, const QByteArray& bytes) {
    const QString folder = QFileInfo(path).absolutePath();
    QSaveFile file(path);
    const auto unlessFull = [&](WriteFault fault) {
        return lastErrorIsDiskFull() || isDiskFull(path, bytes.size()) ? WriteFault::DiskFull : fault;
    };
    errno = 0; // Clear any old error: Qt refuses a read-only file without setting errno.
    if (!QDir().mkpath(folder) || !file.open(QIODevice::WriteOnly))
        return unlessFull(WriteFault::NotWritable);
    // Flush explicitly, to find out whether the buffered bytes fit on the disk. Without the flush, `commit`
    // in Qt 6.4 would replace the old file even if they did not fit.
    if (file.write(bytes) != bytes.size() || !file.flush() || !syncFile(file))
        return unlessFull(WriteFault::DiskFailed);
    if (!file.commit())
        return unlessFull(file.error() == QFileDevice::RenameError ? WriteFault::InUse
                                                                   : WriteFault::DiskFailed);
    return syncFolder(folder) ? std::nullopt : std::optional(unlessFull(WriteFault::DiskFailed));
}

} // namespace

QByteArray readSmallFile(const QString& path, const QString& tooLargeMessage,
                         const std::atomic<bool>* cancelFlag) {
    return readFile(path, 1, tooLargeMessage, cancelFlag);
}

QByteArray readFile(const QString& path, int maxMebibytes, const QString& tooLargeMessage,
                    const std::atomic<bool>* cancelFlag) {
    const qint64 largest = maxMebibytes * mebibyte;
    const QFileInfo info(path);
    std::optional<QByteArray> bytes;
    if (QFile file(path); info.isFile() && file.open(QIODevice::ReadOnly)) {
        if (file.size() > largest)
            throw Problem(tooLargeMessage);
        bytes = file.read((file.size() > 0 ? file.size() : largest) + 1); // Special files report size 0.
        // Check the size too, because Qt reports no error if a read fails after its first bytes.
        if (file.error() != QFileDevice::NoError || bytes->size() < file.size())
            throw Problem(Text::tr("El disco falló al leer el archivo."));
    } else if (info.isFile() || info.isDir() || !info.isReadable()) {
        throw Problem(explainUnreadable(path));
    } else {
        bytes = readPipeOrDevice(path, largest + 1, cancelFlag);
    }
    if (!bytes)
        throw Problem(Text::tr("No es un archivo, sino una tubería o un dispositivo que no envía nada."));
    if (bytes->size() > largest)
        throw Problem(tooLargeMessage);
    return *bytes;
}

QByteArray readFileUpTo(const QString& path, int maxMebibytes) {
    return readFile(path, maxMebibytes, explainTooLarge(maxMebibytes));
}

QString explainTooLarge(int maxMebibytes) {
    return Text::tr("El archivo pasa de %1 MiB.").arg(maxMebibytes);
}

QString explainUnreadable(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir())
        return Text::tr("Es una carpeta, no un archivo.");
    if (file.exists() && !file.isReadable())
        return Text::tr("No hay permiso para leer el archivo.");
    if (!isKnownAbsent(path))
        return Text::tr("El archivo no se deja abrir: quizá lo tiene otro programa, como un antivirus.");
    return path.contains(QChar::ReplacementCharacter)
               ? Text::tr("Su nombre tiene letras que no están en UTF-8: cámbiale el nombre.")
               : Text::tr("El archivo no existe.");
}

bool isKnownAbsent(const QString& path) {
    std::error_code error;
    return std::filesystem::status(QFileInfo(path).filesystemFilePath(), error).type() ==
           std::filesystem::file_type::not_found;
}

QStringList fileNamesIn(const QString& folder) {
    QStringList names;
    for (const ListedFile& file : listFiles(folder))
        names << file.name;
    return names;
}

QString pathForDisplay(const QString& path) {
    return printable(QDir::toNativeSeparators(path));
}

bool isReadOnly(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && !(file.isWritable() && file.permission(QFile::WriteOwner));
}

std::optional<WriteFault> writeAtomically(const QString& path, const QByteArray& bytes) {
    return retryWhileInUse([&] { return tryWriteAtomically(path, bytes); });
}

std::optional<WriteFault> moveFile(const QString& from, const QString& to) {
    const QString folder = QFileInfo(to).path();
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable() ||
        !QFileInfo(QFileInfo(from).path()).isWritable() || !QFile::exists(from) || QFile::exists(to))
        return WriteFault::NotWritable;
    return retryWhileInUse(
        [&] { return QFile::rename(from, to) ? std::nullopt : std::optional(WriteFault::InUse); });
}

QString explain(WriteFault fault, const QString& path) {
    const QString file = pathForDisplay(path);
    const QString folder = pathForDisplay(QFileInfo(path).absolutePath());
    switch (fault) {
    case WriteFault::DiskFull: return Text::tr("El disco de la carpeta %1 está lleno.").arg(folder);
    case WriteFault::DiskFailed: return Text::tr("El disco de la carpeta %1 falló al escribir.").arg(folder);
    case WriteFault::InUse:
        return Text::tr("Otro programa, como un antivirus o un visor, tiene abierto el archivo %1.")
            .arg(file);
    case WriteFault::NotWritable:
        return isReadOnly(path) ? Text::tr("El archivo %1 es de solo lectura.").arg(file)
                                : Text::tr("No se puede escribir en la carpeta %1.").arg(folder);
    }
    Q_UNREACHABLE();
}

void writeOrThrow(const QString& path, const QByteArray& bytes) {
    if (const auto fault = writeAtomically(path, bytes))
        throw Problem(explain(*fault, path));
}

QString fileStemOf(const QString& text) {
    constexpr int maxStemLength = 60;
    static const QRegularExpression unfit(R"([^\p{L}\p{N} _-])");
    return printable(text.left(maxStemLength)).remove(unfit).simplified();
}

QString unusedPath(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists())
        return path;
    for (int number = 2;; ++number) {
        const QString name =
            QString("%1 (%2).%3").arg(file.completeBaseName(), QString::number(number), file.suffix());
        if (!file.dir().exists(name))
            return file.dir().filePath(name);
    }
}

} // namespace puntigato
