#include "school/classroom/results_folder.h"

#include "school/classroom/class_format.h"
#include "school/classroom/results_format.h"
#include "storage/disk/files.h"
#include "storage/formats/match_file.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QCryptographicHash>
#include <QDir>

namespace puntigato {
namespace {

/// Empty for the class's own file, which is often kept beside its results.
std::optional<Results> readResults(const QString& path, const SchoolClass& group,
                                   const std::atomic<bool>* stop) {
    const ClassFile kind = kindOfFile(path);
    if (kind == ClassFile::None && !path.endsWith(gameSuffix, Qt::CaseInsensitive))
        throw Problem(Text::tr("No es un archivo de resultados de Puntigato."));
    const QByteArray bytes = readClassFile(path);
    if (kind == ClassFile::Class && decodeClass(bytes).id == group.id)
        return std::nullopt;
    Results results = decodeResults(bytes, stop);
    if (results.classId != group.id)
        throw Problem(Text::tr("Es de otra clase: «%1».").arg(results.className));
    for (const QString& pupil : results.records.keys())
        if (!group.owns(pupil))
            throw Problem(Text::tr("El id «%1» no es de esta clase.").arg(excerpt(pupil)));
    return results;
}

/// An older file may hold what has been lost here since.
bool holdsAllOf(const Results& results, const QString& olderFile) {
    const Results older = decodeResults(readClassFile(olderFile));
    return std::ranges::all_of(older.records.keys(), [&](const QString& pupil) {
        const PupilRecord now = results.records.value(pupil);
        const PupilRecord both = PupilRecord(now) += older.records[pupil];
        return both.attempts == now.attempts && both.games.size() == now.games.size();
    });
}

} // namespace

QString usualResultsFolder(const ClassFolder& kept) {
    try {
        const QString folder = kept.here().resultsFolder;
        return QFileInfo(folder).isDir() ? folder : QString();
    } catch (const Problem&) {
        return {}; // The person is asked for one.
    }
}

void rememberResultsFolder(const ClassFolder& kept, const QString& folder) {
    try {
        kept.changeHere([&](ClassHere& here) { here.resultsFolder = folder; });
    } catch (const Problem&) {
        return; // The person is asked for it next time.
    }
}

// It is named by what it holds, and not by the computer: a lab's are often clones, which would write over
// each other's files.
QString handIn(const Results& results, const ClassFolder& kept, const QString& folder) {
    const QByteArray bytes = encodeResults(results);
    const QString hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(10);
    const QString name =
        fileStemOf(Text::tr("Resultados %1").arg(results.className)) + ' ' + hash + gameSuffix;
    const QDir place(folder);
    writeOrThrow(place.filePath(name), bytes);
    try {
        QString last;
        kept.changeHere([&](ClassHere& here) {
            here.resultsFolder = folder;
            last = std::exchange(here.lastResultsFile, name);
        });
        if (last != name && filesIn(folder).contains(last) && holdsAllOf(results, place.filePath(last)))
            QFile::remove(place.filePath(last));
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch): the older file stays, which does no harm.
    }
    return place.filePath(name);
}

Intake takeIn(const QString& path, const SchoolClass& group, const ClassFolder& kept,
              const std::atomic<bool>* stop) {
    const QFileInfo given(path);
    QStringList names = given.isDir() ? filesIn(path) : QStringList{given.fileName()};
    names.sort();
    Intake intake;
    QMap<QString, PupilRecord> news; // Gathered first, so that each pupil's files are written once.
    for (const QString& name : std::as_const(names)) {
        if (stop && *stop)
            return intake;
        try {
            const auto results =
                readResults((given.isDir() ? QDir(path) : given.dir()).filePath(name), group, stop);
            if (!results)
                continue;
            ++intake.files;
            for (const auto& [pupil, record] : results->records.asKeyValueRange())
                if (!group.removed.contains(pupil))
                    news[pupil] += record;
        } catch (const Problem& problem) {
            intake.refused << Intake::Refusal{printable(name), problem.message()};
        }
    }
    for (const auto& [pupil, record] : std::as_const(news).asKeyValueRange()) {
        try {
            if (!(stop && *stop))
                kept.add(pupil, record);
            intake.pupils << pupil;
        } catch (const Problem& problem) {
            intake.trouble = problem.message();
        }
    }
    return intake;
}

} // namespace puntigato
