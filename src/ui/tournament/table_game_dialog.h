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
