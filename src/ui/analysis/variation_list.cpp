#include "ui/analysis/variation_list.h"

#include "play/referee/phrases.h"
#include "ui/analysis/move_rows.h"
#include "ui/theme/drawing.h"
#include "ui_variation_list.h"

#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QTextLayout>
#include <QTimer>

namespace puntigato {

namespace {

constexpr int maxIndentLevels = 6;
constexpr qreal indentPerLevelInRowHeights = 0.6;

/// The move's notation. A square of a 3×3 board is described in words instead. Its notation is a single
/// digit, which could be confused with the move number that the list shows before it.
QString shortNameOf(const GameRecord& record, Move move) {
    const QString notation = QString::fromStdString(record.position()->notation(move));
    return notation.size() > 1 ? notation : describe(record.table(), move);
}

} // namespace

VariationList::VariationList(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::VariationList>()) {
    m_ui->setupUi(this);
    m_model = new MoveRowsModel(*m_ui->moves, std::bind_front(&VariationList::spokenTextOfRow, this),
                                std::bind_front(&VariationList::paintRow, this));
    m_ui->moves->installEventFilter(this);
    m_model->setSelectableRows([this](int row) { return m_rows[row].commentLine.isEmpty(); });
}

VariationList::~VariationList() = default;

void VariationList::connectTo(AnalysisBoard& board, const Actions& actions) {
    using enum GlyphButton::Glyph;
    m_analysisBoard = &board;
    for (const auto& [button, glyph, action] : {std::tuple(m_ui->firstMove, First, actions.lookAtFirst),
                                                {m_ui->previousMove, Previous, actions.lookBack},
                                                {m_ui->nextMove, Next, actions.lookOn},
                                                {m_ui->lastMove, Last, actions.lookAtLast},
                                                {m_ui->promote, Up, actions.promote},
                                                {m_ui->removeLine, Remove, actions.removeLine},
                                                {m_ui->undo, Undo, actions.undoMove}}) {
        button->setGlyph(glyph);
        bindButton(button, action);
    }
    connect(&board, &AnalysisBoard::treeChanged, this, &VariationList::rebuildRows);
    connect(&board, &AnalysisBoard::changed, this, &VariationList::selectCurrentMove);
    connect(m_ui->moves->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_isRefreshing && !selected.isEmpty())
                    m_analysisBoard->goTo(m_rows[selected.first().top()].node);
            });
    rebuildRows();
    selectCurrentMove();
}

void VariationList::setReviewRatings(const std::map<MoveTree::Node, MoveRating>& reviewRatings) {
    if (std::exchange(m_reviewRatings, reviewRatings) != reviewRatings)
        m_ui->moves->viewport()->update();
}

MoveRating VariationList::moveRatingOf(MoveTree::Node node) const {
    const MoveRating own = m_analysisBoard->tree().annotation(node).rating;
    return own == MoveRating::None && m_reviewRatings.contains(node) ? m_reviewRatings.at(node) : own;
}

QSize VariationList::minimumSizeHint() const {
    constexpr int minVisibleRows = 3;
    return QFrame::minimumSizeHint() + QSize(0, minVisibleRows * MoveRowsModel::rowHeight(*m_ui->moves));
}

