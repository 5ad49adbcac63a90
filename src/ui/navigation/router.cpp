#include "ui/navigation/router.h"

#include "ui/widgets/focus.h"

#include <QApplication>
#include <QPointer>
#include <QStackedWidget>

namespace puntigato {
namespace {

/// Whether the route's page is kept after the user leaves it. Such a page still has its typed text and its
/// scroll position at the next visit.
bool keepsItsPage(const Route& route) {
    return isAnyOf<HomeRoute, PathRoute, NewClassRoute, NetworkRoute>(route);
}

/// Whether opening the route empties the back stack. A pupil who sits down at a computer must not be able to
/// go back into the previous user's pages.
bool clearsBackStack(const Route& route) {
    return isAnyOf<HomeRoute, NamesRoute, TodayRoute>(route);
}

/// Whether the route `next` takes the place of the route `current` in the back stack. Going back from `next`
/// then skips `current`.
bool replacesInBackStack(const Route& next, const Route& current) {
    const auto isGameHere = [](const Route& route) {
        const auto* toGame = std::get_if<GameRoute>(&route);
        return toGame && !toGame->game->isInRoom();
    };
    const auto* toExercise = std::get_if<ExerciseRoute>(&current);
    const bool hasEndedStep = toExercise && toExercise->run->isAtEnd();
    return (isGameHere(next) && isGameHere(current)) ||
           (hasEndedStep && (isGameHere(next) || isAnyOf<ExerciseRoute>(next))) ||
           (isAnyOf<TeacherRoute>(next) && isAnyOf<NewClassRoute>(current));
}

} // namespace

/// A route and its page. The page is deleted before the route, because the page refers to objects that the
/// route keeps alive, such as a game's session.
class Router::Entry : public QObject {
public:
    Entry(Route to, QObject* parent) : QObject(parent), route(std::move(to)) {}
    ~Entry() override { delete page; }

    const Route route;
    QPointer<Page> page;
};

Router::Router(QStackedWidget& pageStack, RouteGuard& guard, MakePage makePage)
    : m_pageStack(pageStack), m_routeGuard(guard), m_makePage(std::move(makePage)) {
    m_backStack << &entryFor(HomeRoute());
    connect(&guard, &RouteGuard::changed, this, [this] {
        if (m_shownEntry)
            updateCurrentPage();
    });
}

// The stacked widget is hidden first. Otherwise it would show each page in turn while the others are deleted.
Router::~Router() {
    m_routeGuard.disconnect(this);
    m_pageStack.hide();
    qDeleteAll(QObjectList(children()));
}

Page& Router::page() const {
    return *m_shownEntry->page;
}

const Route& Router::route() const {
    return m_shownEntry->route;
}

void Router::open(const Route& route, const std::function<void(Page&)>& onOpened) {
    m_routeGuard.checkAccessThen(route, [=, this] {
        if (!m_routeGuard.isStale(route))
            push(route);
        updateCurrentPage();
        if (onOpened && this->route() == route)
            onOpened(page());
    });
}

void Router::goBack() {
    if (page().closeDetailView())
        return;
    updateCurrentPage();
    if (!canGoBack())
        return;
    // Copy the route, because the back stack may change while the guard asks for the PIN.
    const Route previous = m_backStack[m_backStack.size() - 2]->route;
    m_routeGuard.checkAccessThen(previous, [=, this] {
        if (canGoBack() && m_backStack[m_backStack.size() - 2]->route == previous)
            m_backStack.removeLast();
        updateCurrentPage();
    });
}

Router::Entry& Router::entryFor(const Route& route) {
    const auto found = std::ranges::find(m_entries, route, &Entry::route);
    return found == m_entries.end() ? *m_entries.emplace_back(new Entry(route, this)) : **found;
}

void Router::push(const Route& route) {
    dropStaleRoutes();
    Entry* const next = &entryFor(isAnyOf<HomeRoute>(route) ? m_routeGuard.home() : route);
    if (clearsBackStack(route))
        m_backStack.resize(1);
    else if (replacesInBackStack(route, m_backStack.last()->route))
        m_backStack.removeLast();
    // If the back stack already holds a step from the current page to `next`, cut the stack back to that
    // step. So visiting the pages A, B, A, B leaves only A, B on the stack.
    for (qsizetype step = 1; step < m_backStack.size(); ++step)
        if (m_backStack[step - 1] == m_backStack.last() && m_backStack[step] == next)
            m_backStack.resize(step);
    if (next != m_backStack.last())
        m_backStack << next;
    if (m_backStack.size() > maxBackStackDepth + 1)
        m_backStack.remove(1);
}

void Router::dropStaleRoutes() {
    m_backStack.first() = &entryFor(m_routeGuard.home());
    m_backStack.removeIf([this](const Entry* entry) { return m_routeGuard.isStale(entry->route); });
    m_backStack.erase(std::ranges::unique(m_backStack).begin(), m_backStack.end());
}

void Router::updateCurrentPage() {
    dropStaleRoutes();
    while (m_backStack.last() != m_shownEntry && m_routeGuard.isLocked(m_backStack.last()->route))
        m_backStack.removeLast();
    const Entry* const previousEntry = std::exchange(m_shownEntry, m_backStack.last());
    if (previousEntry != m_shownEntry) {
        // Close any open menu. The user opened it for the previous page, but a click on it would run the
        // command on the new page.
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        if (previousEntry && previousEntry->page)
            previousEntry->page->setCurrent(false);
        if (!m_shownEntry->page) {
            m_shownEntry->page = m_makePage(route());
            m_pageStack.addWidget(&page());
            connect(&page(), &Page::routeChosen, this, [this](const Route& next) { open(next); });
            emit pageMade(page());
        }
        m_routeGuard.onRouteShown(route());
        m_pageStack.setCurrentWidget(&page());
        page().setCurrent(true);
        focusIfShown(page());
        emit pageChanged();
    }
    // Deletion is deferred, because a page may still be handling the click that led away from it.
    m_entries.removeIf([this](Entry* entry) {
        const bool isDropped = !m_backStack.contains(entry) && !keepsItsPage(entry->route);
        if (isDropped)
            entry->deleteLater();
        return isDropped;
    });
}

} // namespace puntigato
