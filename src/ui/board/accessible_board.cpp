#include "ui/board/accessible_board.h"

#include "ui/access/announce.h"
#include "ui/board/board_view.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>

namespace puntigato {
namespace {

/// One square, line or box, as a screen reader sees it. Its name and area are fetched from the `BoardScene`
/// each time that they are asked for, so they are never out of date.
class AccessibleSpot final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSpot(BoardView* view, int index)
        : m_view(view), m_spot(index), m_lastReportedName(spotInfo().name) {}

    int index() const { return m_spot; }
    /// Returns whether the spot's name has changed since the last call, and remembers the current name.
    bool checkForNameChange() {
        return std::exchange(m_lastReportedName, spotInfo().name) != spotInfo().name;
    }

    bool isValid() const override {
        return m_view && m_view->board() && m_spot < m_view->board()->spotCount();
    }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_view ? m_view->window()->windowHandle() : nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }

    QString text(QAccessible::Text kind) const override {
        if (isValid() && kind == QAccessible::Description)
            return spotInfo().description;
        return isValid() && kind == QAccessible::Name ? spotInfo().name : QString();
    }

    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QRect rect() const override {
        if (!isValid())
            return {};
        return m_view->mapFromScene(spotInfo().area)
            .boundingRect()
            .translated(m_view->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.invalid = !isValid();
        if (state.invalid)
            return state;
        state.invisible = !m_view->isVisible();
        state.offscreen = state.invisible || !m_view->viewport()->rect().contains(
                                                 m_view->mapFromScene(spotInfo().area.center()));
        state.focusable = spotInfo().move == m_spot;
        state.focused = m_view->hasFocus() && m_view->cursorMove() == m_spot;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

    void doAction(const QString& action) override {
        if (!isValid() || !m_view->isVisible())
            return;
        const auto move = spotInfo().move;
        if (!move) {
            announce(*m_view, spotInfo().name);
            return;
        }
        if (action == pressAction()) {
            emit m_view->board()->moveRequested(*move);
        } else {
            m_view->setFocus();
            m_view->setCursorMove(*move);
        }
    }

private:
    SpotInfo spotInfo() const { return m_view->board()->spotInfo(m_spot); }

    QPointer<BoardView> m_view;
    int m_spot;
    QString m_lastReportedName;
};

/// Presents a `BoardView` to screen readers, with an `AccessibleSpot` child for each square, line or box.
class AccessibleBoard final : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Grouping), m_view(view) {
        QObject::connect(view, &BoardView::cursorMoved, &m_connectionContext, [this] { reportFocus(); });
        // A screen reader caches the names that it has read, so it must be notified when they change.
        QObject::connect(view, &BoardView::spotNamesChanged, &m_connectionContext,
                         [this] { reportNameChanges(); });
        QObject::connect(view, &BoardView::boardReplaced, &m_connectionContext, [this] {
            QAccessibleEvent event(m_view, QAccessible::ObjectReorder);
            QAccessible::updateAccessibility(&event);
        });
    }

    ~AccessibleBoard() override {
        for (const QAccessible::Id id : std::as_const(m_interfaceIdsBySpot))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return m_view->board() ? m_view->board()->spotCount() : 0; }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        // Qt's accessibility cache owns every interface that is registered in it.
        if (!m_interfaceIdsBySpot.contains(index))
            m_interfaceIdsBySpot.insert(
                index, QAccessible::registerAccessibleInterface(new AccessibleSpot(m_view, index)));
        return QAccessible::accessibleInterface(m_interfaceIdsBySpot[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* part = dynamic_cast<const AccessibleSpot*>(child);
        return part && part->isValid() ? part->index() : -1;
    }

    QAccessibleInterface* focusChild() const override {
        return m_view->hasFocus() ? child(m_view->cursorMove()) : nullptr;
    }

private:
    void reportNameChanges() const {
        for (const QAccessible::Id id : std::as_const(m_interfaceIdsBySpot)) {
            auto* part = dynamic_cast<AccessibleSpot*>(QAccessible::accessibleInterface(id));
            if (part && part->isValid() && part->checkForNameChange()) {
                QAccessibleEvent event(part, QAccessible::NameChanged);
                QAccessible::updateAccessibility(&event);
            }
        }
    }

    void reportFocus() const {
        QAccessibleInterface* part = focusChild();
        if (!part)
            return;

        QAccessibleEvent event(part, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }

    BoardView* m_view;
    /// This class is not a QObject, so it uses this member as the receiver in `connect` calls. The
    /// connections then end when this object is deleted.
    QObject m_connectionContext;
    /// Qt's id for each `AccessibleSpot` that has been created so far. They are created on demand.
    mutable QHash<int, QAccessible::Id> m_interfaceIdsBySpot;
};

} // namespace

void installBoardAccessibility() {
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* view = qobject_cast<BoardView*>(object);
        return view ? new AccessibleBoard(view) : nullptr;
    });
}

} // namespace puntigato
