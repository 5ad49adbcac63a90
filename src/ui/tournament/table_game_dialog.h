#pragma once

#include "model/classroom/school_class.h"
#include "model/storage/settings.h"
#include "model/tournament/proposal.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class TableGameDialog;
}

/// For two pupils who play their table's game at a computer that is not the teacher's.
class TableGameDialog : public QDialog {
    Q_OBJECT
public:
    TableGameDialog(const Pupil& one, const Pupil& other, Settings& settings, QWidget* parent);
    ~TableGameDialog() override;

signals:
    void chosen(const puntigato::Field& field, const QString& first, const QString& second);

private:
    std::unique_ptr<Ui::TableGameDialog> m_ui;
};

} // namespace puntigato
