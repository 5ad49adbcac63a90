#include "school/teaching/results_collector.h"

#include "text/problem.h"

namespace puntigato {

void ResultsCollector::start(const SchoolClass& group) {
    m_worker.start([this, group, path = m_path,
                    classFolder = m_classes.folderOf(group)](const Worker::JobContext& context) {
        const Intake intake = takeIn(path, group, classFolder, context.stop.get(), [&](int done, int files) {
            context.deliver([=, this] { emit progressed(done, files); });
        });
        context.deliver([this, group, intake] { finish(intake, group); });
    });
}

// If pupils are recovered from a copy of the class, the files are read again, because the first pass left out
// those pupils' results.
void ResultsCollector::finish(Intake intake, const SchoolClass& group) {
    try {
        if (const QStringList notes = intake.copyToRecoverFrom
                                          ? m_classes.recoverMembers(*intake.copyToRecoverFrom)
                                          : QStringList();
            !notes.isEmpty()) {
            m_recoveryNotes += notes;
            start(*m_classes.withId(group.id));
            return;
        }
    } catch (const Problem& problem) {
        intake.trouble = problem.message();
    }
    intake.recoveryNotes = m_recoveryNotes;
    emit finished(intake, group);
    m_classes.reload();
}

} // namespace puntigato
