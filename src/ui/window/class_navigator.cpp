#include "ui/window/class_navigator.h"

#include "model/classroom/class_format.h"
#include "model/classroom/results_format.h"
#include "model/text/problem.h"
#include "model/text/typed_text.h"
#include "ui/classroom/intake_dialog.h"
#include "ui/classroom/names_page.h"
#include "ui/classroom/new_class_page.h"
#include "ui/classroom/teacher_page.h"
#include "ui/classroom/today_page.h"
#include "ui/classroom/tournament_page.h"
#include "ui/tournament/table_game_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/text_dialog.h"

#include <QDir>
#include <QPushButton>

namespace puntigato {

ClassNavigator::ClassNavigator(QWidget& window, People& people, Referee& referee, Autosaver& autosaver,
                               Settings& settings, const Actions& actions)
    : m_window(window),
      m_autosaver(autosaver),
      m_settings(settings),
      m_actions(actions),
      m_classes(people, referee, autosaver, settings),
      m_recorder(m_classes, people, referee),
      m_director(m_classes, referee, autosaver) {}

void ClassNavigator::open() {
    m_classes.reload();
    if (!hasClasses())
        openNewClass();
    else if (isSeated())
        openToday();
    else if (m_classes.isTaughtHere() && m_classes.current()->terms.pin.isEmpty())
        openTeacher();
    else
        openNames();
}

void ClassNavigator::goBack() {
    if (const QString id = m_director.tournamentInPlay(); !id.isEmpty())
        asTeacher(m_classes.current()->id, [this, id] { openTournament(id); });
    else
        open();
}

bool ClassNavigator::openFile(const QString& path) {
    return attempt(&m_window, tr("No se pudo abrir «%1».").arg(printable(QFileInfo(path).fileName())), [&] {
        if (kindOfFile(path) == ClassFile::Results)
            return takeInFile(path);
        m_classes.open(path);
        openNames();
    });
}

void ClassNavigator::follow(net::Rooms& rooms) {
    m_rooms = &rooms;
    connect(&rooms, &net::Rooms::namesRefused, this, [this](const QStringList& pupils) {
        makeWarning(
            &m_window,
            tr("«%1» ya está en otra computadora. Si es tu nombre, pide a tu docente que te pase a esta.")
                .arg(m_classes.current()->nameOf(pupils.first())),
            QMessageBox::Ok)
            ->open();
    });
}

void ClassNavigator::takeSeating(const QStringList& pupils) {
    m_hasSeated = attempt(&m_window, tr("No se pudo elegir ese nombre."), [&] { m_classes.seat(pupils); });
}

void ClassNavigator::openForPupils() {
    if (!hasClasses())
        return open();
    isSeated() ? openToday() : openNames();
}

void ClassNavigator::asSameTeacher(const QString& classId, const std::function<void()>& then) {
    if (m_taughtId != classId)
        return asTeacher(classId, then);
    m_classes.choose(classId);
    then();
}

void ClassNavigator::returnToTeacher() {
    if (!hasClasses())
        return open();
    asSameTeacher(m_classes.current()->id, [this] {
        m_classes.folder().tournaments().contains(m_tournamentId) ? openTournament(QString(m_tournamentId))
                                                                  : openTeacher();
    });
}

void ClassNavigator::asTeacher(const QString& classId, const std::function<void()>& then) {
    const auto found = std::ranges::find(m_classes.all(), classId, &SchoolClass::id);
    const auto enter = [=, this] {
        m_classes.choose(m_taughtId = classId);
        hasClasses() ? then() : openNewClass();
    };
    if (found == m_classes.all().end() || found->terms.pin.isEmpty())
        return enter();
    const auto check = [group = *found](const QString& pin) {
        if (!group.accepts(pin.trimmed()))
            throw Problem(
                tr("Ese no es el PIN. Si lo olvidaste, la guía para docentes explica cómo quitarlo."));
    };
    auto* dialog =
        openDialog<TextDialog>(tr("PIN de la clase"), tr("Esta parte es para docentes."), check, &m_window);
    dialog->field().setEchoMode(QLineEdit::Password);
    connect(dialog, &QDialog::accepted, this, enter, Qt::QueuedConnection);
}

void ClassNavigator::openNewClass() {
    if (!m_newClass) {
        m_newClass = new NewClassPage(m_classes, m_actions, &m_window);
        connect(m_newClass, &NewClassPage::fileRequested, this, &ClassNavigator::fileRequested);
        connect(m_newClass, &NewClassPage::finished, this, [this] {
            openTeacher();
            m_teacher->showPupils();
        });
    }
    emit pageRequested(m_newClass);
}

// What the teacher does next counts for no pupil.
void ClassNavigator::openTeacher() {
    if (!m_teacher) {
        m_teacher = new TeacherPage(m_classes, *m_rooms, m_autosaver, m_settings, m_actions, &m_window);
        connect(m_rooms, &net::Rooms::resultsChanged, m_teacher, &TeacherPage::noteResults);
        connect(m_teacher, &TeacherPage::roomRequested, this, &ClassNavigator::roomRequested);
        connect(m_teacher, &TeacherPage::classChosen, this,
                [this](const QString& id) { asTeacher(id, [] {}); });
        connect(m_teacher, &TeacherPage::newClassRequested, this, &ClassNavigator::openNewClass);
        connect(m_teacher, &TeacherPage::pupilsViewRequested, this, &ClassNavigator::openNames);
        connect(m_teacher, &TeacherPage::tournamentRequested, this, &ClassNavigator::openTournament);
        connect(m_teacher, &TeacherPage::projectionRequested, this, &ClassNavigator::projectionRequested);
        connect(m_teacher, &TeacherPage::analysisRequested, this, &ClassNavigator::analysisRequested);
        connect(m_teacher, &TeacherPage::erased, this, &ClassNavigator::open);
    }
    m_classes.seat({});
    m_tournamentId.clear();
    emit pageRequested(m_teacher);
}

void ClassNavigator::openTournament(const QString& id) {
    if (!m_tournament) {
        m_tournament = new TournamentPage(m_classes, *m_rooms, m_settings, m_actions, &m_window);
        connect(m_tournament, &TournamentPage::backRequested, this, &ClassNavigator::openTeacher);
        connect(m_tournament, &TournamentPage::playRequested, this,
                [this](const QString& tournament, int round, int table) {
                    if (attempt(&m_window, tr("No se pudo empezar la partida."),
                                [&] { m_director.play(tournament, round, table); }))
                        emit gameRequested();
                });
    }
    if (attempt(&m_window, tr("No se pudo abrir el torneo."),
                [&] { m_tournament->open(m_tournamentId = id); }))
        emit pageRequested(m_tournament);
}

void ClassNavigator::openNamesWith(const QStringList& seated) {
    if (!m_names) {
        m_names = new NamesPage(m_classes, *m_rooms, m_actions, &m_window);
        connect(m_names, &NamesPage::picked, this, &ClassNavigator::seat);
        connect(m_names, &NamesPage::handInRequested, this,
                [this] { handIn(usualResultsFolder(m_classes.folder())); });
        connect(m_names, &NamesPage::teacherRequested, this,
                [this] { asTeacher(m_classes.current()->id, [this] { openTeacher(); }); });
    }
    m_hasSeated = !seated.isEmpty();
    m_taughtId.clear();
    if (net::ClassGuest* room = m_rooms->classGuest(); room && seated.isEmpty())
        room->sit({});
    m_names->askWhoJoins(seated);
    emit pageRequested(m_names);
}

void ClassNavigator::openToday() {
    if (!m_today) {
        m_today = new TodayPage(m_classes, m_recorder, *m_rooms, m_actions, &m_window);
        connect(m_today, &TodayPage::namesRequested, this, &ClassNavigator::openNames);
        connect(m_today, &TodayPage::tableGameRequested, this, &ClassNavigator::askForTableGame);
        connect(m_today, &TodayPage::handInRequested, this,
                [this] { handIn(usualResultsFolder(m_classes.folder())); });
        connect(m_today, &TodayPage::partnerRequested, this, [this] {
            QStringList seated;
            for (const Pupil& pupil : m_classes.present())
                seated << pupil.id;
            openNamesWith(seated);
        });
        connect(m_today, &TodayPage::taskChosen, this, [this](const Task& task) {
            if (const auto* challenge = task.challenge())
                emit challenged(challenge->game, challenge->rival);
            else
                emit unitRequested(*task.unit());
        });
    }
    emit pageRequested(m_today);
}

void ClassNavigator::seat(const QStringList& pupils) {
    takeSeating(pupils);
    if (!m_hasSeated)
        return;
    if (net::ClassGuest* room = m_rooms->classGuest())
        room->sit(pupils);
    openToday();
}

void ClassNavigator::takeInFile(const QString& path) {
    const std::atomic skipsGames = true;
    const Results results = decodeResults(readClassFile(path), &skipsGames);
    if (std::ranges::count(m_classes.all(), results.classId, &SchoolClass::id) == 0)
        throw Problem(
            tr("Son resultados de la clase «%1», que no está en esta computadora. Abre antes el archivo de esa clase.")
                .arg(results.className));
    asTeacher(results.classId, [this, path] {
        openTeacher();
        m_teacher->showReport();
        openDialog<IntakeDialog>(m_classes, path, &m_window);
    });
}

void ClassNavigator::askForTableGame() {
    const QList<Pupil> pupils = m_classes.present();
    connect(openDialog<TableGameDialog>(pupils.first(), pupils.last(), m_settings, &m_window),
            &TableGameDialog::chosen, this,
            [this](const Field& field, const QString& first, const QString& second) {
                attempt(&m_window, tr("No se pudo empezar la partida."),
                        [&] { m_director.play(field, first, second); });
            });
}

/// With no folder, it asks for one.
void ClassNavigator::handIn(const QString& folder) {
    if (folder.isEmpty())
        return askWhereToHandIn();
    QMessageBox* box = makeWarning(&m_window, {}, QMessageBox::Ok);
    try {
        puntigato::handIn(m_recorder.results(), m_classes.folder(), folder);
        box->setIcon(QMessageBox::NoIcon);
        box->setText(tr("¡Entregado! Los resultados de esta computadora están en:") + "\n\n" +
                     printable(QDir::toNativeSeparators(folder)));
    } catch (const Problem& problem) {
        box->setText(tr("No se pudieron entregar los resultados.") + "\n\n" + problem.message());
    }
    connect(box->addButton(tr("Entregar en otra carpeta…"), QMessageBox::ActionRole), &QPushButton::clicked,
            this, &ClassNavigator::askWhereToHandIn, Qt::QueuedConnection);
    box->setDefaultButton(QMessageBox::Ok);
    box->setEscapeButton(QMessageBox::Ok);
    box->open();
}

void ClassNavigator::askWhereToHandIn() {
    askForFolder(m_window, m_settings, tr("Elige la memoria USB o la carpeta compartida"), {},
                 [this](const QString& folder) { handIn(folder); });
}

} // namespace puntigato
