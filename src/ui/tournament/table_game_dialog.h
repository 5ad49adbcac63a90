#pragma once

#include "school/records/school_class.h"
#include "school/tournament/proposal.h"
#include "storage/settings/settings.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class TableGameDialog;
}

/// Asks for the board and for who starts, when two pupils play their tournament game at a computer that is
/// not the teacher's.
class TableGameDialog : public QDialog {
    Q_OBJECT
public:
    TableGameDialog(const Pupil& one, const Pupil& other, Settings& settings, QWidget* parent);
    ~TableGameDialog() override;

signals:
    /// `firstPupilId` is the pupil who moves first.
    void gameChosen(const puntigato::GameAndBoard& gameAndBoard, const QString& firstPupilId,
                    const QString& secondPupilId);

private:
    std::unique_ptr<Ui::TableGameDialog> m_ui;
};

} // namespace puntigato
