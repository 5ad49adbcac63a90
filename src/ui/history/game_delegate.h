#pragma once

#include "people/history/history.h"

#include <QStyledItemDelegate>

namespace puntigato {

/// Paints a saved game in the list: a small picture of its board, with its players, result and date.
class GameDelegate : public QStyledItemDelegate {
public:
    /// `entries` has one entry for each row, and must live as long as `parent`.
    GameDelegate(const QList<GameEntry>& entries, QObject* parent)
        : QStyledItemDelegate(parent), m_entries(entries) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const QList<GameEntry>& m_entries;
};

} // namespace puntigato
