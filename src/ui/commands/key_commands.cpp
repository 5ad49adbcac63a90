#include "ui/commands/key_commands.h"

#include "school/classroom/results_folder.h"
#include "school/teaching/backup.h"
#include "storage/formats/match_file.h"
#include "ui/widgets/choice_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>

namespace puntigato {

void KeyCommands::openAsTeacher() {
    if (m_classes.looksCloned()) {
        askWhoUsesClonedComputer();
        return;
    }
    const QString id = m_classes.current()->id;
    if (m_classes.teaches(id)) {
        m_router.open(TeacherRoute{id});
        return;
    }
    const auto askForBackup = [this] {
        askForFileToOpen(
            m_dialogParent, m_settings,
            {tr("Abrir la copia de seguridad"), tr("Copias de seguridad de Puntigato"), gameSuffix},
            [this](const QString& path) {
                runOrWarn(&m_dialogParent, tr("No se pudo abrir la copia de seguridad."),
                          [&] { openBackup(path); });
            });
    };
    openDialog<ChoiceDialog>(
        tr("Esta clase se enseña en otra computadora"),
        tr("La lista, las tareas y los resultados de «%1» se ven y se cambian solo en la computadora de su docente, que guarda la clave de la clase.")
            .arg(classNameOf(id)),
        QList<ChoiceDialog::Choice>{
            {"openBackup", tr("Abrir mi copia de seguridad…"), askForBackup},
            {"takeOver", tr("Perdí mi computadora y la copia…"), [=, this] { askToTakeOver(id); }},
            {"otherClass", tr("Crear otra clase"), [this] { m_router.open(NewClassRoute()); }},
            {"dismissClass", tr("Quitar la clase de esta computadora…"),
             [=, this] { m_teacherGate.requireTeacherForOneAction([=, this] { askToRemoveClass(id); }); }}},
        &m_dialogParent);
}

void KeyCommands::askToBackUp() {
    const QString name =
        tr("Copia de seguridad de Puntigato %1").arg(QDate::currentDate().toString(Qt::ISODate));
    askWhereToSave(
        m_dialogParent, m_settings,
        {tr("Guardar la copia de seguridad"), tr("Copias de seguridad de Puntigato"), gameSuffix},
        QDir::home().filePath(name + gameSuffix), [this](const QString& path) {
            if (!hasFileOfKinds(QFileInfo(path).path(),
                                {ClassroomFileKind::Class, ClassroomFileKind::Results})) {
                backUpTo(path);
                return;
            }
            confirm(
                &m_dialogParent,
                tr("En esa carpeta hay archivos de la clase. Si la usan tus alumnos, con la copia de seguridad podrían ver todos los resultados y cambiar la clase."),
                tr("Solo la uso yo"), [=, this] { backUpTo(path); });
        });
}

void KeyCommands::openBackup(const QString& path) {
    m_teacherGate.requireTeacher([this, backup = readBackup(path)] {
        QStringList notes;
        if (runOrWarn(&m_dialogParent, tr("No se pudo recuperar la copia de seguridad."),
                      [&] { notes = restoreBackup(backup, m_classes); }))
            m_router.open(TeacherRoute{m_classes.current()->id},
                          [=, this](Page&) { showMessages(&m_dialogParent, notes); });
    });
}

void KeyCommands::askToAcceptOtherKey(const QString& path, const QString& classId) {
    const auto acceptKey = [=, this] {
        if (runOrWarn(&m_dialogParent, tr("No se pudo cambiar la clase."),
                      [&] { m_classes.importFileWithNewKey(path); }))
            m_router.open(NamesRoute());
    };
    if (m_classes.teaches(classId))
        confirm(
            &m_dialogParent,
            tr("«%1» se enseña en esta computadora, y ese archivo se firmó en otra. No he cambiado nada.\n\nSi no lo guardaste tú, pudo hacerlo un alumno: cancela. Si es tuyo y esta computadora pasa a ser de los alumnos, la clase dejará de enseñarse aquí.")
                .arg(classNameOf(classId)),
            tr("Dejar de enseñarla aquí"), [=, this] { m_teacherGate.requireTeacher(acceptKey); });
    else
        confirm(
            &m_dialogParent,
            tr("Ese archivo de «%1» no lleva la firma de siempre. No he cambiado nada.\n\nAcéptalo solo si te lo pide tu docente: quien lo firmó podrá cambiar la clase y leer los resultados de esta computadora.")
                .arg(classNameOf(classId)),
            tr("Me lo pide mi docente"), acceptKey);
}

void KeyCommands::askWhoUsesClonedComputer() {
    const auto convertCloneForPupils = [this] {
        if (runOrWarn(&m_dialogParent, tr("No se pudo borrar todo."),
                      [this] { m_classes.convertCloneForPupils(); }))
            m_router.open(NamesRoute());
    };
    const auto askToGive = [=, this] {
        if (m_classes.teacher().hasPin()) {
            m_teacherGate.requireTeacher(convertCloneForPupils);
            return;
        }
        confirm(
            &m_dialogParent,
            tr("¿Sigue la clase en la computadora de docente, o en una copia de seguridad? Si esta es la única que tiene su clave, se perderá."),
            tr("Borrar la clave de aquí"), convertCloneForPupils);
    };
    const auto keepCloneForTeacher = [this] {
        if (runOrWarn(&m_dialogParent, tr("No se pudo cambiar la clase."),
                      [this] { m_classes.keepCloneForTeacher(); }) &&
            m_classes.isTaughtHere())
            m_router.open(TeacherRoute{m_classes.current()->id});
    };
    openDialog<ChoiceDialog>(
        tr("Esta computadora parece una copia de otra"),
        tr("Tiene la clave y los resultados de una computadora de docente, pero no es la misma. Si es para los alumnos, se borran de aquí la clave, el PIN, los torneos y los resultados de quienes nunca se sentaron en ella."),
        QList<ChoiceDialog::Choice>{{"forPupils", tr("Es para los alumnos"), askToGive},
                                    {"forTeacher", tr("Es mi computadora de docente"),
                                     [=, this] { m_teacherGate.requireTeacher(keepCloneForTeacher); }}},
        &m_dialogParent);
}

void KeyCommands::backUpTo(const QString& path) {
    QStringList omissions;
    if (!runOrWarn(&m_dialogParent, tr("No se pudo guardar la copia de seguridad."),
                   [&] { omissions = saveBackup(m_classes, path); }))
        return;
    const QString done =
        omissions.isEmpty()
            ? tr("Copia guardada. Llévala fuera de esta computadora, adonde no lleguen tus alumnos: con ella recuperas tus clases en otra, o cambias un PIN olvidado.")
            : tr("La copia se guardó, pero le falta lo que no pude leer:");
    showMessages(&m_dialogParent, QStringList{done} + omissions);
}

void KeyCommands::askToTakeOver(const QString& classId) {
    const auto takeOver = [=, this] {
        if (runOrWarn(&m_dialogParent, tr("No se pudo cambiar la clase."),
                      [&] { m_classes.takeOver(classId); }))
            m_router.open(TeacherRoute{classId});
    };
    confirm(
        &m_dialogParent,
        tr("¿Retomar «%1» en esta computadora, con una clave nueva? Aquí solo verás lo que ya hay aquí.\n\nDespués, guarda el archivo de la clase, ábrelo en cada computadora y acéptalo. Así volverán a entregarte todo lo que tienen.")
            .arg(classNameOf(classId)),
        tr("Retomar la clase"), [=, this] { m_teacherGate.requireTeacher(takeOver); });
}

void KeyCommands::askToRemoveClass(const QString& classId) {
    confirm(
        &m_dialogParent,
        tr("¿Quitar «%1» de esta computadora? En 30 días se borrarán sus resultados, y las partidas y el progreso de sus alumnos. Hasta entonces, el archivo de la clase o su sala la traen de vuelta con todo.")
            .arg(classNameOf(classId)),
        tr("Quitar la clase"), [=, this] {
            runOrWarn(&m_dialogParent, tr("No se pudo cambiar la clase."),
                      [&] { m_classes.dismiss(classId); });
        });
}

QString KeyCommands::classNameOf(const QString& classId) const {
    const SchoolClass* group = m_classes.withId(classId);
    return group ? group->settings.name : QString();
}

} // namespace puntigato
