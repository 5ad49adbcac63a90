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
    NamesPage(Classes& classes, const net::Rooms& rooms, const Actions& actions, QWidget* parent);
    ~NamesPage() override;

    /// With none, it asks who is there.
    void askWhoJoins(const QStringList& seated);

signals:
    /// All who now sit here.
    void picked(const QStringList& pupils);
    void teacherRequested();
    void handInRequested();

protected:
    void refresh() override;

private:
    std::unique_ptr<Ui::NamesPage> m_ui;
    QStringList m_seated;
    QStringList m_ids; ///< Of those on show.
    QList<PersonButton*> m_buttons;
    QButtonGroup m_arrows; ///< In a group, the arrow keys move by rows and columns.
    DoubleClickGuard m_doubleClicks;
};

} // namespace puntigato
