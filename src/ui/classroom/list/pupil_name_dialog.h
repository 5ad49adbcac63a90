#pragma once

#include "school/classroom/classes.h"

#include <QDialog>

namespace puntigato {

namespace Ui {
class PupilNameDialog;
}

/// Edits the name of a pupil of the current class. The short name, which screens show, is derived from the
/// full name until the teacher types a short name.
class PupilNameDialog : public QDialog {
    Q_OBJECT
public:
    PupilNameDialog(Classes& classes, const Pupil& pupil, QWidget* parent);
    ~PupilNameDialog() override;

    void accept() override;

private:
    WholeName typedName() const;
    void proposeShortName();

    std::unique_ptr<Ui::PupilNameDialog> m_ui;
    Classes& m_classes;
    QString m_pupilId;
    /// A copy of the class without the pupil who is being edited. It is used to propose a short name that
    /// cannot be mistaken for another pupil's.
    SchoolClass m_classWithoutPupil;
};

} // namespace puntigato
