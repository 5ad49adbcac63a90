#pragma once

#include "model/classroom/classes.h"
#include "ui/widgets/dialogs.h"

namespace puntigato {

/// One part of the teacher's page.
class ClassTab : public QWidget {
    Q_OBJECT
public:
    /// In the current language, from the current class.
    virtual void refresh() = 0;

protected:
    ClassTab(Classes& classes, QWidget* parent) : QWidget(parent), m_classes(classes) {}

    Classes& classes() const { return m_classes; }
    const SchoolClass& group() const { return *m_classes.current(); }
    /// A failure is explained, and changes nothing.
    bool change(const std::function<void(SchoolClass&)>& edit) {
        const bool done = attempt(this, tr("No se pudo cambiar la clase."), [&] { m_classes.change(edit); });
        if (!done)
            refresh();
        return done;
    }

private:
    Classes& m_classes;
};

} // namespace puntigato
