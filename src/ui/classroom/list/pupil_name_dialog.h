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
    /// The other pupils' names decide which short name is proposed.
    SchoolClass m_classWithoutPupil;
};

} // namespace puntigato
