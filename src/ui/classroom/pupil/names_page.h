#pragma once

#include "ui/classroom/class_page.h"
#include "ui/widgets/double_click_guard.h"

#include <QButtonGroup>

#include <memory>

namespace puntigato {

namespace Ui {
class NamesPage;
}
class PersonButton;

/// The list of names where a pupil picks their own name, or the name of a partner who shares the computer.
class NamesPage : public ClassPage {
    Q_OBJECT
public:
    /// `WhoIsThere` replaces the pupils at this computer with the picked pupil. `WhoJoins` adds the picked
    /// pupil to them.
    enum class Asks { WhoIsThere, WhoJoins };

    NamesPage(Asks asks, Classes& classes, net::Rooms& rooms, const Actions& actions, QWidget* parent);
    ~NamesPage() override;

signals:
    void otherRoomRequested();
    void endRequested();
    void teacherRequested();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The ids of the pupils who stay at this computer when a name is picked. Empty unless the page asks who
    /// joins.
    QStringList companionIds() const;
    void pick(const QString& pupil);
    /// Shows the class's name, and whichever of the controls for leaving the page apply now.
    void showNavigation();
    /// Gives all the names one font size, at which the longest name fits its button.
    void sizeNames();

    std::unique_ptr<Ui::NamesPage> m_ui;
    Asks m_asks;
    net::Rooms& m_rooms;
    QStringList m_ids; ///< The id of the pupil on each visible button.
    QList<PersonButton*> m_buttons;
    /// Grouping the buttons lets the arrow keys move the focus by rows and columns.
    QButtonGroup m_buttonGroup;
    DoubleClickGuard m_doubleClicks;
};

} // namespace puntigato
