#pragma once

#include "people/roster/people.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class PersonDialog;
}

/// Renames one person, changes their colour, merges them into another person, or deletes them. It asks for no
/// confirmation, since every change can be undone.
class PersonDialog : public QDialog {
    Q_OBJECT
public:
    PersonDialog(People& people, Person person, QWidget* parent);
    ~PersonDialog() override;

signals:
    /// `statusMessage` is a sentence that describes a merge or a deletion. It is empty after a plain edit.
    void changed(const QString& statusMessage);

private:
    /// Runs `change` and closes the dialog. If the change fails, it shows the error and stays open.
    void applyAndClose(const QString& statusMessage, const std::function<void()>& change);
    void validate();

    std::unique_ptr<Ui::PersonDialog> m_ui;
    People& m_people;
    Person m_person;
    QStringList m_mergeTargetIds; ///< The ids of the people in the combo box for merging, in its order.
};

} // namespace puntigato
