#pragma once

#include "people/roster/people.h"
#include "ui/widgets/double_click_guard.h"

#include <QButtonGroup>
#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class PeopleDialog;
}
class PersonButton;

/// The people of this computer, to pick one or to add another. Typing narrows the list.
class PeopleDialog : public QDialog {
    Q_OBJECT
public:
    PeopleDialog(People& people, QWidget* parent);
    ~PeopleDialog() override;

    /// The way to a class's own list, which has pupils who are not on this one yet.
    void offerClass();

signals:
    void classRequested();
    /// The id is empty for someone who gives no name.
    void picked(const QString& id);

private:
    void addTyped();
    void take(const QString& id);
    void pick(const QString& id);
    void showPeople();
    void showTyped();
    QStringList idsOnOffer() const;

    std::unique_ptr<Ui::PeopleDialog> m_ui;
    People& m_people;
    Colour m_colour;
    QString m_news; ///< Of the last change.
    QList<PersonButton*> m_buttons;
    QStringList m_ids;     ///< Of those on show.
    QButtonGroup m_arrows; ///< In a group, the arrow keys move by rows and columns.
    DoubleClickGuard m_doubleClicks;
};

} // namespace puntigato
