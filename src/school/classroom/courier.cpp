#include "school/classroom/courier.h"

#include "school/classroom/class_copies.h"
#include "school/classroom/results_folder.h"
#include "storage/disk/files.h"
#include "storage/formats/match_file.h"

#include <QDir>

namespace puntigato {
namespace {

using namespace std::chrono_literals;

/// Empty for any other file. Opening it by hand tells what is wrong with it.
std::optional<ClassCopy> signedClassAt(const QString& path) {
    try {
        if (kindOfFile(path) != ClassFile::Class)
            return std::nullopt;
        const ClassCopy copy = decodeClass(readClassFile(path));
        return copy.key ? std::optional(copy) : std::nullopt;
    } catch (const Problem&) {
        return std::nullopt;
    }
}

bool isCopyOf(const ClassCopy& copy, const ClassFolder& kept) {
    const auto held = kept.glance();
    return held && copy.group.id == kept.id() && copy.key == held->key;
}

/// Empty unless the class's file is where it last was.
std::optional<ClassCopy> copyInFolder(const ClassFolder& kept) {
    const auto copy = signedClassAt(kept.hereOrDefault().classFile);
    return copy && isCopyOf(*copy, kept) ? copy : std::nullopt;
}

/// Its path; empty if the folder has none.
QString classFileIn(const QDir& folder, const ClassFolder& kept) {
    for (const QFileInfo& file : folder.entryInfoList({QString('*') + gameSuffix}, QDir::Files))
        if (const auto copy = signedClassAt(file.filePath()); copy && isCopyOf(*copy, kept))
            return file.filePath();
    return {};
}

/// Returns whether they are in the usual folder.
bool tryToHandIn(const std::function<Results()>& read, const ClassFolder& kept) {
    try {
        const QString folder = usualResultsFolder(kept);
        if (folder.isEmpty())
            return false;
        if (const Results results = read(); !results.records.isEmpty())
            handIn(results, kept, folder);
        return true;
    } catch (const Problem&) {
        return false; // Handing in by hand tells why.
    }
}

} // namespace

Courier::Courier(Classes& classes, const Recorder& recorder) : m_classes(classes), m_recorder(recorder) {
    m_nextVisit.setSingleShot(true);
    connect(&m_nextVisit, &QTimer::timeout, this, &Courier::visitFolder);
    connect(&recorder, &Recorder::recorded, this, &Courier::noteNews);
    connect(&classes, &Classes::changed, this, &Courier::updateClassFile);
    connect(&classes, &Classes::erasing, this, [this] { m_worker.cancelAndWait(); });
    connect(&classes, &Classes::seatingChanged, this, [this] {
        if (m_classes.isSeated()) {
            m_hasHadClass = true;
            wake();
        }
    });
}

bool Courier::hasResultsWaiting() const {
    if (!isAtPupils())
        return false;
    const ClassFolder kept = m_classes.folder();
    return kept.hereOrDefault().hasNews &&
           std::ranges::any_of(m_classes.current()->pupils,
                               [&](const Pupil& pupil) { return kept.hasRecord(pupil.id); });
}

bool Courier::isClassFileCurrent() const {
    const auto copy = copyInFolder(m_classes.folder());
    return copy && copy->group.revision == m_classes.current()->revision;
}

void Courier::wake() {
    m_endOfLesson = QDeadlineTimer(1h);
    visitFolder();
}

Courier::Receipt Courier::handInTo(const QString& folder) {
    m_worker.cancelAndWait(); // Its results may be older, and must not be the last to be written.
    const ClassFolder kept = m_classes.folder();
    handIn(m_recorder.results(), kept, folder);
    const QString classFile = classFileIn(folder, kept);
    if (!classFile.isEmpty()) // A stick may have another letter or path each day.
        rememberClassFile(kept, classFile);
    const bool isUsual = !classFile.isEmpty() || QFileInfo(folder) == QFileInfo(usualResultsFolder(kept));
    if (isUsual)
        noteHandedIn();
    wake();
    return isUsual ? Receipt::InClassFolder : Receipt::Elsewhere;
}

void Courier::finish() {
    m_worker.cancelAndWait();
    if (hasResultsWaiting() && tryToHandIn(m_recorder.resultsLater(), m_classes.folder()))
        noteHandedIn();
}

void Courier::noteHandedIn() {
    m_classes.folder().tryToChangeHere([](ClassHere& here) { here.hasNews = false; });
    emit changed();
}

void Courier::noteNews(const QString& pupil) {
    constexpr auto soon = 3s; // What comes together is handed in together.
    const SchoolClass& group = *m_classes.ofPupil(pupil);
    if (m_classes.hasKeyOf(group.id))
        return;
    ++m_newsCount;
    if (const ClassFolder kept = m_classes.folderOf(group); !kept.hereOrDefault().hasNews)
        kept.tryToChangeHere([](ClassHere& here) { here.hasNews = true; });
    m_endOfLesson = QDeadlineTimer(1h);
    if (!m_nextVisit.isActive() || m_nextVisit.remainingTimeAsDuration() > soon)
        m_nextVisit.start(soon);
    emit changed();
}

// In the background, since a shared folder may be slow to answer.
void Courier::visitFolder() {
    if (!isAtPupils() || m_classes.folder().hereOrDefault().resultsFolder.isEmpty())
        return;
    m_worker.start(
        [this, kept = m_classes.folder(), count = m_newsCount,
         read = hasResultsWaiting() ? m_recorder.resultsLater() : nullptr](const Worker::Errand& errand) {
            errand.deliver([=, this, copy = signedClassAt(kept.hereOrDefault().classFile),
                            hasHandedIn = read && tryToHandIn(read, kept)] {
                if (!m_nextVisit.isActive() && !m_endOfLesson.hasExpired())
                    m_nextVisit.start(10s);
                if (!isAtPupils() || m_classes.current()->id != kept.id())
                    return;
                if (hasHandedIn && count == m_newsCount)
                    noteHandedIn();
                if (copy)
                    takeClass(*copy);
            });
        });
}

void Courier::takeClass(const ClassCopy& copy) {
    const SchoolClass& held = *m_classes.current();
    const ClassFolder kept = m_classes.folder();
    try {
        // One that has forgotten pupils is for a person to open.
        if (copy.group.revision > held.revision && isCopyOf(copy, kept) && !hasNewsFor(held, copy.group))
            m_classes.receive(copy);
        else if (!m_classes.isSeated() &&
                 !ClassFolder(kept.store(), copy.group.id).glance()) // The next year's has taken its place.
            m_classes.open(kept.here().classFile);
    } catch (const Problem&) {
        return; // The store tells of it.
    }
}

void Courier::updateClassFile() const {
    if (!m_classes.isTaughtHere())
        return;
    const ClassFolder kept = m_classes.folder();
    try {
        // A file with pupils or tasks that are unknown here is from the teacher's other computer.
        if (const auto copy = copyInFolder(kept); copy &&
                                                  copy->group.revision < m_classes.current()->revision &&
                                                  !hasNewsFor(copy->group, *m_classes.current()))
            writeOrThrow(kept.here().classFile, kept.read().file);
    } catch (const Problem&) {
        return; // The teacher's page says that the file is out of date.
    }
}

} // namespace puntigato
