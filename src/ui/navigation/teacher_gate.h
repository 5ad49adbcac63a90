#pragma once

#include "school/classroom/classes.h"

class QWidget;

namespace puntigato {

/// Knows whether it is the teacher who is at this computer, and holds the dialogs about the PIN.
class TeacherGate : public QObject {
    Q_OBJECT
public:
    TeacherGate(Classes& classes, Settings& settings, QWidget& dialogParent)
        : m_classes(classes), m_settings(settings), m_dialogParent(dialogParent) {}

    /// Whether `asTeacher` would ask for the PIN.
    bool isLocked() const { return m_classes.teacher().hasPin() && !m_isTeacherHere; }
    /// For when pupils have the computer.
    void lock() { m_isTeacherHere = false; }

    /// Asks for the PIN first, unless there is none or no pupil has been here since it was given.
    void asTeacher(const std::function<void()>& then);
    /// Has the teacher set a PIN first, unless there is one.
    void withPin(const std::function<void()>& then);
    /// For a teacher who has been let in.
    void changePin();

private:
    /// An empty answer is refused.
    void askForNewPin(const QString& explanation, const std::function<void()>& then);
    void offerWaysWithoutPin(const std::function<void()>& then);
    void proveWithBackup(const std::function<void()>& then);
    void replaceForgottenPin(const std::function<void()>& then);

    Classes& m_classes;
    Settings& m_settings;
    QWidget& m_dialogParent;
    bool m_isTeacherHere = false;
};

} // namespace puntigato
