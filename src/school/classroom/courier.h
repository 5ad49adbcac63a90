#pragma once

#include "play/worker.h"
#include "school/classroom/recorder.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace puntigato {

/// Carries the current class through its folder, on a USB stick or shared, whenever that folder is there. At
/// the teacher's it keeps the class file up to date. At a pupils' computer it takes in that file, and leaves
/// the results beside it.
class Courier : public QObject {
    Q_OBJECT
public:
    Courier(Classes& classes, const Recorder& recorder);

    /// Whether pupils have done something here that has not reached the teacher.
    bool hasResultsWaiting() const;
    /// Whether pupils have picked their names here in this run.
    bool hasHadClass() const { return m_hasHadClass; }
    /// At the teacher's: whether the class file, where it was last saved, is there and has the class as it
    /// is.
    bool isClassFileCurrent() const;

    /// Looks at the folder now, and every so often for the length of a lesson.
    void wake();
    enum class Receipt { InClassFolder, Elsewhere };
    /// At once. Only a folder with the class's file becomes the usual one, and only there do the results
    /// count as handed in. Throws a Problem.
    Receipt handInTo(const QString& folder);
    /// For a window that is closing: hands in what is waiting, if it can.
    void finish();
    /// For results that have reached the teacher some other way.
    void noteHandedIn();

signals:
    /// What `hasResultsWaiting` says.
    void changed();

private:
    bool isAtPupils() const { return m_classes.current() && !m_classes.hasKeyOf(m_classes.current()->id); }
    void noteNews(const QString& pupil);
    void visitFolder();
    void takeClass(const ClassCopy& copy);
    void updateClassFile() const;

    Classes& m_classes;
    const Recorder& m_recorder;
    bool m_hasHadClass = false;
    int m_newsCount = 0; ///< Tells whether more was recorded while results were being written.
    QDeadlineTimer m_endOfLesson;
    QTimer m_nextVisit;
    Worker m_worker;
};

} // namespace puntigato
