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

/// Where a pupil picks their name, or that of whoever sits with them.
class NamesPage : public ClassPage {
    Q_OBJECT
public:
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
    /// The ids of those whom the one who is picked joins.
    QStringList seated() const;
    void pick(const QString& pupil);
    void showWaysOut();
    /// All get the size at which the longest fits.
    void sizeNames();

    std::unique_ptr<Ui::NamesPage> m_ui;
    Asks m_asks;
    net::Rooms& m_rooms;
    QStringList m_ids; ///< Of those on show.
    QList<PersonButton*> m_buttons;
    QButtonGroup m_arrows; ///< In a group, the arrow keys move by rows and columns.
    DoubleClickGuard m_doubleClicks;
};

} // namespace puntigato
