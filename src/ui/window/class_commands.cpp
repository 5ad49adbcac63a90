#include "ui/window/class_commands.h"

#include "school/classroom/class_format.h"
#include "school/classroom/results_folder.h"
#include "school/classroom/results_format.h"
#include "text/problem.h"
#include "text/typed_text.h"
#include "ui/classroom/teacher_page.h"
#include "ui/tournament/table_game_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>
#include <QPushButton>

namespace puntigato {

void ClassCommands::open() {
    m_classes.reload();
    const SchoolClass* group = m_classes.current();
    if (!group)
        m_router.open(NewClassRoute());
    else if (!m_classes.isSeated() && m_classes.isTaughtHere() && group->terms.pin.isEmpty())
        m_router.open(TeacherRoute{group->id});
    else
        openForPupils();
}

void ClassCommands::openForPupils() {
    m_router.open(m_classes.isSeated() ? Route(TodayRoute()) : Route(NamesRoute()));
}

void ClassCommands::openFile(const QString& path) {
    if (kindOfFile(path) == ClassFile::Results)
        return takeInFile(path);
    m_classes.open(path);
    m_router.open(NamesRoute());
}

void ClassCommands::handIn() {
    if (const QString folder = usualResultsFolder(m_classes.folder()); !folder.isEmpty())
        handInTo(folder);
    else
        askWhereToHandIn();
}

void ClassCommands::askForTableGame() {
    const QList<Pupil> pupils = m_classes.present();
    connect(openDialog<TableGameDialog>(pupils.first(), pupils.last(), m_services.settings, &m_router.page()),
            &TableGameDialog::chosen, this,
            [this](const Field& field, const QString& first, const QString& second) {
                attempt(&m_dialogParent, tr("No se pudo empezar la partida."),
                        [&] { m_router.open(GameRoute{m_services.director.play(field, first, second)}); });
            });
}

void ClassCommands::takeInFile(const QString& path) {
    const std::atomic skipsGames = true;
    const Results results = decodeResults(readClassFile(path), &skipsGames);
    if (!m_classes.withId(results.classId))
        throw Problem(
            tr("Son resultados de la clase «%1», que no está en esta computadora. Abre antes el archivo de esa clase.")
                .arg(results.className));
    m_router.open(TeacherRoute{results.classId},
                  [path](Page& page) { dynamic_cast<TeacherPage&>(page).takeIn(path); });
}

void ClassCommands::handInTo(const QString& folder) {
    QMessageBox* box = makeWarning(&m_dialogParent, {}, QMessageBox::Ok);
    try {
        m_services.recorder.handIn(folder);
        box->setIcon(QMessageBox::NoIcon);
        box->setText(tr("¡Entregado! Los resultados de esta computadora están en:") + "\n\n" +
                     printable(QDir::toNativeSeparators(folder)));
    } catch (const Problem& problem) {
        box->setText(tr("No se pudieron entregar los resultados.") + "\n\n" + problem.message());
    }
    connect(box->addButton(tr("Entregar en otra carpeta…"), QMessageBox::ActionRole), &QPushButton::clicked,
            this, &ClassCommands::askWhereToHandIn, Qt::QueuedConnection);
    box->setDefaultButton(QMessageBox::Ok);
    box->setEscapeButton(QMessageBox::Ok);
    box->open();
}

void ClassCommands::askWhereToHandIn() {
    askForFolder(m_dialogParent, m_services.settings, tr("Elige la memoria USB o la carpeta compartida"), {},
                 [this](const QString& folder) { handInTo(folder); });
}

} // namespace puntigato
