#pragma once

#include "school/list/pupil_list.h"

#include <QTableWidget>

namespace puntigato {

/// Shows a pasted class list as a table. A combo box above each column chooses the column's role (first
/// names, surnames and so on), and a check box on each row says whether the row is a pupil.
class ListGrid : public QTableWidget {
    Q_OBJECT
public:
    explicit ListGrid(QWidget* parent);

    void setList(const PupilList& list);

signals:
    void roleChosen(int column, puntigato::ColumnRole role);
    void rowTickToggled(int row, bool ticked);

private:
    void showColumnRole(int column, ColumnRole role);
    void showRow(const PupilList& list, int row);
    QTableWidgetItem& itemAt(int row, int column);
};

} // namespace puntigato
