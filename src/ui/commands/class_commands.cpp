#include "ui/commands/class_commands.h"

#include "school/classroom/results_folder.h"
#include "school/records/class_format.h"
#include "school/records/results_format.h"
#include "text/problem.h"
#include "text/typed_text.h"
#include "ui/classroom/teacher/teacher_page.h"
#include "ui/tournament/table_game_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>
#include <QPushButton>

namespace puntigato {

void ClassCommands::openMyClass() {
    m_classes.reload();
    if (!m_classes.current())
        m_router.open(NewClassRoute());
    else if (m_services.rooms.isClassTime())
        openForPupils();
    else
        openCurrentClass();
}

void ClassCommands::openForPupils() {
    m_router.open(m_classes.hasSeatedPupils() ? Route(TodayRoute()) : Route(NamesRoute()));
}

void ClassCommands::openFile(const QString& path) {
    if (m_services.rooms.isInClassRoom())
        throw Problem(tr("Durante la clase no se abren archivos."));
    const ClassroomFileKind kind = kindOfFile(path);
    if (kind == ClassroomFileKind::Results)
        openResultsFile(path);
    else if (kind == ClassroomFileKind::Backup)
        m_keyCommands.openBackup(path);
    else
        openClassFile(path);
}

void ClassCommands::handIn() {
    if (const QString folder = usualResultsFolder(m_classes.folder());
        !folder.isEmpty() && m_services.folderSync.hasResultsWaiting())
        handInTo(folder);
    else
        askWhereToHandIn();
}

void ClassCommands::endClass() {
    m_services.folderSync.handInBeforeClosing();
    m_services.rooms.endClass();
}

bool ClassCommands::mayClose(const std::function<void()>& closeAnyway) {
    FolderSync& folderSync = m_services.folderSync;
    const auto* pupil = m_services.rooms.role<net::PupilRole>();
    folderSync.handInBeforeClosing();
    if (!folderSync.holdsOnlyCopyOfResults() || (pupil && pupil->room().hasHandedIn()))
        return true;
    QMessageBox* box = makeWarning(
        &m_dialogParent,
        tr("Tu docente aún no tiene los resultados de hoy. Quedan guardados aquí, y se entregan solos la próxima vez que haya sala o esté la carpeta de la clase."),
        QMessageBox::Cancel);
    addActionButton(*box, tr("Entregar ahora…"), QMessageBox::AcceptRole, [this] { askWhereToHandIn(); });
    addActionButton(*box, tr("Salir igualmente"), QMessageBox::DestructiveRole, closeAnyway);
    box->open();
    return false;
}

void ClassCommands::askToStartTournamentGame() {
    const QList<Pupil> pupils = m_classes.present();
    connect(openDialog<TableGameDialog>(pupils.first(), pupils.last(), m_services.settings, &m_router.page()),
            &TableGameDialog::gameChosen, this,
            [this](const GameAndBoard& gameAndBoard, const QString& first, const QString& second) {
                runOrWarn(&m_dialogParent, tr("No se pudo empezar la partida."), [&] {
                    m_router.open(GameRoute{m_services.tournamentGames.play(gameAndBoard, first, second)});
                });
            });
}

void ClassCommands::openClassFile(const QString& path) {
    try {
        const QStringList notes = m_classes.importFile(path);
        openCurrentClass();
        showMessages(&m_dialogParent, notes);
    } catch (const OtherKeyProblem& other) {
        m_keyCommands.askToAcceptOtherKey(path, other.classId());
    }
}

void ClassCommands::openCurrentClass() {
    if (m_classes.isTaughtHere() && !m_classes.teacher().hasPin()) {
        m_router.open(TeacherRoute{m_classes.current()->id});
        return;
    }
    m_router.open(NamesRoute());
    m_services.folderSync.startPolling();
    if (m_classes.looksCloned())
        m_keyCommands.askWhoUsesClonedComputer();
}

void ClassCommands::openResultsFile(const QString& path) {
    const ResultsFile results = ResultsFile::decode(readClassroomFile(path));
    if (!m_classes.teaches(results.classId))
        throw Problem(
            tr("Son resultados de la clase «%1», y solo se leen en la computadora de su docente. Si es tu clase, abre antes tu copia de seguridad.")
                .arg(results.className));
    m_router.open(TeacherRoute{results.classId},
                  [path](Page& page) { dynamic_cast<TeacherPage&>(page).importResults(path); });
}

void ClassCommands::handInTo(const QString& folder) {
    QMessageBox* box = makeWarning(&m_dialogParent, {}, QMessageBox::Ok);
    try {
        const bool isElsewhere = m_services.folderSync.handInTo(folder) == FolderSync::HandInPlace::Elsewhere;
        box->setIcon(QMessageBox::NoIcon);
        box->setText(
            (isElsewhere
                 ? tr("Esa no es la carpeta de la clase. Dejé allí un archivo con los resultados, que tienes que llevar a tu docente:")
                 : tr("¡Entregado! Los resultados de esta computadora están en:")) +
            "\n\n" + printable(QDir::toNativeSeparators(folder)));
    } catch (const Problem& problem) {
        box->setText(tr("No se pudieron entregar los resultados.") + "\n\n" + problem.message());
    }
    addActionButton(*box, tr("Entregar en otra carpeta…"), QMessageBox::ActionRole,
                    [this] { askWhereToHandIn(); });
    box->setDefaultButton(QMessageBox::Ok);
    box->setEscapeButton(QMessageBox::Ok);
    box->open();
}

void ClassCommands::askWhereToHandIn() {
    askForFolder(m_dialogParent, m_services.settings, tr("Elige la memoria USB o la carpeta compartida"), {},
                 [this](const QString& folder) { handInTo(folder); });
}

} // namespace puntigato
