#include "school/teaching/results_collector.h"

#include "text/problem.h"

namespace puntigato {

void ResultsCollector::start(const SchoolClass& group) {
    m_worker.start([this, group, path = m_path,
                    classFolder = m_classes.folderOf(group)](const Worker::JobContext& context) {
        const ImportOutcome importOutcome =
            importResults(path, group, classFolder, context.stop.get(), [&](int done, int files) {
                context.deliver([=, this] { emit progressed(done, files); });
            });
        context.deliver([this, group, importOutcome] { finish(importOutcome, group); });
    });
}

// If pupils are recovered from a copy of the class, the files are read again, because the first pass left out
// those pupils' results.
void ResultsCollector::finish(ImportOutcome importOutcome, const SchoolClass& group) {
    try {
        if (const QStringList notes = importOutcome.copyToRecoverFrom
                                          ? m_classes.recoverPupilsAndTasks(*importOutcome.copyToRecoverFrom)
                                          : QStringList();
            !notes.isEmpty()) {
            m_recoveryNotes += notes;
            start(*m_classes.withId(group.id));
            return;
        }
    } catch (const Problem& problem) {
        importOutcome.writeError = problem.message();
    }
    importOutcome.recoveryNotes = m_recoveryNotes;
    emit finished(importOutcome, group);
    m_classes.reload();
}

} // namespace puntigato
