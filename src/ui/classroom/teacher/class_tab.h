#pragma once

#include "school/classroom/classes.h"
#include "ui/widgets/dialogs.h"

namespace puntigato {

/// One part of the teacher's page.
class ClassTab : public QWidget {
    Q_OBJECT
public:
    /// In the current language, from the current class.
    virtual void refresh() = 0;
    /// Whether a room carries the work and the results.
    void setCarried(bool carried) { m_isCarried = carried; }

protected:
    ClassTab(Classes& classes, QWidget* parent) : QWidget(parent), m_classes(classes) {}

    Classes& classes() const { return m_classes; }
    const SchoolClass& group() const { return *m_classes.current(); }
    bool isCarried() const { return m_isCarried; }
    /// A failure is explained, and changes nothing.
    bool change(const std::function<void(SchoolClass&)>& edit) {
        const bool done = attempt(this, tr("No se pudo cambiar la clase."), [&] { m_classes.change(edit); });
        if (!done)
            refresh();
        return done;
    }

private:
    Classes& m_classes;
    bool m_isCarried = false;
};

} // namespace puntigato
