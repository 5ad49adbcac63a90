#pragma once

#include "school/teaching/results_collector.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class IntakeDialog;
}

/// Imports the pupils' results from a file or a folder, and then shows a summary. Closing the dialog before
/// the import ends stops the import.
class IntakeDialog : public QDialog {
    Q_OBJECT
public:
    IntakeDialog(Classes& classes, const QString& path, QWidget* parent);
    ~IntakeDialog() override;

private:
    void showImportSummary(const ImportOutcome& outcome, const SchoolClass& group);

    std::unique_ptr<Ui::IntakeDialog> m_ui;
    ResultsCollector m_collector;
};

} // namespace puntigato
