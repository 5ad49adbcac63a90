#include "ui/navigation/router.h"

#include "ui/widgets/focus.h"

#include <QApplication>
#include <QPointer>
#include <QStackedWidget>

namespace puntigato {
namespace {

/// These pages keep what was typed in them, or how far they were scrolled, from one visit to the next.
bool keepsItsPage(const Route& route) {
    return isAnyOf<HomeRoute, PathRoute, NewClassRoute, NetworkRoute>(route);
}

/// Whoever sits down at a computer does not go back into the pages of whoever was there before.
bool startsFromHome(const Route& route) {
    return isAnyOf<HomeRoute, NamesRoute, TodayRoute>(route);
}

/// Whether the next page takes the place of the present one, so that going back does not stop there.
bool replaces(const Route& next, const Route& present) {
    const auto isGameHere = [](const Route& route) {
        const auto* toGame = std::get_if<GameRoute>(&route);
        return toGame && !toGame->game->isInRoom();
    };
    const auto* toExercise = std::get_if<ExerciseRoute>(&present);
    const bool hasEndedStep = toExercise && toExercise->run->isAtEnd();
    return (isGameHere(next) && isGameHere(present)) ||
           (hasEndedStep && (isGameHere(next) || isAnyOf<ExerciseRoute>(next))) ||
           (isAnyOf<TeacherRoute>(next) && isAnyOf<NewClassRoute>(present));
}

} // namespace

/// A route and its page. The page goes first, since it refers to what the route holds.
class Router::Stop : public QObject {
public:
    Stop(Route to, QObject* parent) : QObject(parent), route(std::move(to)) {}
    ~Stop() override { delete page; }

    const Route route;
    QPointer<Page> page;
};

Router::Router(QStackedWidget& stack, RouteGuard& guard, MakePage makePage)
    : m_stack(stack), m_guard(guard), m_makePage(std::move(makePage)) {
    m_trail << &stopFor(HomeRoute());
    connect(&guard, &RouteGuard::changed, this, [this] {
        if (m_shown)
            settle();
    });
}

// Hidden first, or the stack would show each page in turn as the others go.
Router::~Router() {
    m_guard.disconnect(this);
    m_stack.hide();
    qDeleteAll(QObjectList(children()));
}

Page& Router::page() const {
    return *m_shown->page;
}

const Route& Router::route() const {
    return m_shown->route;
}

void Router::open(const Route& route, const std::function<void(Page&)>& then) {
    m_guard.admit(route, [=, this] {
        if (!m_guard.isStale(route))
            push(route);
        settle();
        if (then && this->route() == route)
            then(page());
    });
}

void Router::goBack() {
    if (page().closeDetail())
        return;
    settle();
    if (!canGoBack())
        return;
    // The trail may change while the PIN is being asked for.
    const Route previous = m_trail[m_trail.size() - 2]->route;
    m_guard.admit(previous, [=, this] {
        if (canGoBack() && m_trail[m_trail.size() - 2]->route == previous)
            m_trail.removeLast();
        settle();
    });
}

Router::Stop& Router::stopFor(const Route& route) {
    const auto found = std::ranges::find(m_stops, route, &Stop::route);
    return found == m_stops.end() ? *m_stops.emplace_back(new Stop(route, this)) : **found;
}

void Router::push(const Route& route) {
    dropStale();
    Stop* const next = &stopFor(isAnyOf<HomeRoute>(route) ? m_guard.home() : route);
    if (startsFromHome(route))
        m_trail.resize(1);
    else if (replaces(route, m_trail.last()->route))
        m_trail.removeLast();
    // Going to and fro between two pages does not make the way back longer.
    for (qsizetype step = 1; step < m_trail.size(); ++step)
        if (m_trail[step - 1] == m_trail.last() && m_trail[step] == next)
            m_trail.resize(step);
    if (next != m_trail.last())
        m_trail << next;
    if (m_trail.size() > longestWayBack + 1)
        m_trail.remove(1);
}

void Router::dropStale() {
    m_trail.first() = &stopFor(m_guard.home());
    m_trail.removeIf([this](const Stop* stop) { return m_guard.isStale(stop->route); });
    m_trail.erase(std::ranges::unique(m_trail).begin(), m_trail.end());
}

void Router::settle() {
    dropStale();
    while (m_trail.last() != m_shown && m_guard.isLocked(m_trail.last()->route))
        m_trail.removeLast();
    const Stop* const left = std::exchange(m_shown, m_trail.last());
    if (left != m_shown) {
        // A menu would offer another page's commands by the time it is clicked.
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        if (left && left->page)
            left->page->setCurrent(false);
        if (!m_shown->page) {
            m_shown->page = m_makePage(route());
            m_stack.addWidget(&page());
            connect(&page(), &Page::routeChosen, this, [this](const Route& next) { open(next); });
            emit pageMade(page());
        }
        m_guard.noteShown(route());
        m_stack.setCurrentWidget(&page());
        page().setCurrent(true);
        focusIfShown(page());
        emit pageChanged();
    }
    // Later, since the page may be in the middle of the click that led away from it.
    m_stops.removeIf([this](Stop* stop) {
        const bool isDropped = !m_trail.contains(stop) && !keepsItsPage(stop->route);
        if (isDropped)
            stop->deleteLater();
        return isDropped;
    });
}

} // namespace puntigato
