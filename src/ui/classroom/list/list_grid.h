#pragma once

#include "school/list/pupil_list.h"

#include <QTableWidget>

namespace puntigato {

/// A class list as a table, with a role to choose over each column and a tick on each row.
class ListGrid : public QTableWidget {
    Q_OBJECT
public:
    explicit ListGrid(QWidget* parent);

    void setList(const PupilList& list);

signals:
    void roleChosen(int column, puntigato::ColumnRole role);
    void tickChosen(int row, bool ticked);

private:
    void showRole(int column, ColumnRole role);
    void showRow(const PupilList& list, int row);
    QTableWidgetItem& itemAt(int row, int column);
};

} // namespace puntigato
