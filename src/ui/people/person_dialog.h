#pragma once

#include "people/roster/people.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class PersonDialog;
}

/// Renames one person, gives them another colour, merges them into another, or deletes them. It asks for no
/// confirmation, since each can be undone.
class PersonDialog : public QDialog {
    Q_OBJECT
public:
    PersonDialog(People& people, Person person, QWidget* parent);
    ~PersonDialog() override;

signals:
    /// With a sentence that says what was done.
    void changed(const QString& news);

private:
    void finishWith(const QString& news, const std::function<void()>& change);
    void review();

    std::unique_ptr<Ui::PersonDialog> m_ui;
    People& m_people;
    Person m_person;
    QStringList m_others; ///< The ids in the list to merge into.
};

} // namespace puntigato
