#pragma once

#include "school/classroom/classes.h"

class QWidget;

namespace puntigato {

/// Protects the teacher's pages with the PIN. It remembers whether the user has proved to be the teacher, and
/// opens the dialogs that ask for, set and replace the PIN.
class TeacherGate : public QObject {
    Q_OBJECT
public:
    TeacherGate(Classes& classes, Settings& settings, QWidget& dialogParent)
        : m_classes(classes), m_settings(settings), m_dialogParent(dialogParent) {}

    /// Whether `requireTeacher` would ask for the PIN.
    bool isLocked() const { return m_classes.teacher().hasPin() && !m_isUnlocked; }
    /// Makes `requireTeacher` ask for the PIN again. Call it when pupils start to use the computer.
    void lock() { m_isUnlocked = false; }

    /// Calls `then` once the user has proved to be the teacher. It asks for the PIN first, unless there is no
    /// PIN or no pupil has used the computer since the PIN was typed.
    void requireTeacher(const std::function<void()>& then);
    /// Calls `then` once a PIN exists. If there is no PIN yet, it asks the teacher to choose one.
    void ensurePinIsSet(const std::function<void()>& then);
    /// Asks for a new PIN; an empty answer removes the PIN. It does not ask for the old PIN, so offer it only
    /// on a page that is behind the PIN.
    void changePin();

private:
    /// Asks for a new PIN, saves it and calls `then`. Unlike `changePin`, it refuses an empty answer.
    void askForNewPin(const QString& explanation, const std::function<void()>& then);
    /// "Olvidé el PIN". Lets the teacher replace the PIN, either by opening a backup or by waiting some days.
    void offerPinRecovery(const std::function<void()>& then);
    void recoverPinWithBackup(const std::function<void()>& then);
    void replaceForgottenPin(const std::function<void()>& then);

    Classes& m_classes;
    Settings& m_settings;
    QWidget& m_dialogParent;
    bool m_isUnlocked = false;
};

} // namespace puntigato
