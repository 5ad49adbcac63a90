#pragma once

#include "play/worker.h"
#include "school/classroom/classes.h"
#include "school/teaching/intake.h"

namespace puntigato {

/// Takes a file or a folder of results into the current class, in the background. Destroying it cuts that
/// short.
class ResultsCollector : public QObject {
    Q_OBJECT
public:
    ResultsCollector(Classes& classes, const QString& path) {
        m_worker.start([this, &classes, path, group = *classes.current(),
                        kept = classes.folder()](const Worker::Errand& errand) {
            errand.deliver([this, &classes, group, intake = takeIn(path, group, kept, errand.stop.get())] {
                emit finished(intake, group);
                classes.reload();
            });
        });
    }

signals:
    void finished(const puntigato::Intake& intake, const puntigato::SchoolClass& group);

private:
    Worker m_worker;
};

} // namespace puntigato
