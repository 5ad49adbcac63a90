#include "ui/window/main_window.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "ui/help/about_dialog.h"
#include "ui/help/guide_dialog.h"
#include "ui/people/people_dialog.h"
#include "ui/sheets/sheets_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keys.h"
#include "ui/window/page_factory.h"
#include "ui_main_window.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QScopedValueRollback>

namespace puntigato {
namespace {

QString droppedFilePath(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

/// Builds the window's form. The theme is applied first, because otherwise every widget would be styled
/// twice.
std::unique_ptr<Ui::MainWindow> setUpMainWindowForm(QMainWindow& window, const Theme& theme) {
    setFormOfAddress(FormOfAddress::AsYou);
    applyTheme(theme);
    auto form = std::make_unique<Ui::MainWindow>();
    form->setupUi(&window);
    return form;
}

} // namespace

MainWindow::MainWindow(Services& services, Speaker& speaker, MachinePace normalPace)
    : m_services(services),
      m_speaker(speaker),
      m_preferences(services.settings, normalPace),
      m_ui(setUpMainWindowForm(*this, m_preferences.theme())),
      m_dialogParent(*m_ui->pages),
      m_menus(*m_ui, m_preferences),
      m_actions(m_menus.sharedActions()),
      m_geometrySaver(*this, services.settings),
      m_magnifier(*m_ui->central),
      m_teacherGate(services.classes, services.settings, m_dialogParent),
      m_routeGuard(services.games, services.people, services.classes, services.rooms, m_teacherGate),
      m_router(*m_ui->pages, m_routeGuard,
               PageFactory{services, m_preferences, m_actions, m_fileCommands, m_classCommands,
                           m_roomCommands, m_ui->pages}),
      m_classCommands(services, m_router, m_teacherGate, m_dialogParent),
      m_fileCommands(services, m_router, m_classCommands, m_dialogParent),
      m_roomCommands(services, m_router, m_teacherGate, m_classCommands, m_preferences, m_dialogParent),
      m_shareCommands(m_dialogParent, services.settings, m_preferences),
      m_roomOverlay(services.rooms, m_router, m_roomCommands, m_preferences, *m_ui->column, *m_ui->pages) {
    m_ui->fullScreen->setChecked(isFullScreen());
    applyPreferences(); // Do this before any page exists, or the page would be styled twice.
    connectMenus();
    connectExportActions();
    connect(&m_preferences, &Preferences::changed, this, &MainWindow::applyPreferences);
    connect(&m_router, &Router::pageMade, this, &MainWindow::setUpNewPage);
    connect(&m_router, &Router::pageChanged, this, &MainWindow::refresh);
    connect(&m_routeGuard, &RouteGuard::changed, this, &MainWindow::refresh);
    connect(&m_backButtonWatch, &BackButtonWatch::pressed, m_ui->goBack, &QAction::trigger);
    connect(&m_fileCommands, &FileCommands::roomSearchRequested, &m_roomCommands,
            &RoomCommands::openRoomPage);
    connect(&m_roomOverlay, &RoomOverlay::pausedChanged, this, &MainWindow::refresh);
    m_ui->notices->connectTo(services.saved);
    m_router.open(HomeRoute());
    m_isConstructed = true;
}

// The dialogs refer to members of the window, so they are deleted before the members. The router deletes the
// pages.
MainWindow::~MainWindow() {
    m_isConstructed = false;
    qDeleteAll(m_dialogParent.findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::connectMenus() {
    const auto on = [](QAction* action, const auto&... slot) {
        connect(action, &QAction::triggered, slot...);
    };
    for (const auto& [action, route] : {std::pair<QAction*, Route>(m_ui->goHome, HomeRoute()),
                                        {m_ui->myGames, MyGamesRoute()},
                                        {m_ui->path, PathRoute()}})
        on(action, this, [this, to = route] { m_router.open(to); });
    on(m_ui->goBack, &m_router, &Router::goBack);
    on(m_ui->myClass, &m_classCommands, &ClassCommands::openMyClass);
    on(m_ui->network, &m_roomCommands, &RoomCommands::openRoomPage);
    on(m_ui->choosePerson, this, &MainWindow::choosePerson);
    on(m_ui->openFile, &m_fileCommands, &FileCommands::askToOpen);
    on(m_ui->saveAs, this, [this] { m_fileCommands.askToSave(*m_router.page().session()); });
    on(m_ui->paste, this, [this] { m_fileCommands.importText(QGuiApplication::clipboard()->text()); });
    on(m_ui->printSheets, this, &MainWindow::openSheets);
    on(m_ui->quit, this, &MainWindow::close);
    on(m_ui->fullScreen, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(m_ui->printPuzzles, this, [this] { openSheets()->choosePuzzles(); });
    on(m_ui->rules, this, [this] { openGuide(m_router.page().guidePlace()); });
    on(m_ui->keys, this, [this] { openGuide(GuideSection::Keyboard); });
    on(m_ui->teachersGuide, this, [this] { openGuide(GuideSection::TeachersIntroduction); });
    on(m_ui->about, this, [this] { openAbout(&m_dialogParent); });
}

void MainWindow::connectExportActions() {
    const auto on = [this](QAction* action, auto share) {
        connect(action, &QAction::triggered, this, [=, this] {
            if (const auto exhibit = m_router.page().exhibit())
                share(*exhibit);
        });
    };
    on(m_ui->exportImage, [this](const Exhibit& exhibit) { m_shareCommands.askToSaveImage(exhibit); });
    on(m_ui->exportPdf, [this](const Exhibit& exhibit) { m_shareCommands.askToSavePdf(exhibit); });
    for (const auto& [action, notation] : {std::pair(m_ui->copyPosition, Notation::Position),
                                           {m_ui->copyMoves, Notation::Moves},
                                           {m_ui->copyDotToDot, Notation::DotToDot},
                                           {m_ui->copyAnnotated, Notation::Annotated},
                                           {m_ui->copyDiagram, Notation::Diagram}})
        on(action, [this, notation = notation](const Exhibit& exhibit) {
            m_shareCommands.copyToClipboard(exhibit, notation);
        });
}

void MainWindow::setUpNewPage(Page& page) {
    m_magnifier.scaleLayoutsOf(page);
    m_doubleClickGuard.guardButtonsOf(page);
    connect(&page, &Page::soundRequested, this, [this](Sound sound) {
        if (m_preferences.get(prefs::sound))
            m_speaker.play(sound);
    });
}

void MainWindow::refresh() {
    m_menus.hideBarredItems(
        m_services.rooms.isClassTime() ? Menus::ClassTime::InClass : Menus::ClassTime::OutsideClass,
        m_routeGuard.mayShowMoveValues() ? Menus::MoveValueAccess::Shown : Menus::MoveValueAccess::Barred);
    const Page& page = m_router.page();
    const Cursor* shown = page.gameCursor();
    setWindowTitle(shown ? titleOf(shown->referee().setup().game) + " – Puntigato" : "Puntigato");
    m_ui->menus->setDisabled(m_roomOverlay.isPaused());
    for (QAction* action : {m_ui->goBack, m_ui->goHome})
        action->setEnabled(m_router.canGoBack() && !m_roomOverlay.isPaused());
    m_ui->notices->setCurrentGamePath(page.session() ? page.session()->file().path() : QString());
}

void MainWindow::applyPreferences() {
    applyTheme(m_preferences.theme());
    m_magnifier.fitToWindow(size(), isFullScreen());
    if (!m_preferences.get(prefs::sound))
        m_speaker.stop();
}

// A warning that the user has dismissed is skipped only during this attempt to close. If the user cancels at
// the next warning, a later attempt gives both warnings again.
bool MainWindow::mayClose() {
    using enum ClosingWarning;
    const auto closeDespite = [this](ClosingWarning warning) {
        return [this, warning] {
            const QScopedValueRollback dismissed(m_lastDismissedWarning, warning);
            close();
        };
    };
    return (m_lastDismissedWarning >= UnsavedGames || m_fileCommands.mayClose(closeDespite(UnsavedGames))) &&
           (m_lastDismissedWarning >= UnsentResults ||
            m_classCommands.mayClose(closeDespite(UnsentResults))) &&
           (m_lastDismissedWarning >= PupilsInRoom || m_roomCommands.mayClose(closeDespite(PupilsInRoom)));
}

void MainWindow::choosePerson() {
    auto* dialog = openDialog<PeopleDialog>(m_services.people, &m_dialogParent);
    if (m_services.classes.current())
        dialog->showClassButton();
    connect(dialog, &PeopleDialog::picked, &m_services.people, &People::choose);
    connect(dialog, &PeopleDialog::classRequested, this, [this] { m_router.open(NamesRoute()); });
}

SheetsDialog* MainWindow::openSheets() {
    const auto shown = m_router.page().exhibit();
    auto* dialog =
        openDialog<SheetsDialog>(shown ? std::optional(Sheet{.setup = shown->match.setup,
                                                             .position = shown->match.record.position(),
                                                             .topic = shown->match.topic})
                                       : std::nullopt,
                                 m_services.settings, &m_dialogParent);
    if (shown && !shown->match.isGame())
        dialog->choosePosition();
    return dialog;
}

// The help is not modal, so that its steps can be followed in the window while it is open.
void MainWindow::openGuide(const GuidePlace& place) {
    for (GuideDialog* earlier : m_dialogParent.findChildren<GuideDialog*>())
        earlier->reject();
    auto* guide = new GuideDialog(place, m_services.settings, &m_dialogParent);
    guide->setAttribute(Qt::WA_DeleteOnClose);
    scaleDialogToFont(*guide);
    guide->show();
}

bool MainWindow::event(QEvent* event) {
    if (!m_isConstructed)
        return QMainWindow::event(event);
    switch (event->type()) {
    case QEvent::LanguageChange:
        m_ui->retranslateUi(this);
        m_menus.fillChoiceSubmenus();
        refresh();
        break;
    case QEvent::Resize:
    case QEvent::WindowStateChange:
        m_ui->fullScreen->setChecked(isFullScreen());
        m_magnifier.fitToWindow(size(), isFullScreen());
        break;
    default: break;
    }
    return QMainWindow::event(event);
}

// This gets the keys that no page handled. Enter presses the focused button, as it would in a dialog. Esc is
// handled here instead of being a shortcut, so that a text field can take it first.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    const bool isBack =
        (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Back) && !event->isAutoRepeat();
    if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else if (isBack && m_router.canGoBack())
        m_ui->goBack->trigger();
    else if (isBack)
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    else if (event->modifiers() == Qt::ControlModifier && unshiftedDigit(*event) == 0)
        m_ui->zoomFit->trigger();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (m_roomOverlay.isPaused() || (droppedFilePath(*event).isEmpty() &&
                                     (event->mimeData()->hasUrls() || !event->mimeData()->hasText())))
        return;
    // With `Qt::MoveAction`, the file manager would delete the file that was dragged.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const QString path = droppedFilePath(*event); !path.isEmpty())
        open(path);
    else
        m_fileCommands.importText(event->mimeData()->text());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose()) {
        event->ignore();
        return;
    }
    m_geometrySaver.save();
    m_services.lobby.noteWhoStartsNext();
    m_services.rooms.suspend();
    QMainWindow::closeEvent(event);
}

} // namespace puntigato
