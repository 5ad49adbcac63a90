#pragma once

#include "play/worker.h"
#include "school/classroom/recorder.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace puntigato {

/// Syncs the current class through a folder on a USB stick or a shared drive, whenever that folder is
/// available. On the teacher's computer it keeps the class file there up to date. On a pupils' computer it
/// imports that file, and writes the results beside it.
class Courier : public QObject {
    Q_OBJECT
public:
    Courier(Classes& classes, const Recorder& recorder);

    /// Whether pupils have done something here that has not reached the teacher.
    bool hasResultsWaiting() const;
    /// Whether pupils have sat here in this run, and their latest results have not left this computer, even
    /// in a file that someone is to carry to the teacher.
    bool holdsOnlyCopyOfResults() const {
        return m_hasHadClass && !m_hasWrittenElsewhere && hasResultsWaiting();
    }
    /// For the teacher's computer: whether the class file is still where it was last saved, and has the
    /// class's current revision.
    bool isClassFileCurrent() const;

    /// Checks the folder now, and then every ten seconds for the length of a lesson.
    void startPolling();
    /// Where results were written: in the folder where the teacher expects them, or in another.
    enum class Receipt { InClassFolder, Elsewhere };
    /// Writes the results to that folder now. They count as handed in only if it is the usual folder or holds
    /// the class's file, which makes it the usual folder. Throws a Problem.
    Receipt handInTo(const QString& folder);
    /// Hands in any waiting results if it can. Call it when the window closes.
    void finish();
    /// Notes that no results are waiting. Call it when they have reached the teacher some other way.
    void noteHandedIn();

signals:
    /// The result of `hasResultsWaiting` may have changed.
    void changed();

private:
    /// Whether this is a pupils' computer for the current class, which means that it lacks the class's key.
    bool isPupilsComputer() const {
        return m_classes.current() && !m_classes.hasKeyOf(m_classes.current()->id);
    }
    void noteNewResults(const QString& pupil);
    void visitFolder();
    void takeClass(const ClassCopy& copy);
    void updateClassFile() const;

    Classes& m_classes;
    const Recorder& m_recorder;
    bool m_hasHadClass = false;
    bool m_hasWrittenElsewhere = false; ///< The latest results are in a folder other than the class's.
    int m_recordedCount = 0;            ///< Tells whether more was recorded while results were being written.
    QDeadlineTimer m_endOfLesson;
    QTimer m_nextVisit;
    Worker m_worker;
};

} // namespace puntigato
