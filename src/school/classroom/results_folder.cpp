#include "school/classroom/results_folder.h"

#include "play/entropy.h"
#include "school/records/class_format.h"
#include "school/records/results_format.h"
#include "storage/disk/files.h"
#include "storage/formats/match_file.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QDir>

namespace puntigato {
namespace {

/// Whether the newer file of results makes the older one redundant: both are encrypted for the same key, and
/// the newer has every result that the older has. An unencrypted older file is never redundant, because
/// release 2 did not note what such a file held.
bool hasEveryResultOf(const LocalClassState::HandedInFile& newer,
                      const LocalClassState::HandedInFile& older) {
    return !older.key.isEmpty() && older.key == newer.key &&
           std::ranges::all_of(older.items.keys(), [&](const QString& pupil) {
               return (ResultsInventory(older.items[pupil]) -= newer.items.value(pupil)).isEmpty();
           });
}

} // namespace

QString usualResultsFolder(const ClassFolder& classFolder) {
    const QString folder = classFolder.localStateOrDefault().resultsFolder;
    return QFileInfo(folder).isDir() ? folder : QString();
}

// This also marks all results as unsent, because the teacher may have lost results or changed the key since
// they were last handed in.
void rememberClassFile(const ClassFolder& classFolder, const QString& path) {
    classFolder.tryToChangeLocalState([&](LocalClassState& localState) {
        localState.classFile = QFileInfo(path).absoluteFilePath();
        localState.resultsFolder = QFileInfo(path).absolutePath();
        localState.hasUnsentResults = true;
    });
}

// The file gets a random name, and is not named after the computer. The computers of a lab often all have the
// same name, and would overwrite each other's files.
QString handIn(Results results, const ClassFolder& classFolder, const QString& folder) {
    const ClassCopy copy = classFolder.read();
    const auto& key = copy.key;
    if (key)
        results.classFile = copy.file;
    LocalClassState::HandedInFile handed{fileStemOf(Text::tr("Resultados %1").arg(results.className)) + ' ' +
                                             randomId().first(10) + gameSuffix,
                                         key ? key->text() : QString()};
    for (const auto& [pupil, record] : results.records.asKeyValueRange())
        handed.items[pupil] = record.inventory();
    const QDir place(folder);
    writeOrThrow(place.filePath(handed.name), key ? sealResults(results, *key) : encodeResults(results));
    try {
        LocalClassState::HandedInFile last;
        classFolder.changeLocalState(
            [&](LocalClassState& localState) { last = std::exchange(localState.handedIn, handed); });
        if (fileNamesIn(folder).contains(last.name) && hasEveryResultOf(handed, last))
            QFile::remove(place.filePath(last.name));
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch): the older file stays, which does no harm.
    }
    return place.filePath(handed.name);
}

bool hasFileOfKinds(const QString& folder, std::initializer_list<ClassroomFileKind> kinds) {
    return std::ranges::any_of(fileNamesIn(folder), [&](const QString& name) {
        return name.endsWith(gameSuffix, Qt::CaseInsensitive) &&
               std::ranges::count(kinds, kindOfFile(QDir(folder).filePath(name))) > 0;
    });
}

} // namespace puntigato
