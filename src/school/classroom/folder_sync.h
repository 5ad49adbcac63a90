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
    /// Whether the pupils' latest results exist only on this computer: they have not reached the teacher or
    /// any folder. It is false if no pupils have sat here since the program started.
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
    /// Writes the results to `folder` now. They count as handed in only if the teacher will look there, which
    /// means that it is the `usualResultsFolder` or holds the class file. A folder with the class file
    /// becomes the usual folder. Throws a Problem if the results cannot be written.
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
    /// Whether the latest results were written to a folder other than the class's.
    bool m_hasWrittenElsewhere = false;
    /// Counts the recorded results, to detect any that arrive during a background write.
    int m_recordedCount = 0;
    QDeadlineTimer m_pollingDeadline;
    QTimer m_syncTimer;
    Worker m_worker;
};

} // namespace puntigato
