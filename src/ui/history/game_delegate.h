#pragma once

#include "model/history/history.h"

#include <QStyledItemDelegate>

namespace puntigato {

/// A saved game in the list: a small picture of its board, its players, result and date.
class GameDelegate : public QStyledItemDelegate {
public:
    explicit GameDelegate(History& history) : QStyledItemDelegate(&history), m_history(history) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const History& m_history;
};

} // namespace puntigato
