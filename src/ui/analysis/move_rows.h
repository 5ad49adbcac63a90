#pragma once

#include <QAbstractListModel>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <functional>

namespace puntigato {

/// A model for a list of one-line rows. It stores only the number of rows, and calls its owner's functions to
/// paint a row and to word it for screen readers. The list ignores typed text, so that the page can take the
/// text as a move.
class MoveRows : public QAbstractListModel {
    Q_OBJECT

public:
    using PaintRow = std::function<void(QPainter& painter, const QStyleOptionViewItem& option, int row)>;

    MoveRows(QListView& list, std::function<QString(int row)> spokenTextOfRow, PaintRow paint);

    static int rowHeight(const QListView& list) { return list.fontMetrics().height() * 5 / 4 + 1; }
    /// A row for which `isSelectable` returns false is a continuation of the row above, and cannot be chosen.
    void setSelectableRows(std::function<bool(int row)> isSelectable) {
        m_isSelectable = std::move(isSelectable);
    }
    /// Sets the number of rows and repaints them all, so call it whenever any row may have changed.
    void setCount(int count);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// A row was clicked, or Enter or Space was pressed on it.
    void chosen(int row);

protected:
    bool eventFilter(QObject* list, QEvent* event) override;

private:
    QListView& m_list;
    std::function<QString(int)> m_spokenTextOfRow;
    std::function<bool(int)> m_isSelectable;
    int m_count = 0;
};

} // namespace puntigato
