#pragma once

#include "net/rooms.h"
#include "school/classroom/classes.h"
#include "ui/page/page.h"

namespace puntigato {

/// Base class of the pages about the current class. A page recomputes everything that it shows when it
/// appears, and when the class, the language or `isSyncedByRoom` changes.
class ClassPage : public Page {
    Q_OBJECT

protected:
    ClassPage(Classes& classes, const net::Rooms& rooms, const Actions& actions, QWidget* parent)
        : Page(actions, parent), m_classes(classes), m_rooms(rooms) {
        // The page itself can hold the focus, so that no button looks selected until the user presses Tab.
        setFocusPolicy(Qt::ClickFocus);
        connect(&classes, &Classes::changed, this, &ClassPage::refreshIfVisible);
        connect(&rooms, &net::Rooms::changed, this, [this, wasSynced = isSyncedByRoom()]() mutable {
            if (std::exchange(wasSynced, isSyncedByRoom()) != isSyncedByRoom())
                refreshIfVisible();
        });
    }

    Classes& classes() const { return m_classes; }
    const SchoolClass& currentClass() const { return *m_classes.current(); }
    const net::Rooms& rooms() const { return m_rooms; }
    /// Whether the class's tasks and results travel to or from this computer over the network, through a
    /// room. Nobody then needs to carry files between the computers.
    bool isSyncedByRoom() const { return m_rooms.syncsCurrentClass(); }
    /// Updates everything that the page shows, including the language of its texts. There must be a current
    /// class.
    virtual void refresh() = 0;

    /// Calls `refresh`, unless the page is hidden or there is no current class.
    void refreshIfVisible() {
        if (isVisible() && m_classes.current())
            refresh();
    }
    void retranslate() override { refreshIfVisible(); }
    void showEvent(QShowEvent* /*event*/) override { refreshIfVisible(); }

private:
    Classes& m_classes;
    const net::Rooms& m_rooms;
};

} // namespace puntigato
