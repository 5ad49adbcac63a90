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
        setFocusPolicy(Qt::ClickFocus); // No button looks chosen until the Tab key is used.
        connect(&classes, &Classes::changed, this, &ClassPage::refreshIfVisible);
        connect(&rooms, &net::Rooms::changed, this, [this, was = isSyncedByRoom()]() mutable {
            if (std::exchange(was, isSyncedByRoom()) != isSyncedByRoom())
                refreshIfVisible();
        });
    }

    Classes& classes() const { return m_classes; }
    const SchoolClass& group() const { return *m_classes.current(); }
    const net::Rooms& rooms() const { return m_rooms; }
    /// Whether a room on the network is carrying the class's tasks and results to or from this computer, so
    /// that nobody needs to move files.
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
