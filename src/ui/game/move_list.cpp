#include "ui/game/move_list.h"

#include "play/referee/phrases.h"
#include "ui/game/commentary.h"
#include "ui/theme/drawing.h"
#include "ui/widgets/keys.h"
#include "ui_move_list.h"

#include <QAbstractListModel>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace puntigato {

namespace {

QString moveNumberText(int ply) {
    return QString::number(ply) + '.';
}

} // namespace

/// A list model with a row for each move that has been played. It reads the moves directly from the referee's
/// record.
class PlayedMovesModel : public QAbstractListModel {
public:
    PlayedMovesModel(const Referee& referee, QObject* parent)
        : QAbstractListModel(parent), m_referee(referee) {}

    void refresh() {
        const int rows = m_referee.record().ply();
        if (rows == m_rowCount + 1) {
            beginInsertRows({}, m_rowCount, m_rowCount);
            m_rowCount = rows;
            endInsertRows();
        } else if (rows != m_rowCount) {
            beginResetModel();
            m_rowCount = rows;
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= m_referee.record().ply())
            return {};
        const Ply& ply = m_referee.record().plies()[index.row()];
        if (role == Qt::AccessibleTextRole)
            return QString(moveNumberText(index.row() + 1) + ' ' + describe(m_referee.match(), ply));
        return role == Qt::DisplayRole ? QVariant(describe(m_referee.record().table(), ply.move))
                                       : QVariant();
    }

private:
    const Referee& m_referee;
    int m_rowCount = 0;
};

namespace {

int rowHeight(const QFontMetrics& metrics) {
    return metrics.height() * 5 / 4;
}

class MoveDelegate : public QStyledItemDelegate {
public:
    MoveDelegate(const Cursor& cursor, QObject* parent)
        : QStyledItemDelegate(parent), m_cursor(cursor), m_referee(cursor.referee()) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, rowHeight(option.fontMetrics)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (index.row() >= m_referee.record().ply())
            return;
        const Theme& theme = currentTheme();
        const Ply& ply = m_referee.record().plies()[index.row()];
        const QRectF row = option.rect;
        const qreal unit = row.height();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (index.row() + 1 == m_cursor.ply()) {
            painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme.accent, 2)
                                                                  : QPen(theme.border, 1));
            painter->setBrush(theme.window);
            painter->drawRoundedRect(row.adjusted(1, 1, -1, -1), unit / 4, unit / 4);
        }
        drawDisc(*painter, {row.left() + 0.6 * unit, row.center().y()}, 0.36 * unit,
                 theme.pen(m_referee.setup().players[ply.seat].colour.rgb),
                 m_referee.setup().badges()[ply.seat]);
        painter->setFont(option.font);
        painter->setPen(theme.ink);
        QRectF text = row.adjusted(1.3 * unit, 0, -0.4 * unit, 0);
        const qreal widest =
            QFontMetricsF(option.font).horizontalAdvance(moveNumberText(m_referee.record().ply()));
        drawFittedText(*painter, {text.topLeft(), QSizeF(widest + 1, unit)}, moveNumberText(index.row() + 1),
                       Qt::AlignRight);
        text.setLeft(text.left() + widest + 0.5 * unit);
        drawFittedText(*painter, text, index.data().toString());
        if (ply.points > 0 && familyOf(m_referee.setup().game).describePoints)
            drawFittedText(*painter, text, '+' + QString::number(ply.points), Qt::AlignRight);
        painter->restore();
    }

private:
    const Cursor& m_cursor;
    const Referee& m_referee;
};

} // namespace

MoveList::MoveList(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::MoveList>()) {
    using enum GlyphButton::Glyph;
    m_ui->setupUi(this);
    m_ui->firstMove->setGlyph(First);
    m_ui->previousMove->setGlyph(Previous);
    m_ui->nextMove->setGlyph(Next);
    m_ui->lastMove->setGlyph(Last);
    refreshReplayButton();
    m_ui->moves->installEventFilter(this);
    connect(&m_replayTimer, &QTimer::timeout, this, &MoveList::stepReplay);
}

MoveList::~MoveList() = default;

