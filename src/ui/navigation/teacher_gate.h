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

    /// Calls `onSuccess` once the user has proved to be the teacher by typing the PIN. It calls `onSuccess`
    /// at once if no PIN is set, or if the PIN was typed earlier and no pupil has used the computer since.
    void requireTeacher(const std::function<void()>& onSuccess);
    /// Like `requireTeacher`, but the PIN counts for this one action and the computer stays locked. Use it
    /// for an action that can leave a pupils' page on screen, for example because it can be cancelled.
    void requireTeacherForOneAction(const std::function<void()>& action);
    /// Calls `onSuccess` once a PIN exists. If there is no PIN yet, it asks the teacher to choose one.
    void ensurePinIsSet(const std::function<void()>& onSuccess);
    /// Asks for a new PIN. An empty answer removes the PIN. This does not ask for the old PIN, so offer it
    /// only on a page that cannot be opened without the PIN.
    void changePin();

private:
    /// Asks for a new PIN, saves it and calls `onSuccess`. Unlike `changePin`, it refuses an empty answer.
    void askForNewPin(const QString& explanation, const std::function<void()>& onSuccess);
    /// "Olvidé el PIN". Lets the teacher replace the PIN, either by opening a backup or by waiting some days.
    void offerPinRecovery(const std::function<void()>& onSuccess);
    void recoverPinWithBackup(const std::function<void()>& onSuccess);
    void replaceForgottenPin(const std::function<void()>& onSuccess);

    Classes& m_classes;
    Settings& m_settings;
    QWidget& m_dialogParent;
    bool m_isUnlocked = false;
};

} // namespace puntigato
