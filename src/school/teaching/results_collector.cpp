#include "school/teaching/results_collector.h"

#include "text/problem.h"

namespace puntigato {

void ResultsCollector::start(const SchoolClass& group) {
    m_worker.start(
        [this, group, path = m_path, kept = m_classes.folderOf(group)](const Worker::Errand& errand) {
            errand.deliver([this, group, intake = takeIn(path, group, kept, errand.stop.get())] {
                finish(intake, group);
            });
        });
}

// The results of pupils who have just been taken back were left out, so the files are read again.
void ResultsCollector::finish(Intake intake, const SchoolClass& group) {
    try {
        if (const QStringList notes =
                intake.fullerCopy ? m_classes.recall(*intake.fullerCopy) : QStringList();
            !notes.isEmpty()) {
            m_recalled += notes;
            return start(*m_classes.withId(group.id));
        }
    } catch (const Problem& problem) {
        intake.trouble = problem.message();
    }
    intake.recalled = m_recalled;
    emit finished(intake, group);
    m_classes.reload();
}

} // namespace puntigato
