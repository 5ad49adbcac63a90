#pragma once

#include "school/classroom/classes.h"
#include "ui/widgets/dialogs.h"

namespace puntigato {

/// Base class of the tabs of the teacher's page.
class ClassTab : public QWidget {
    Q_OBJECT
public:
    /// Updates everything that the tab shows from the current class, including the language of its texts.
    virtual void refresh() = 0;
    /// Tells the tab whether the class's tasks and results travel over the network, through a room. Nobody
    /// then needs to carry files between the computers.
    void setSyncedByRoom(bool synced) { m_isSyncedByRoom = synced; }

protected:
    ClassTab(Classes& classes, QWidget* parent) : QWidget(parent), m_classes(classes) {}

    Classes& classes() const { return m_classes; }
    const SchoolClass& currentClass() const { return *m_classes.current(); }
    bool isSyncedByRoom() const { return m_isSyncedByRoom; }
    /// Applies the edit to the current class, and returns whether it succeeded. On failure the class is
    /// unchanged and the user is shown the reason.
    bool editClass(const std::function<void(SchoolClass&)>& edit) {
        const bool done =
            runOrWarn(this, tr("No se pudo cambiar la clase."), [&] { m_classes.change(edit); });
        if (!done)
            refresh();
        return done;
    }

private:
    Classes& m_classes;
    bool m_isSyncedByRoom = false;
};

} // namespace puntigato
