#pragma once

#include "school/report/report.h"

#include <QAbstractTableModel>

namespace puntigato {

/// The Qt table model of a class's report. It has a row for each pupil, and a column for each task. Two more
/// columns follow: how many games the pupil has played, and the pupil's chapter on the learning path.
class ReportTable : public QAbstractTableModel {
    Q_OBJECT
public:
    const Report& report() const { return m_report; }
    void setReport(Report report);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Report m_report;
};

} // namespace puntigato