void MoveList::connectTo(Cursor& cursor, const Actions& actions) {
    m_cursor = &cursor;
    m_model = new PlayedMovesModel(cursor.referee(), this);
    m_ui->moves->setModel(m_model);
    m_ui->moves->setItemDelegate(new MoveDelegate(cursor, this));
    connect(&cursor.referee(), &Referee::positionChanged, this, &MoveList::refresh);
    connect(&cursor.referee(), &Referee::playersChanged, this, &MoveList::refresh);
    connect(&cursor, &Cursor::navigated, this, &MoveList::refresh);
    connect(&cursor, &Cursor::changed, this, [this] {
        if (!m_isReplayStepping)
            stopReplay();
    });
    connect(m_ui->moves->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_isRefreshing && !selected.isEmpty())
                    m_cursor->lookAt(selected.first().top() + 1);
            });
    bindButton(m_ui->firstMove, actions.lookAtFirst);
    bindButton(m_ui->previousMove, actions.lookBack);
    bindButton(m_ui->nextMove, actions.lookOn);
    bindButton(m_ui->lastMove, actions.lookAtLast);
    connect(m_ui->replay, &QToolButton::clicked, this, [this] {
        if (m_replayTimer.isActive())
            stopReplay();
        else
            replay();
    });
    refresh();
}

void MoveList::replay() {
    if (!m_cursor->isLookingBack())
        m_cursor->lookAt(0);
    m_replayTimer.start(m_cursor->referee().pace().replyDelay);
    refreshReplayButton();
}

QSize MoveList::minimumSizeHint() const {
    constexpr int minVisibleRows = 3;
    return QFrame::minimumSizeHint() +
           QSize(0, minVisibleRows * rowHeight(m_ui->moves->fontMetrics()) - m_ui->moves->minimumHeight());
}

// Makes the list view ignore typed text, so that the page receives the text and reads it as a move. By
// default the list view would use the text to search its rows.
bool MoveList::eventFilter(QObject* /*list*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || characterTypedBy(*static_cast<QKeyEvent*>(event)).isEmpty())
        return false;
    event->ignore();
    return true;
}

void MoveList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refreshReplayButton();
        m_ui->moves->viewport()->update();
    }
    QFrame::changeEvent(event);
}

void MoveList::hideEvent(QHideEvent* /*event*/) {
    stopReplay();
}

// The scroll is put off until Qt returns to the event loop, because the list view inside this frame has not
// been resized yet.
void MoveList::resizeEvent(QResizeEvent* /*event*/) {
    QTimer::singleShot(0, this, &MoveList::scrollToCurrentMove);
}

void MoveList::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_model->refresh();
    const GameRecord& record = m_cursor->referee().record();
    const int shown = m_cursor->ply();
    // The current row is set only while the list has the focus. Qt tells a screen reader that a new current
    // row has the focus, even if the focus is elsewhere.
    auto* selection = m_ui->moves->selectionModel();
    if (m_ui->moves->hasFocus())
        selection->setCurrentIndex(m_model->index(shown - 1), QItemSelectionModel::ClearAndSelect);
    else
        selection->clear();
    scrollToCurrentMove();
    m_ui->moves->viewport()->update();
    m_ui->replay->setEnabled(record.ply() > record.compulsoryMoveCount());
}

void MoveList::scrollToCurrentMove() {
    m_ui->moves->scrollTo(m_model->index(std::max(0, m_cursor->ply() - 1)));
}

void MoveList::stepReplay() {
    const QScopedValueRollback stepping(m_isReplayStepping, true);
    m_cursor->lookAt(m_cursor->ply() + 1);
    if (!m_cursor->isLookingBack())
        stopReplay();
}

void MoveList::stopReplay() {
    m_replayTimer.stop();
    refreshReplayButton();
}

void MoveList::refreshReplayButton() {
    m_ui->replay->setGlyph(m_replayTimer.isActive() ? GlyphButton::Glyph::Pause : GlyphButton::Glyph::Play);
    m_ui->replay->setText(m_replayTimer.isActive() ? tr("Pausar la repetición") : tr("Ver la repetición"));
}

} // namespace puntigato