// When the list gains the focus, the arrow keys must start from the move on show.
bool VariationList::eventFilter(QObject* /*list*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        const QScopedValueRollback refreshing(m_isRefreshing, true);
        m_ui->moves->setCurrentIndex(m_model->index(m_currentRow));
    }
    return false;
}

// The comments are not wrapped again until Qt returns to the event loop, because the list view inside this
// frame has not been resized yet.
void VariationList::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        m_wrappedComments.clear();
    QTimer::singleShot(0, this, [this] {
        if (m_wrappedComments.empty() && m_analysisBoard->tree().annotationSize() > 0)
            rebuildRows();
        selectCurrentMove();
    });
}

void VariationList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QFrame::changeEvent(event);
}

const QStringList& VariationList::wrappedLinesOf(const std::string& comment, int depth) {
    depth = std::min(depth, maxIndentLevels);
    const auto [entry, isNew] = m_wrappedComments.try_emplace({depth, comment});
    if (!isNew)
        return entry->second;
    QTextLayout layout(QString::fromStdString(comment).trimmed(), m_ui->moves->font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !layout.text().isEmpty();
         line = layout.createLine()) {
        line.setLineWidth(m_ui->moves->width() - (indentPerLevelInRowHeights * depth + 1.3) *
                                                     MoveRowsModel::rowHeight(*m_ui->moves));
        entry->second << layout.text().mid(line.textStart(), line.textLength());
    }
    return entry->second;
}

void VariationList::rebuildRows() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_rows.clear();
    for (const VariationRow& move : variationRowsOf(*m_analysisBoard)) {
        m_rows.push_back({move});
        if (const std::string& comment = m_analysisBoard->tree().annotation(move.node).comment;
            !comment.empty())
            for (const QString& line : wrappedLinesOf(comment, move.depth))
                m_rows.push_back({{move.node, move.ply, move.depth, false}, line});
    }
    m_currentComment = m_analysisBoard->annotation().comment;
    m_model->setRowCount(static_cast<int>(m_rows.size()));
}

void VariationList::selectCurrentMove() {
    if (const bool isSameMove =
            m_currentRow < std::ssize(m_rows) && m_rows[m_currentRow].node == m_analysisBoard->node();
        isSameMove && m_currentComment != m_analysisBoard->annotation().comment) {
        std::erase_if(m_wrappedComments,
                      [this](const auto& entry) { return entry.first.second == m_currentComment; });
        rebuildRows();
    }
    m_currentComment = m_analysisBoard->annotation().comment;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_currentRow = static_cast<int>(std::ranges::find(m_rows, m_analysisBoard->node(), &VariationRow::node) -
                                    m_rows.begin());
    // The current row is set only while the list has the focus. Qt tells a screen reader that a new current
    // row has the focus, even if the focus is elsewhere.
    if (m_ui->moves->hasFocus())
        m_ui->moves->setCurrentIndex(m_model->index(m_currentRow));
    else
        m_ui->moves->selectionModel()->clear();
    // Scroll to the next row first, so that the row after the current move is in sight too.
    m_ui->moves->scrollTo(m_model->index(std::min(m_currentRow + 1, m_model->rowCount() - 1)));
    m_ui->moves->scrollTo(m_model->index(m_currentRow));
    m_ui->moves->viewport()->update();
}

QString VariationList::spokenTextOfRow(int index) const {
    const Row& row = m_rows[index];
    if (!row.commentLine.isEmpty())
        return row.commentLine;
    const Match& match = m_analysisBoard->match();
    const Annotation& annotation = m_analysisBoard->tree().annotation(row.node);
    QStringList parts;
    if (row.depth > 0)
        parts << (row.opensVariation ? tr("Empieza una variante de nivel %1") : tr("Variante de nivel %1"))
                     .arg(row.depth);
    parts << (index == 0 ? tr("Posición inicial")
                         : QString("%1. %2: %3")
                               .arg(QString::number(row.ply),
                                    match.setup.players[m_analysisBoard->tree().seat(row.node)].name.text(),
                                    describe(match.record.table(), m_analysisBoard->tree().move(row.node))));
    if (moveRatingOf(row.node) != MoveRating::None)
        parts << describe(moveRatingOf(row.node));
    if (!annotation.comment.empty())
        parts << QString::fromStdString(annotation.comment);
    return parts.join(". ");
}

void VariationList::paintRow(QPainter& painter, const QStyleOptionViewItem& option, int index) const {
    const Theme& theme = currentTheme();
    const Row& row = m_rows[index];
    const Match& match = m_analysisBoard->match();
    QRectF area = option.rect;
    const qreal unit = area.height();
    painter.setPen(QPen(theme.muted, 1.5));
    for (int depth = 1; depth <= std::min(row.depth, maxIndentLevels); ++depth) {
        const qreal x = area.left() + 0.4 * unit;
        const bool begins = row.opensVariation && depth == std::min(row.depth, maxIndentLevels);
        painter.drawLine(QLineF(x, begins ? area.center().y() : area.top(), x, area.bottom()));
        if (begins)
            painter.drawLine(QLineF(x, area.center().y(), x + 0.2 * unit, area.center().y()));
        area.setLeft(area.left() + indentPerLevelInRowHeights * unit);
    }
    if (!row.commentLine.isEmpty()) {
        painter.setPen(theme.good);
        painter.drawText(area.adjusted(0.4 * unit, 0, 0, 0), Qt::AlignVCenter, row.commentLine);
        return;
    }
    if (index == m_currentRow) {
        painter.setPen(option.state & QStyle::State_HasFocus ? QPen(theme.accent, 2) : QPen(theme.border, 1));
        painter.setBrush(theme.window);
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), unit / 4, unit / 4);
    }
    QString text = tr("Posición inicial");
    area.adjust(0.25 * unit, 0, -0.2 * unit, 0);
    if (index > 0) {
        const Seat seat = m_analysisBoard->tree().seat(row.node);
        drawDisc(painter, {area.left() + 0.36 * unit, area.center().y()}, 0.36 * unit,
                 theme.pen(match.setup.players[seat].colour.rgb), match.setup.badges()[seat]);
        area.setLeft(area.left() + unit);
        text = QString("%1. %2 %3")
                   .arg(QString::number(row.ply),
                        shortNameOf(match.record, m_analysisBoard->tree().move(row.node)),
                        QString::fromUtf8(signOf(moveRatingOf(row.node))));
    }
    painter.setPen(theme.ink);
    painter.setFont(scaledFont(option.font, 1, row.depth == 0 ? QFont::Bold : QFont::Normal));
    painter.drawText(area, Qt::AlignVCenter, text.trimmed());
}

} // namespace puntigato
