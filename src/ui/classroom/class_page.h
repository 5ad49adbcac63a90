#pragma once

#include "net/rooms.h"
#include "school/classroom/classes.h"
#include "ui/page/page.h"

namespace puntigato {

/// A page about the current class. All that it shows is worked out afresh when it appears, and when the
/// class, the language or `isCarried` changes.
class ClassPage : public Page {
    Q_OBJECT

protected:
    ClassPage(Classes& classes, const net::Rooms& rooms, const Actions& actions, QWidget* parent)
        : Page(actions, parent), m_classes(classes), m_rooms(rooms) {
        setFocusPolicy(Qt::ClickFocus); // No button looks chosen until the Tab key is used.
        connect(&classes, &Classes::changed, this, &ClassPage::retranslate);
        connect(&rooms, &net::Rooms::changed, this, [this, was = isCarried()]() mutable {
            if (std::exchange(was, isCarried()) != isCarried())
                retranslate();
        });
    }

    Classes& classes() const { return m_classes; }
    const SchoolClass& group() const { return *m_classes.current(); }
    const net::Rooms& rooms() const { return m_rooms; }
    bool isCarried() const { return m_rooms.carriesCurrentClass(); }
    /// Only while there is a class.
    virtual void refresh() = 0;

    void retranslate() override {
        if (isVisible() && m_classes.current())
            refresh();
    }
    void showEvent(QShowEvent* /*event*/) override { retranslate(); }

private:
    Classes& m_classes;
    const net::Rooms& m_rooms;
};

} // namespace puntigato
