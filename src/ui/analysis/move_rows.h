#pragma once

#include <QAbstractListModel>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <functional>

namespace puntigato {

/// A model for a list view whose rows are one line high. It stores only the number of rows. The functions
/// that are given to the constructor paint each row, and supply its text for screen readers. The model also
/// makes the view ignore typed text, so that the page can read that text as a move.
class MoveRowsModel : public QAbstractListModel {
    Q_OBJECT

public:
    using PaintRow = std::function<void(QPainter& painter, const QStyleOptionViewItem& option, int row)>;

    MoveRowsModel(QListView& list, std::function<QString(int row)> spokenTextOfRow, PaintRow paint);

    static int rowHeight(const QListView& list) { return list.fontMetrics().height() * 5 / 4 + 1; }
    /// A row for which `isSelectable` returns false is a continuation of the row above, and cannot be chosen.
    void setSelectableRows(std::function<bool(int row)> isSelectable) {
        m_isSelectable = std::move(isSelectable);
    }
    /// Sets the number of rows and repaints them all, so call it whenever any row may have changed.
    void setRowCount(int count);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// A row was clicked, or Enter or Space was pressed on it.
    void rowChosen(int row);

protected:
    bool eventFilter(QObject* list, QEvent* event) override;

private:
    QListView& m_list;
    std::function<QString(int)> m_spokenTextOfRow;
    std::function<bool(int)> m_isSelectable;
    int m_rowCount = 0;
};

} // namespace puntigato
