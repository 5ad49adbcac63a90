#pragma once

#include "ui/classroom/report/report_table.h"
#include "ui/classroom/teacher/class_tab.h"

#include <memory>

namespace puntigato {

namespace Ui {
class ReportTab;
}
struct FileQuestion;

/// Who did what, who is stuck, and the ways in and out for results.
class ReportTab : public ClassTab {
    Q_OBJECT
public:
    ReportTab(Classes& classes, Settings& settings, QWidget* parent);
    ~ReportTab() override;

    void refresh() override;

signals:
    void projectionRequested(const puntigato::Match& position);
    void gameRequested(const puntigato::Match& game);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Only while the report has a row.
    const Pupil& chosenPupil() const;
    void showDeliveries();
    void showHistory();
    void sizeTable();
    void save(const FileQuestion& question, const std::function<QByteArray()>& contents);

    std::unique_ptr<Ui::ReportTab> m_ui;
    Settings& m_settings;
    ReportTable m_table;
};

} // namespace puntigato
