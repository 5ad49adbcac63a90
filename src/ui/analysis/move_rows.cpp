#include "ui/analysis/move_rows.h"

#include "ui/widgets/keys.h"

namespace puntigato {
namespace {

class MoveRowDelegate : public QStyledItemDelegate {
public:
    MoveRowDelegate(QListView& list, MoveRowsModel::PaintRow paint)
        : QStyledItemDelegate(&list), m_list(list), m_paintRow(std::move(paint)) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, MoveRowsModel::rowHeight(m_list)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.rect.bottom() > m_list.viewport()->height())
            return; // A row that is cut off at the bottom is not drawn, since it could be misread.
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(option.font);
        m_paintRow(*painter, option, index.row());
        painter->restore();
    }

private:
    const QListView& m_list;
    MoveRowsModel::PaintRow m_paintRow;
};

} // namespace

MoveRowsModel::MoveRowsModel(QListView& list, std::function<QString(int)> spokenTextOfRow, PaintRow paint)
    : QAbstractListModel(&list), m_list(list), m_spokenTextOfRow(std::move(spokenTextOfRow)) {
    list.setModel(this);
    list.setItemDelegate(new MoveRowDelegate(list, std::move(paint)));
    list.installEventFilter(this);
    connect(&list, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (m_list.visualRect(index).bottom() <= m_list.viewport()->height())
            emit rowChosen(index.row());
    });
}

void MoveRowsModel::setRowCount(int count) {
    if (count != m_rowCount) {
        beginResetModel();
        m_rowCount = count;
        endResetModel();
    }
    m_list.viewport()->update();
}

Qt::ItemFlags MoveRowsModel::flags(const QModelIndex& index) const {
    return index.isValid() && index.row() < m_rowCount && m_isSelectable && !m_isSelectable(index.row())
               ? Qt::NoItemFlags
               : QAbstractListModel::flags(index);
}

QVariant MoveRowsModel::data(const QModelIndex& index, int role) const {
    return index.isValid() && index.row() < m_rowCount &&
                   (role == Qt::AccessibleTextRole || role == Qt::DisplayRole)
               ? m_spokenTextOfRow(index.row())
               : QVariant();
}

bool MoveRowsModel::eventFilter(QObject* /*list*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key && QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}.contains(key->key())) {
        if (m_list.currentIndex().isValid() && !key->isAutoRepeat())
            emit rowChosen(m_list.currentIndex().row());
        return true;
    }
    if (!key || characterTypedBy(*key).isEmpty())
        return false;
    event->ignore();
    return true;
}

} // namespace puntigato
