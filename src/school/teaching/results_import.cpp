#include "school/teaching/results_import.h"

#include "school/classroom/class_copies.h"
#include "school/records/results_format.h"
#include "school/teaching/delivery_log.h"
#include "storage/disk/files.h"
#include "storage/formats/match_file.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QDir>
#include <QDirIterator>

namespace puntigato {
namespace {

/// Reads a file of results. Returns nothing, without an error, for a backup or for this class's own class
/// file, since teachers often keep those beside the results.
std::optional<ResultsFile> readResultsFile(const QString& path, const SchoolClass& group) {
    const ClassroomFileKind kind = kindOfFile(path);
    if (kind == ClassroomFileKind::None && !path.endsWith(gameSuffix, Qt::CaseInsensitive))
        throw Problem(Text::tr("No es un archivo de resultados de Puntigato."));
    if (kind == ClassroomFileKind::Backup)
        return std::nullopt;
    const QByteArray bytes = readClassroomFile(path);
    if (kind == ClassroomFileKind::Class && decodeClass(bytes).group.id == group.id)
        return std::nullopt;
    return ResultsFile::decode(bytes);
}

/// Lists every file of the folder itself, and the files of results in its subfolders. The paths are relative
/// to the folder.
QStringList filesToRead(const QDir& folder, const std::atomic<bool>* stop) {
    QStringList names = fileNamesIn(folder.path());
    for (QDirIterator entry(folder.path(), {QString('*') + gameSuffix}, QDir::Files,
                            QDirIterator::Subdirectories);
         entry.hasNext() && !(stop && *stop);)
        if (const QString name = folder.relativeFilePath(entry.next());
            name.contains('/') && kindOfFile(entry.filePath()) == ClassroomFileKind::Results)
            names << name;
    return names;
}

void checkClassOf(const Results& results, const SchoolClass& group) {
    if (results.classId != group.id)
        throw Problem(Text::tr("Es de otra clase: «%1».").arg(results.className));
    for (const QString& pupil : results.records.keys())
        if (!group.isIdInClass(pupil))
            throw Problem(Text::tr("El id «%1» no es de esta clase.").arg(excerpt(pupil)));
}

void deliver(const Results& results, Delivery::State state, const SchoolClass& group,
             const ClassFolder& classFolder, ImportOutcome& importOutcome) {
    for (const auto& [pupil, record] : results.records.asKeyValueRange()) {
        if (!group.pupil(pupil)) {
            if (!group.removed.contains(pupil))
                importOutcome.unknownPupils << pupil;
            continue;
        }
        try {
            if (!DeliveryLog(classFolder, pupil)
                     .receive(record, {results.computer, results.computerName}, state, group))
                throw Problem(
                    Text::tr("Hay demasiadas entregas de %1 en espera: revísalas, y recoge otra vez.")
                        .arg(group.nameOf(pupil)));
            importOutcome.pupils << pupil;
        } catch (const Problem& problem) {
            importOutcome.writeError = problem.message();
        }
    }
}

} // namespace

ImportOutcome importResults(const QString& path, const SchoolClass& group, const ClassFolder& classFolder,
                            const std::atomic<bool>* stop, const std::function<void(int, int)>& progress) {
    const QFileInfo given(path);
    QStringList names = given.isDir() ? filesToRead(path, stop) : QStringList{given.fileName()};
    names.sort();
    ImportOutcome importOutcome;
    for (int done = 0; const QString& name : std::as_const(names)) {
        if (progress)
            progress(done++, static_cast<int>(names.size()));
        try {
            const auto file =
                readResultsFile((given.isDir() ? QDir(path) : given.dir()).filePath(name), group);
            if (!file)
                continue;
            checkClassOf({file->classId, file->className}, group);
            const Results results = file->open(classFolder.keys(), stop);
            if (stop && *stop)
                break;
            checkClassOf(results, group);
            if (file->key && !results.classFile.isEmpty())
                if (const ClassCopy copy = decodeClass(results.classFile);
                    copy.key == file->key && copy.group.id == group.id &&
                    hasPupilsOrTasksUnknownTo(copy.group, group))
                    importOutcome.copyToRecoverFrom = copy;
            const bool counts = file->key || group.predatesKeys;
            ++importOutcome.files;
            importOutcome.unencryptedFiles += counts ? 0 : 1;
            deliver(results, counts ? Delivery::State::Counted : Delivery::State::Waiting, group, classFolder,
                    importOutcome);
        } catch (const Problem& problem) {
            importOutcome.refused << ImportOutcome::Refusal{printable(name), problem.message()};
        }
    }
    return importOutcome;
}

} // namespace puntigato
