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

/// Lists the people of this computer, so that the user can pick one or add another. Typing a name filters the
/// list.
class PeopleDialog : public QDialog {
    Q_OBJECT
public:
    PeopleDialog(People& people, QWidget* parent);
    ~PeopleDialog() override;

    /// Shows a button that leads to the page where the current class's pupils pick their names. That page may
    /// list pupils who are not in this dialog yet.
    void showClassButton();

signals:
    void classRequested();
    /// `personId` is empty if the user chose to play without a name.
    void picked(const QString& personId);

private:
    /// Adds a person with the typed name and picks them. If the name is already listed, it picks that person.
    void addTypedPerson();
    /// Picks the person or, in edit mode, opens the dialog that edits them.
    void pickOrEdit(const QString& personId);
    void pick(const QString& personId);
    void showPeople();
    void showNameFeedback();
    /// The ids of the people whose names contain the typed text. An empty id stands for the nameless player,
    /// whose button says "Sin nombre".
    QStringList matchingPersonIds() const;

    std::unique_ptr<Ui::PeopleDialog> m_ui;
    People& m_people;
    Colour m_newPersonColour;    ///< The colour for a person who is added.
    QString m_lastChangeMessage; ///< A sentence that describes the last edit.
    QList<PersonButton*> m_buttons;
    QStringList m_personIds;    ///< The id of the person on each visible button.
    QButtonGroup m_buttonGroup; ///< Grouping the buttons makes the arrow keys move by rows and columns.
    DoubleClickGuard m_doubleClickGuard;
};

} // namespace puntigato
