#pragma once

#include "model/classroom/classes.h"
#include "ui/page/page.h"

namespace puntigato {

/// A page about the current class. All that it shows is worked out afresh when it appears, and when the class
/// or the language changes.
class ClassPage : public Page {
    Q_OBJECT

protected:
    ClassPage(Classes& classes, const Actions& actions, QWidget* parent)
        : Page(actions, parent), m_classes(classes) {
        setFocusPolicy(Qt::ClickFocus); // No button looks chosen until the Tab key is used.
        serve(actions.goHome);
        connect(&classes, &Classes::changed, this, &ClassPage::retranslate);
    }

    Classes& classes() const { return m_classes; }
    const SchoolClass& group() const { return *m_classes.current(); }
    /// Only while there is a class.
    virtual void refresh() = 0;

    void retranslate() override {
        if (isVisible() && m_classes.current())
            refresh();
    }
    void showEvent(QShowEvent* /*event*/) override { retranslate(); }

private:
    Classes& m_classes;
};

} // namespace puntigato
