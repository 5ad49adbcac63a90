#include "school/classroom/courier.h"

#include "school/classroom/class_copies.h"
#include "school/classroom/results_folder.h"
#include "storage/disk/files.h"

namespace puntigato {
namespace {

using namespace std::chrono_literals;

/// Empty unless the file is where it last was, and has the key that signed the class here.
std::optional<ClassCopy> copyInFolder(const ClassFolder& kept) {
    try {
        const QString path = kept.here().classFile;
        if (kindOfFile(path) != ClassFile::Class)
            return std::nullopt;
        const ClassCopy copy = decodeClass(readClassFile(path));
        return copy.key && copy.group.id == kept.id() && copy.key == kept.read().key ? std::optional(copy)
                                                                                     : std::nullopt;
    } catch (const Problem&) {
        return std::nullopt; // Opening it by hand tells why.
    }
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
    connect(&classes, &Classes::erasing, this, [this] { m_worker.cancel(); });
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

void Courier::handInTo(const QString& folder) {
    m_worker.cancel();
    handIn(m_recorder.results(), m_classes.folder(), folder);
    noteHandedIn();
    wake();
}

void Courier::finish() {
    m_worker.cancel();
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
    m_worker.start([this, kept = m_classes.folder(), count = m_newsCount,
                    read = hasResultsWaiting() ? m_recorder.resultsLater()
                                               : nullptr](const Worker::Errand& errand) {
        errand.deliver([=, this, copy = copyInFolder(kept), hasHandedIn = read && tryToHandIn(read, kept)] {
            if (!m_nextVisit.isActive() && !m_endOfLesson.hasExpired())
                m_nextVisit.start(10s);
            if (!isAtPupils() || m_classes.current()->id != kept.id())
                return;
            if (hasHandedIn && count == m_newsCount)
                noteHandedIn();
            if (copy && copy->group.revision > m_classes.current()->revision)
                takeClass(*copy);
        });
    });
}

void Courier::takeClass(const ClassCopy& copy) {
    try {
        if (!hasNewsFor(*m_classes.current(),
                        copy.group)) // One that has forgotten pupils is for a person to open.
            m_classes.receive(copy);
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
