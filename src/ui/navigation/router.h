#pragma once

#include "ui/navigation/route_guard.h"
#include "ui/page/page.h"

class QStackedWidget;

namespace puntigato {

/// Owns the pages and decides which page is current. It keeps a stack of the routes that led to the current
/// page, and going back retraces them. The bottom of the stack is the home route, which the guard chooses. A
/// page is made when its route is first shown. It is deleted when its route leaves the stack, except for a
/// few pages that keep their state between visits.
class Router : public QObject {
    Q_OBJECT

public:
    using MakePage = std::function<Page*(const Route&)>;
    /// The most routes that the stack keeps above the home route.
    static constexpr int maxBackStackDepth = 12;

    /// The router shows no page until the first call to `open`.
    Router(QStackedWidget& pageStack, RouteGuard& guard, MakePage makePage);
    ~Router() override;

    Page& page() const;
    const Route& route() const;
    bool mayShowMoveValues() const { return m_routeGuard.mayShowMoveValues(); }
    bool canGoBack() const { return m_backStack.size() > 1; }

    /// Makes the route current if the `RouteGuard` allows it, and then calls `onOpened` with the route's
    /// page. This may happen after `open` returns, because the guard may ask for the PIN.
    void open(const Route& route, const std::function<void(Page&)>& onOpened = {});
    /// Goes back to the latest earlier page that is not stale. If the current page has a detail view open,
    /// such as a pupil's enlarged board, it closes that view instead.
    void goBack();

signals:
    void pageMade(puntigato::Page& page);
    void pageChanged();

private:
    class Entry;

    Entry& entryFor(const Route& route);
    void push(const Route& route);
    void dropStaleRoutes();
    /// Drops the stale routes, shows the page of the route on top of the stack, and deletes the pages that
    /// are no longer needed.
    void updateCurrentPage();

    QStackedWidget& m_pageStack;
    RouteGuard& m_routeGuard;
    MakePage m_makePage;
    /// An `Entry` is a route with its page. There is one for each route in `m_backStack`, and one for each
    /// page that is kept between visits.
    QList<Entry*> m_entries;
    QList<Entry*> m_backStack; ///< The current entry is last. An entry may appear more than once.
    Entry* m_shownEntry = nullptr;
};

} // namespace puntigato
