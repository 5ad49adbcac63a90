#include "ui/navigation/teacher_gate.h"

#include "school/teaching/backup.h"
#include "storage/formats/match_file.h"
#include "text/dates.h"
#include "ui/widgets/choice_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/text_dialog.h"

#include <QLineEdit>

namespace puntigato {

void TeacherGate::requireTeacher(const std::function<void()>& onSuccess) {
    const auto unlock = [=, this] {
        m_isUnlocked = true;
        onSuccess();
    };
    Teacher& teacher = m_classes.teacher();
    teacher.reload();
    if (!isLocked()) {
        unlock();
        return;
    }
    const QString explanation =
        teacher.whenPinCanBeReplaced().isValid()
            ? tr("Esta parte es para docentes. Alguien pidió cambiar el PIN por haberlo olvidado: si lo escribes, esa petición se anula.")
            : tr("Esta parte es para docentes.");
    auto* dialog = openDialog<TextDialog>(
        tr("PIN de docente"), explanation, [&teacher](const QString& pin) { teacher.checkPin(pin); },
        &m_dialogParent);
    dialog->field().setEchoMode(QLineEdit::Password);
    dialog->addAlternativeButton("forgotPin", tr("Olvidé el PIN…"), [=, this] { offerPinRecovery(unlock); });
    connect(dialog, &QDialog::accepted, this, unlock, Qt::QueuedConnection);
}

void TeacherGate::requireTeacherForOneAction(const std::function<void()>& action) {
    requireTeacher([this, action, wasUnlocked = m_isUnlocked] {
        m_isUnlocked = wasUnlocked;
        action();
    });
}

void TeacherGate::ensurePinIsSet(const std::function<void()>& onSuccess) {
    if (m_classes.teacher().hasPin())
        onSuccess();
    else
        askForNewPin(
            tr("Antes de que se siente aquí un alumno, elige un PIN de 4 a 8 cifras. El PIN protege tus páginas en todas tus clases, y no sale de esta computadora."),
            onSuccess);
}

void TeacherGate::changePin() {
    const auto savePin = [this](const QString& pin) {
        m_classes.teacher().setPin(pin);
        m_classes.reload();
    };
    openDialog<TextDialog>(
        tr("PIN de docente"),
        tr("De 4 a 8 cifras. El PIN protege tus páginas en todas tus clases, y no sale de esta computadora. Déjalo vacío para quitarlo."),
        savePin, &m_dialogParent)
        ->maskAndRequireRepeat();
}

void TeacherGate::askForNewPin(const QString& explanation, const std::function<void()>& onSuccess) {
    const auto savePin = [this](const QString& pin) {
        if (pin.trimmed().isEmpty())
            throw Problem(tr("El PIN lleva de 4 a 8 cifras."));
        m_classes.teacher().setPin(pin);
        m_classes.reload();
    };
    auto* dialog = openDialog<TextDialog>(tr("Elige un PIN"), explanation, savePin, &m_dialogParent);
    dialog->maskAndRequireRepeat();
    connect(dialog, &QDialog::accepted, this, onSuccess, Qt::QueuedConnection);
}

void TeacherGate::offerPinRecovery(const std::function<void()>& onSuccess) {
    const Teacher& teacher = m_classes.teacher();
    if (teacher.mayReplacePin()) {
        replaceForgottenPin(onSuccess);
        return;
    }
    const auto startWait = [this] {
        if (runOrWarn(&m_dialogParent, tr("No se pudo empezar la espera."),
                      [this] { m_classes.teacher().notePinForgotten(); }))
            showMessages(&m_dialogParent,
                         {tr("Desde el %1, «Olvidé el PIN» te dejará elegir otro.")
                              .arg(describeDateAndTime(m_classes.teacher().whenPinCanBeReplaced()))});
    };
    openDialog<ChoiceDialog>(
        tr("¿Olvidaste el PIN?"),
        tr("Con tu copia de seguridad puedes elegir otro ahora. Sin ella hay que esperar %n día(s), para que no lo haga un alumno. En los dos casos, no se pierde nada.",
           nullptr, Teacher::daysToReplacePin),
        QList<ChoiceDialog::Choice>{
            {"useBackup", tr("Usar mi copia de seguridad…"), [=, this] { recoverPinWithBackup(onSuccess); }},
            {"startWait",
             teacher.whenPinCanBeReplaced().isValid() ? tr("Ver cuándo acaba la espera")
                                                      : tr("Empezar la espera"),
             startWait}},
        &m_dialogParent);
}

void TeacherGate::recoverPinWithBackup(const std::function<void()>& onSuccess) {
    askForFileToOpen(m_dialogParent, m_settings,
                     {tr("Abrir la copia de seguridad"), tr("Copias de seguridad de Puntigato"), gameSuffix},
                     [=, this](const QString& path) {
                         if (runOrWarn(&m_dialogParent, tr("Ese archivo no sirve para cambiar el PIN."), [&] {
                                 if (!hasAllKeysHeldHere(readBackup(path), m_classes))
                                     throw Problem(
                                         tr("No tiene la clave de todas las clases de esta computadora."));
                             }))
                             replaceForgottenPin(onSuccess);
                     });
}

void TeacherGate::replaceForgottenPin(const std::function<void()>& onSuccess) {
    askForNewPin(tr("De 4 a 8 cifras. El anterior dejará de servir."), onSuccess);
}

} // namespace puntigato
