#pragma once

#include <QAbstractListModel>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <functional>

namespace puntigato {

/// Fills a list with rows of one line that are painted, and spoken, straight from their source. Typed text is
/// left for the page, as a move.
class MoveRows : public QAbstractListModel {
    Q_OBJECT

public:
    using Paint = std::function<void(QPainter& painter, const QStyleOptionViewItem& option, int row)>;

    MoveRows(QListView& list, std::function<QString(int row)> spoken, Paint paint);

    static int heightOfOne(const QListView& list) { return list.fontMetrics().height() * 5 / 4 + 1; }
    /// Any other row only goes on with the one before it, and cannot be chosen.
    void setOwnRows(std::function<bool(int row)> isOwn) { m_isOwn = std::move(isOwn); }
    /// Any row may have changed.
    void setCount(int count);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// With a click, or Enter.
    void chosen(int row);

protected:
    bool eventFilter(QObject* list, QEvent* event) override;

private:
    QListView& m_list;
    std::function<QString(int)> m_spoken;
    std::function<bool(int)> m_isOwn;
    int m_count = 0;
};

} // namespace puntigato
