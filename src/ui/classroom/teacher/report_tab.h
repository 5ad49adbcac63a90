#pragma once

#include "ui/classroom/report/report_table.h"
#include "ui/classroom/teacher/class_tab.h"

#include <memory>

namespace puntigato {

namespace Ui {
class ReportTab;
}
struct FileDialogOptions;

/// The tab "Informe". It shows each pupil's progress in each task and who needs help. It also imports
/// results, and exports the report.
class ReportTab : public ClassTab {
    Q_OBJECT
public:
    ReportTab(Classes& classes, Settings& settings, QWidget* parent);
    ~ReportTab() override;

    void refresh() override;

signals:
    /// The teacher wants to show on the projector the exercise that the most pupils got wrong.
    void showOnProjectorRequested(const puntigato::Match& position);
    void gameRequested(const puntigato::Match& game);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The pupil of the current row, or else of the first row. The report must have at least one row.
    const Pupil& selectedPupil() const;
    void showDeliveries();
    void showHistory();
    void fitColumnsToHeaders();
    void exportReport(const FileDialogOptions& dialogOptions,
                      const std::function<QByteArray()>& makeContents);

    std::unique_ptr<Ui::ReportTab> m_ui;
    Settings& m_settings;
    ReportTable m_tableModel;
};

} // namespace puntigato
