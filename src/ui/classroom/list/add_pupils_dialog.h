#pragma once

#include "school/classroom/classes.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class AddPupilsDialog;
}

/// Adds pupils to the current class, from a list that the teacher types, pastes or opens.
class AddPupilsDialog : public QDialog {
    Q_OBJECT
public:
    AddPupilsDialog(Classes& classes, Settings& settings, QWidget* parent);
    ~AddPupilsDialog() override;

    void accept() override;

private:
    std::unique_ptr<Ui::AddPupilsDialog> m_ui;
    Classes& m_classes;
};

} // namespace puntigato
