#pragma once

#include "play/worker.h"
#include "school/classroom/pupil_results_recorder.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace puntigato {

/// Syncs the current class through a folder on a USB stick or a shared drive, whenever that folder is
/// available. On the teacher's computer it keeps the class file there up to date. On a pupils' computer it
/// imports that file, and writes the results beside it.
class FolderSync : public QObject {
    Q_OBJECT
public:
    FolderSync(Classes& classes, const PupilResultsRecorder& recorder);

    /// Whether pupils have done something here that has not reached the teacher.
    bool hasResultsWaiting() const;
    /// Whether this computer has the only copy of its pupils' latest results: they have neither reached the
    /// teacher nor been written to any folder. False if no pupils have sat here in this run of the program.
    bool holdsOnlyCopyOfResults() const {
        return m_havePupilsSatHere && !m_hasWrittenElsewhere && hasResultsWaiting();
    }
    /// For the teacher's computer: whether the class file is still where it was last saved, and has the
    /// class's current revision.
    bool isClassFileCurrent() const;

    /// Syncs with the folder now, and then every ten seconds for an hour.
    void startPolling();
    /// Where results were written: in the folder where the teacher expects them, or in another.
    enum class HandInPlace { InClassFolder, Elsewhere };
    /// Writes the results to `folder` now. They count as handed in only if the teacher will look there:
    /// `folder` must be `usualResultsFolder`, or hold the class file. A folder with the class file is used
    /// for results from then on. Throws a Problem.
    HandInPlace handInTo(const QString& folder);
    /// Writes any waiting results to the usual folder, and ignores errors. Call it when the window closes.
    void handInBeforeClosing();
    /// Notes that no results are waiting. Call it when they have reached the teacher some other way.
    void noteHandedIn();

signals:
    /// Emitted when the result of `hasResultsWaiting` may have changed.
    void changed();

private:
    /// Whether this is a pupils' computer for the current class, which means that it lacks the class's key.
    bool isPupilsComputer() const {
        return m_classes.current() && !m_classes.hasKeyOf(m_classes.current()->id);
    }
    void noteNewResults(const QString& pupil);
    void syncWithFolder();
    void importIfNewer(const ClassCopy& copy);
    void updateClassFile() const;

    Classes& m_classes;
    const PupilResultsRecorder& m_recorder;
    bool m_havePupilsSatHere = false;
    bool m_hasWrittenElsewhere = false; ///< The latest results are in a folder other than the class's.
    /// Counts the recorded results, to detect any that arrive during a background write.
    int m_recordedCount = 0;
    QDeadlineTimer m_endOfPolling;
    QTimer m_nextSync;
    Worker m_worker;
};

} // namespace puntigato
