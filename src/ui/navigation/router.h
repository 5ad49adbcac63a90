#pragma once

#include "ui/navigation/route_guard.h"
#include "ui/page/page.h"

class QStackedWidget;

namespace puntigato {

/// The one owner of the current page. It keeps the routes that led there, with the home page at the bottom
/// (whichever the guard says that is), and going back retraces them. A page is made when its route is first
/// shown, and lasts while the route is kept.
class Router : public QObject {
    Q_OBJECT

public:
    using MakePage = std::function<Page*(const Route&)>;
    static constexpr int longestWayBack = 12;

    /// It shows nothing until the first `open`.
    Router(QStackedWidget& stack, RouteGuard& guard, MakePage makePage);
    ~Router() override;

    Page& page() const;
    const Route& route() const;
    bool mayShowValues() const { return m_guard.mayShowValues(); }
    bool canGoBack() const { return m_trail.size() > 1; }

    /// If the guard admits the route, it becomes the current one, and `then` gets its page.
    void open(const Route& route, const std::function<void(Page&)>& then = {});
    /// To the last page that is not stale.
    void goBack();

signals:
    void pageMade(puntigato::Page& page);
    void pageChanged();

private:
    class Stop;

    Stop& stopFor(const Route& route);
    void push(const Route& route);
    void dropStale();
    /// Shows the last route of the trail, and lets go of the pages that no route leads to.
    void settle();

    QStackedWidget& m_stack;
    RouteGuard& m_guard;
    MakePage m_makePage;
    QList<Stop*> m_stops;
    QList<Stop*> m_trail; ///< The current one is the last. A stop may be in it more than once.
    Stop* m_shown = nullptr;
};

} // namespace puntigato
