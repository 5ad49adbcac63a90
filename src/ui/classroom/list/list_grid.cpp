#include "ui/classroom/list/list_grid.h"

#include "text/typed_text.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QHeaderView>

namespace puntigato {

// Row 0 of this widget holds the combo boxes, and column 0 holds the check boxes. So a cell's row and column
// here are each one more than they are in the `PupilList`.
ListGrid::ListGrid(QWidget* parent) : QTableWidget(parent) {
    horizontalHeader()->hide();
    verticalHeader()->hide();
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* changed) {
        emit rowTickToggled(changed->row() - 1, changed->checkState() == Qt::Checked);
    });
}

void ListGrid::setList(const PupilList& list) {
    // Filling the table must not be reported as the user's choice.
    const QSignalBlocker blocker(this);
    const auto rows = static_cast<int>(list.table().rows.size());
    setRowCount(rows + 1);
    setColumnCount(list.table().columns() + 1);
    itemAt(0, 0).setFlags(Qt::NoItemFlags);
    for (int column = 0; column < list.roles().size(); ++column)
        showColumnRole(column, list.roles()[column]);
    for (int row = 0; row < rows; ++row)
        showRow(list, row);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    resizeRowToContents(0);
    resizeColumnsToContents();
    setColumnWidth(0, 2 * fontMetrics().height());
}

void ListGrid::showColumnRole(int column, ColumnRole role) {
    auto* box = qobject_cast<QComboBox*>(cellWidget(0, column + 1));
    if (!box) {
        box = new QComboBox;
        box->setObjectName("columnRole");
        connect(box, &QComboBox::activated, this,
                [this, column](int index) { emit roleChosen(column, static_cast<ColumnRole>(index)); });
        setCellWidget(0, column + 1, box);
    }
    const QStringList titles{tr("Ignorar"),
                             tr("Nombres"),
                             tr("Apellidos"),
                             tr("Nombre y apellidos"),
                             tr("Apellidos y nombre"),
                             tr("Nombres y un apellido"),
                             tr("Un apellido y nombres")};
    box->clear();
    box->addItems(titles);
    box->setCurrentIndex(static_cast<int>(role));
    box->setAccessibleName(tr("Qué hay en la columna %1").arg(column + 1));
    box->ensurePolished();
    // Make the box only as wide as its current text needs, so that more columns are visible.
    const int lineHeight = box->fontMetrics().height();
    box->setFixedHeight(box->sizeHint().height());
    box->setMaximumWidth(box->fontMetrics().horizontalAdvance(box->currentText()) + 3 * lineHeight);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + lineHeight);
    itemAt(0, column + 1).setSizeHint({box->maximumWidth(), box->height()});
}

void ListGrid::showRow(const PupilList& list, int row) {
    const QStringList& cells = list.table().rows[row];
    QTableWidgetItem& tick = itemAt(row + 1, 0);
    tick.setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
    tick.setCheckState(list.isTicked(row) ? Qt::Checked : Qt::Unchecked);
    tick.setData(Qt::AccessibleTextRole, cells.join(' ').simplified().removeIf(reversesText));
    for (int column = 0; column < cells.size(); ++column) {
        QTableWidgetItem& cell = itemAt(row + 1, column + 1);
        cell.setText(excerpt(cells[column]).removeIf(reversesText));
        cell.setForeground(list.isTicked(row) && list.roles()[column] != ColumnRole::Ignored
                               ? currentTheme().ink
                               : currentTheme().muted);
        QFont cellFont = font();
        cellFont.setStrikeOut(!list.isTicked(row));
        cell.setFont(cellFont);
    }
}

QTableWidgetItem& ListGrid::itemAt(int row, int column) {
    if (!item(row, column))
        setItem(row, column, new QTableWidgetItem);
    return *item(row, column);
}

} // namespace puntigato
