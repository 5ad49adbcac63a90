#pragma once

#include <QListWidget>
#include <QMouseEvent>

namespace puntigato {

/// A list with a check box on every row.
class CheckList : public QListWidget {
    Q_OBJECT
public:
    explicit CheckList(QWidget* parent) : QListWidget(parent) {
        // Eliding is off because Qt measures the space for the text without allowing for a check box that the
        // style sheet has made wider.
        setTextElideMode(Qt::ElideNone);
    }

    void add(const QString& text, bool ticked, const QIcon& icon = {}) {
        auto item = std::make_unique<QListWidgetItem>(icon, text);
        item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        addItem(item.release());
    }
    bool isTicked(int row) const { return item(row)->checkState() == Qt::Checked; }
    void setTicked(int row, bool ticked) { item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked); }

    /// Returns the items whose rows are ticked. `items` must have one item for each row, in the same order.
    template <typename Item>
    QList<Item> tickedItems(const QList<Item>& items) const {
        QList<Item> chosen;
        for (int row = 0; row < count(); ++row)
            if (isTicked(row))
                chosen << items[row];
        return chosen;
    }

    /// Makes a click anywhere on a row toggle its check box. Use it when selecting a row has no other
    /// purpose.
    void enableTickByRowClick() { m_rowClickTogglesTick = true; }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        const int row = indexAt(event->pos()).row();
        const bool was = row >= 0 && isTicked(row);
        QListWidget::mouseReleaseEvent(event);
        if (m_rowClickTogglesTick && event->button() == Qt::LeftButton && row >= 0 && row == currentRow())
            setTicked(row, !was);
    }

private:
    bool m_rowClickTogglesTick = false;
};

} // namespace puntigato
