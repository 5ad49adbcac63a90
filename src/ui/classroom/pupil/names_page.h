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
    /// `PickOwnName` replaces the pupils at this computer with the picked pupil. `PickPartner` adds the
    /// picked pupil to them.
    enum class Mode { PickOwnName, PickPartner };

    NamesPage(Mode mode, Classes& classes, net::Rooms& rooms, const Actions& actions, QWidget* parent);
    ~NamesPage() override;

signals:
    void otherRoomRequested();
    void endClassRequested();
    void teacherPageRequested();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The ids of the pupils who keep their seats at this computer when a name is picked. These are all the
    /// seated pupils in `Mode::PickPartner`, and nobody in `Mode::PickOwnName`.
    QStringList stayingPupilIds() const;
    void pickPupil(const QString& pupilId);
    /// Shows the class's name. It also shows or hides each control that leads away from the page, according
    /// to the page's mode and to whether this computer is in a class's room.
    void showNavigation();
    /// Gives all the names one font size, at which the longest name fits its button.
    void fitNameFontSize();

    std::unique_ptr<Ui::NamesPage> m_ui;
    Mode m_mode;
    net::Rooms& m_rooms;
    QStringList m_pupilIds; ///< The id of the pupil on each visible button.
    QList<PersonButton*> m_buttons;
    /// Grouping the buttons lets the arrow keys move the focus by rows and columns.
    QButtonGroup m_buttonGroup;
    DoubleClickGuard m_doubleClickGuard;
};

} // namespace puntigato
