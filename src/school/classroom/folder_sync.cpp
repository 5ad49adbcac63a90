#include "school/classroom/folder_sync.h"

#include "school/classroom/class_copies.h"
#include "school/classroom/results_folder.h"
#include "storage/disk/files.h"
#include "storage/formats/match_file.h"

#include <QDir>

namespace puntigato {
namespace {

using namespace std::chrono_literals;

/// Reads the class file at `path`. Empty unless it is a valid, signed class file. Errors are ignored here,
/// and reported if the user opens the file.
std::optional<ClassCopy> signedClassAt(const QString& path) {
    try {
        if (kindOfFile(path) != ClassroomFileKind::Class)
            return std::nullopt;
        const ClassCopy copy = decodeClass(readClassroomFile(path));
        return copy.key ? std::optional(copy) : std::nullopt;
    } catch (const Problem&) {
        return std::nullopt;
    }
}

/// Whether the copy has the same id and key as the class in that folder.
bool isCopyOf(const ClassCopy& copy, const ClassFolder& classFolder) {
    const auto localCopy = classFolder.readQuietly();
    return localCopy && copy.group.id == classFolder.id() && copy.key == localCopy->key;
}

/// Reads the class file from the path where it was last opened or saved. Empty if it is no longer there.
std::optional<ClassCopy> copyInFolder(const ClassFolder& classFolder) {
    const auto copy = signedClassAt(classFolder.localStateOrDefault().classFile);
    return copy && isCopyOf(*copy, classFolder) ? copy : std::nullopt;
}

/// The path of the class's file in that folder, or empty if the folder has none.
QString classFileIn(const QDir& folder, const ClassFolder& classFolder) {
    for (const QFileInfo& file : folder.entryInfoList({QString('*') + gameSuffix}, QDir::Files))
        if (const auto copy = signedClassAt(file.filePath()); copy && isCopyOf(*copy, classFolder))
            return file.filePath();
    return {};
}

/// Writes the results that `read` returns to `usualResultsFolder`. Returns false if that folder is missing or
/// the write fails.
bool tryToHandIn(const std::function<Results()>& read, const ClassFolder& classFolder) {
    try {
        const QString folder = usualResultsFolder(classFolder);
        if (folder.isEmpty())
            return false;
        if (const Results results = read(); !results.records.isEmpty())
            handIn(results, classFolder, folder);
        return true;
    } catch (const Problem&) {
        return false; // Stay silent: the user sees the error if they hand in manually.
    }
}

} // namespace

FolderSync::FolderSync(Classes& classes, const PupilResultsRecorder& recorder)
    : m_classes(classes), m_recorder(recorder) {
    m_syncTimer.setSingleShot(true);
    connect(&m_syncTimer, &QTimer::timeout, this, &FolderSync::syncWithFolder);
    connect(&recorder, &PupilResultsRecorder::recorded, this, &FolderSync::noteNewResults);
    connect(&classes, &Classes::changed, this, &FolderSync::updateClassFile);
    connect(&classes, &Classes::erasing, this, [this] { m_worker.cancelAndWait(); });
    connect(&classes, &Classes::seatingChanged, this, [this] {
        if (m_classes.hasSeatedPupils()) {
            m_havePupilsSatHere = true;
            startPolling();
        }
    });
}

bool FolderSync::hasResultsWaiting() const {
    if (!isPupilsComputer())
        return false;
    const ClassFolder classFolder = m_classes.folder();
    return classFolder.localStateOrDefault().hasUnsentResults &&
           std::ranges::any_of(m_classes.current()->pupils,
                               [&](const Pupil& pupil) { return classFolder.hasRecord(pupil.id); });
}

bool FolderSync::isClassFileCurrent() const {
    const auto copy = copyInFolder(m_classes.folder());
    return copy && copy->group.revision == m_classes.current()->revision;
}

void FolderSync::startPolling() {
    m_pollingDeadline = QDeadlineTimer(1h);
    syncWithFolder();
}

FolderSync::HandInPlace FolderSync::handInTo(const QString& folder) {
    // Stop the background job, so that it cannot write older results after these.
    m_worker.cancelAndWait();
    const ClassFolder classFolder = m_classes.folder();
    handIn(m_recorder.results(), classFolder, folder);
    const QString classFile = classFileIn(folder, classFolder);
    // Remember the file's present path, since a USB stick may get another drive letter each day.
    if (!classFile.isEmpty())
        rememberClassFile(classFolder, classFile);
    const bool isUsual =
        !classFile.isEmpty() || QFileInfo(folder) == QFileInfo(usualResultsFolder(classFolder));
    m_hasWrittenElsewhere = !isUsual;
    if (isUsual)
        noteHandedIn();
    startPolling();
    return isUsual ? HandInPlace::InClassFolder : HandInPlace::Elsewhere;
}

void FolderSync::handInBeforeClosing() {
    m_worker.cancelAndWait();
    if (hasResultsWaiting() && tryToHandIn(m_recorder.resultsReader(), m_classes.folder()))
        noteHandedIn();
}

void FolderSync::noteHandedIn() {
    m_classes.folder().tryToChangeLocalState(
        [](LocalClassState& localState) { localState.hasUnsentResults = false; });
    emit changed();
}

void FolderSync::noteNewResults(const QString& pupil) {
    constexpr auto batchingDelay = 3s; // Results that arrive within this delay are handed in together.
    const SchoolClass& group = *m_classes.ofPupil(pupil);
    if (m_classes.hasKeyOf(group.id))
        return;
    ++m_recordedCount;
    m_hasWrittenElsewhere = false;
    if (const ClassFolder classFolder = m_classes.folderOf(group);
        !classFolder.localStateOrDefault().hasUnsentResults)
        classFolder.tryToChangeLocalState(
            [](LocalClassState& localState) { localState.hasUnsentResults = true; });
    m_pollingDeadline = QDeadlineTimer(1h);
    if (!m_syncTimer.isActive() || m_syncTimer.remainingTimeAsDuration() > batchingDelay)
        m_syncTimer.start(batchingDelay);
    emit changed();
}

// The folder is read in the background, since a shared folder may be slow to answer.
void FolderSync::syncWithFolder() {
    if (!isPupilsComputer() || m_classes.folder().localStateOrDefault().resultsFolder.isEmpty())
        return;
    m_worker.start([this, classFolder = m_classes.folder(), count = m_recordedCount,
                    read = hasResultsWaiting() ? m_recorder.resultsReader()
                                               : nullptr](const Worker::JobContext& context) {
        context.deliver([=, this, copy = signedClassAt(classFolder.localStateOrDefault().classFile),
                         hasHandedIn = read && tryToHandIn(read, classFolder)] {
            if (!m_syncTimer.isActive() && !m_pollingDeadline.hasExpired())
                m_syncTimer.start(10s);
            if (!isPupilsComputer() || m_classes.current()->id != classFolder.id())
                return;
            if (hasHandedIn && count == m_recordedCount)
                noteHandedIn();
            if (copy)
                importIfNewer(*copy);
        });
    });
}

void FolderSync::importIfNewer(const ClassCopy& copy) {
    const SchoolClass& localCopy = *m_classes.current();
    const ClassFolder classFolder = m_classes.folder();
    try {
        // Import a newer copy of this class, unless it lacks pupils or tasks that are here; the user must
        // open such a copy by hand.
        if (copy.group.revision > localCopy.revision && isCopyOf(copy, classFolder) &&
            !hasPupilsOrTasksUnknownTo(localCopy, copy.group))
            m_classes.importCopy(copy);
        // If the file now holds a different class that this computer lacks, such as next year's, import it.
        else if (!m_classes.hasSeatedPupils() &&
                 !ClassFolder(classFolder.store(), copy.group.id).readQuietly())
            m_classes.importFile(classFolder.localState().classFile);
    } catch (const Problem&) {
        return; // The store reports the error to the user.
    }
}

void FolderSync::updateClassFile() const {
    if (!m_classes.isTaughtHere())
        return;
    const ClassFolder classFolder = m_classes.folder();
    try {
        // A file with pupils or tasks that are unknown here comes from the teacher's other computer, and must
        // not be overwritten.
        if (const auto copy = copyInFolder(classFolder);
            copy && copy->group.revision < m_classes.current()->revision &&
            !hasPupilsOrTasksUnknownTo(copy->group, *m_classes.current()))
            writeOrThrow(classFolder.localState().classFile, classFolder.read().file);
    } catch (const Problem&) {
        return; // Stay silent: the teacher's page already says that the file is out of date.
    }
}

} // namespace puntigato
