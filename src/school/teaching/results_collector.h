#pragma once

#include "play/worker.h"
#include "school/classroom/classes.h"
#include "school/teaching/results_import.h"

namespace puntigato {

/// Imports a file or a folder of results into the current class, in the background. Destroying the collector
/// cancels the import.
class ResultsCollector : public QObject {
    Q_OBJECT
public:
    ResultsCollector(Classes& classes, QString path) : m_classes(classes), m_path(std::move(path)) {
        start(*classes.current());
    }

signals:
    void progressed(int filesDone, int files);
    void finished(const puntigato::ImportOutcome& importOutcome, const puntigato::SchoolClass& group);

private:
    void start(const SchoolClass& group);
    void finish(ImportOutcome importOutcome, const SchoolClass& group);

    Classes& m_classes;
    QString m_path;
    QStringList m_recoveryNotes;
    Worker m_worker;
};

} // namespace puntigato
