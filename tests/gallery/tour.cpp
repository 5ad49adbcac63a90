#include "gallery/tour.h"

#include "ui/widgets/dialogs.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QToolTip>

namespace puntigato::test {
namespace {

// Processes events several times, because some widgets ask for a new layout once they know their width.
void settle() {
    for (int round = 0; round < 4; ++round)
        QApplication::processEvents();
}

void pointAt(QWidget& widget, QPoint point) {
    QTest::mouseMove(widget.window()->windowHandle(), widget.mapTo(widget.window(), point));
}

void pointAtSecondRow(QAbstractItemView& view) {
    pointAt(*view.viewport(), view.visualRect(view.model()->index(1, 0, view.rootIndex())).center());
}

QString nameOf(const QWidget& widget) {
    return widget.objectName().isEmpty() ? QString(widget.metaObject()->className()) : widget.objectName();
}

/// A key that is equal for controls that look alike, so that the tour shows only one of them.
QString looksOf(const QWidget& control) {
    QString looks = control.metaObject()->className();
    if (!control.inherits("QRadioButton")) // The swatches differ only in colour.
        looks += control.objectName();
    for (const char* property : {"role", "checked", "enabled", "default"})
        looks += ' ' + control.property(property).toString();
    return looks;
}

QWidget& windowOnTop(QWidget& main) {
    for (QWidget* window : QWidgetList{QApplication::activePopupWidget(), WindowDriver::topDialog()})
        if (window)
            return *window;
    return main;
}

} // namespace

QString nameOf(ThemeChoice theme, Language language) {
    return prefs::theme.words.at(static_cast<std::size_t>(theme)) + ('-' + codeOf(language));
}

Tour::Tour(ThemeChoice theme, Language language, Look look)
    : m_theme(theme), m_language(language), m_look(std::move(look)) {
    // The off-screen platform prints a warning for every menu that it cannot raise. Those warnings are
    // dropped.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("This plugin does not"))
                usual(type, context, message);
        });
}

void Tour::visit(const Screen& screen) {
    const Sandbox home;
    qputenv("HOME", QFile::encodeName(home.path()));
    {
        Settings settings(home.store(), home.settingsPath());
        settings.set(prefs::theme, m_theme);
        settings.set(prefs::animations, false);
        settings.setSize("window/size", QApplication::primaryScreen()->size());
        settings.setNumber("window/x", 0);
        settings.setNumber("window/y", 0);
    }
    WindowDriver app(home, Random(1), {}, m_language);
    m_screen = screen.name;
    screen.reach(app, home);
    if (WindowDriver::topDialog() && !QApplication::activePopupWidget())
        app.dialog();
    settle();
    QWidget& top = windowOnTop(app.window);
    m_look({m_screen, top, false});

    for (QWidget* control : top.findChildren<QWidget*>()) {
        if (!control->isVisible() || control->window() != &top || control->visibleRegion().isEmpty())
            continue;
        showPopups(*control);
        if ((control->focusPolicy() != Qt::NoFocus || control->inherits("QAbstractButton")) &&
            !control->focusProxy() && control->parentWidget()->objectName() != "pages" &&
            isNew(looksOf(*control)))
            showStates(*control);
    }
    if (const QWidget* page = app.window.findChild<QStackedWidget*>("pages")->currentWidget();
        &top != &app.window ||
        !QStringList{"puntigato::HomePage", "puntigato::GamePage"}.contains(
            page->metaObject()->className()) ||
        !isNew(page->metaObject()->className()))
        return;
    QMenuBar& bar = *app.window.menuBar();
    for (QAction* title : bar.actions())
        showMenu(*title->menu(), nameOf(*title->menu()),
                 bar.mapToGlobal(bar.actionGeometry(title).bottomLeft()));
    bar.setActiveAction(bar.actions().first());
    showDetail("menu bar", bar);
}

bool Tour::isNew(const QString& key) {
    const bool met = m_met.contains(key);
    m_met << key;
    return !met;
}

void Tour::showDetail(const QString& name, QWidget& widget) {
    settle();
    m_look({m_screen + ": " + name, widget, true});
}

void Tour::showStates(QWidget& control) {
    const QString name = nameOf(control);
    if (!control.isEnabled())
        return showDetail(name + " disabled", control);
    auto* view = qobject_cast<QAbstractItemView*>(&control);
    view ? pointAtSecondRow(*view) : pointAt(control, control.visibleRegion().boundingRect().center());
    showDetail(name + " hover", control);
    if (auto* button = qobject_cast<QAbstractButton*>(&control)) {
        button->setDown(true);
        showDetail(name + " pressed", control);
        button->setDown(false);
    }
    pointAt(*control.window(), {1, 1});
    const QPointer before = control.window()->focusWidget();
    control.setFocus(Qt::TabFocusReason);
    // Selecting a row of the move list would show an earlier position, so that list is left alone.
    if (view && !view->selectionModel()->hasSelection() && name != "moves")
        view->setCurrentIndex(view->model()->index(1, 0, view->rootIndex()));
    showDetail(name + " focus", control);
    if (before)
        before->setFocus();
    if (view)
        showDetail(name + " selected", control);
}

void Tour::showPopups(QWidget& control) {
    const QString kind = control.metaObject()->className();
    if (auto* box = qobject_cast<QComboBox*>(&control);
        box && isNew(nameOf(*box) + QString::number(box->count()))) {
        box->showPopup();
        settle();
        pointAtSecondRow(*box->view());
        showDetail(nameOf(*box) + " list", *box->view()->window());
        box->hidePopup();
        settle(); // The focus comes back later, and would close a tooltip.
    }
    if (auto* field = qobject_cast<QLineEdit*>(&control); field && isNew("context menu")) {
        const std::unique_ptr<QMenu> menu(field->createStandardContextMenu());
        showMenu(*menu, "context menu", field->mapToGlobal(QPoint()));
    }
    if ((control.toolTip().isEmpty() && !control.inherits("QToolButton")) || !isNew("tooltip of " + kind))
        return;
    QHelpEvent rest(QEvent::ToolTip, control.rect().center(), control.mapToGlobal(control.rect().center()));
    QApplication::sendEvent(&control, &rest);
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->windowType() == Qt::ToolTip && window->isVisible()) {
            showDetail(nameOf(control) + " tooltip", *window);
            window->close();
        }
    }
}

void Tour::showMenu(QMenu& menu, const QString& name, QPoint place) {
    const QList<QAction*> items = menu.actions();
    menu.popup(place);
    if (const auto first = std::ranges::find_if(
            items,
            [](const QAction* item) { return item->isEnabled() && !item->isSeparator() && !item->menu(); });
        first != items.end())
        menu.setActiveAction(*first);
    showDetail(name, menu);
    menu.close();
    for (const QAction* item : items)
        if (item->menu() && isNew(nameOf(*item->menu())))
            showMenu(*item->menu(), nameOf(*item->menu()), place);
}

} // namespace puntigato::test
