#pragma once

#include "school/classroom/classes.h"

#include <QDialog>

namespace puntigato {

namespace Ui {
class PupilNameDialog;
}

/// Corrects the name of a pupil of the current class. The short one follows the rest until it is typed.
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
    QString m_pupil;
    SchoolClass m_others;
};

} // namespace puntigato
