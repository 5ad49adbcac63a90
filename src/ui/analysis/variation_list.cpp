#include "ui/analysis/variation_list.h"

#include "model/play/phrases.h"
#include "ui/analysis/move_rows.h"
#include "ui/theme/drawing.h"
#include "ui_variation_list.h"

#include <QScopedValueRollback>
#include <QTimer>

namespace puntigato {

VariationList::VariationList(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::VariationList>()) {
    m_ui->setupUi(this);
    m_model = new MoveRows(*m_ui->moves, std::bind_front(&VariationList::spoken, this),
                           std::bind_front(&VariationList::paintRow, this));
}

VariationList::~VariationList() = default;

void VariationList::follow(AnalysisBoard& board, const Actions& actions) {
    using enum GlyphButton::Glyph;
    m_board = &board;
    for (const auto& [button, glyph, action] : {std::tuple(m_ui->firstMove, First, actions.lookAtFirst),
                                                {m_ui->previousMove, Previous, actions.lookBack},
                                                {m_ui->nextMove, Next, actions.lookOn},
                                                {m_ui->lastMove, Last, actions.lookAtLast},
                                                {m_ui->promote, Up, actions.promote},
                                                {m_ui->removeLine, Remove, actions.removeLine},
                                                {m_ui->undo, Undo, actions.undoMove}}) {
        button->setGlyph(glyph);
        bind(button, action);
    }
    connect(&board, &AnalysisBoard::treeChanged, this, &VariationList::showTree);
    connect(&board, &AnalysisBoard::changed, this, &VariationList::showNode);
    connect(m_ui->moves->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_isRefreshing && !selected.isEmpty())
                    m_board->goTo(m_rows[selected.first().top()].node);
            });
}

QSize VariationList::minimumSizeHint() const {
    constexpr int fewestRows = 3;
    return QFrame::minimumSizeHint() + QSize(0, fewestRows * MoveRows::heightOfOne(*m_ui->moves));
}

// Later, when the list inside has its new size too.
void VariationList::resizeEvent(QResizeEvent* /*event*/) {
    QTimer::singleShot(0, this, [this] { m_ui->moves->scrollTo(m_model->index(m_current)); });
}

void VariationList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QFrame::changeEvent(event);
}

void VariationList::showTree() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_rows = outlineOf(*m_board);
    m_model->setCount(static_cast<int>(m_rows.size()));
}

void VariationList::showNode() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_current =
        static_cast<int>(std::ranges::find(m_rows, m_board->node(), &OutlineRow::node) - m_rows.begin());
    // Making a row current tells a screen reader that it has the focus, even when it has not.
    if (m_ui->moves->hasFocus())
        m_ui->moves->setCurrentIndex(m_model->index(m_current));
    else
        m_ui->moves->selectionModel()->clear();
    m_ui->moves->scrollTo(m_model->index(m_current));
    m_ui->moves->viewport()->update();
}

QString VariationList::spoken(int index) const {
    const OutlineRow& row = m_rows[index];
    const Match& match = m_board->match();
    const Annotation& annotation = m_board->tree().annotation(row.node);
    QStringList parts;
    if (row.depth > 0)
        parts << (row.opensVariation ? tr("Empieza una variante de nivel %1") : tr("Variante de nivel %1"))
                     .arg(row.depth);
    parts << (index == 0 ? tr("Posición inicial")
                         : QString("%1. %2: %3")
                               .arg(QString::number(row.ply),
                                    match.setup.players[m_board->tree().seat(row.node)].name.text(),
                                    describe(match.record.table(), m_board->tree().move(row.node))));
    if (annotation.glyph != Glyph::None)
        parts << describe(annotation.glyph);
    if (!annotation.comment.empty())
        parts << QString::fromStdString(annotation.comment);
    return parts.join(". ");
}

void VariationList::paintRow(QPainter& painter, const QStyleOptionViewItem& option, int index) const {
    constexpr int deepestShown = 6;
    const Theme& theme = currentTheme();
    const OutlineRow& row = m_rows[index];
    const Match& match = m_board->match();
    const Annotation& annotation = m_board->tree().annotation(row.node);
    QRectF area = option.rect;
    const qreal unit = area.height();
    painter.setPen(QPen(theme.muted, 1.5));
    for (int depth = 1; depth <= std::min(row.depth, deepestShown); ++depth) {
        const qreal x = area.left() + 0.4 * unit;
        const bool begins = row.opensVariation && depth == std::min(row.depth, deepestShown);
        painter.drawLine(QLineF(x, begins ? area.center().y() : area.top(), x, area.bottom()));
        if (begins)
            painter.drawLine(QLineF(x, area.center().y(), x + 0.2 * unit, area.center().y()));
        area.setLeft(area.left() + 0.6 * unit);
    }
    if (index == m_current) {
        painter.setPen(option.state & QStyle::State_HasFocus ? QPen(theme.accent, 2) : QPen(theme.border, 1));
        painter.setBrush(theme.window);
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), unit / 4, unit / 4);
    }
    QString text = tr("Posición inicial");
    area.adjust(0.25 * unit, 0, -0.2 * unit, 0);
    if (index > 0) {
        const Seat seat = m_board->tree().seat(row.node);
        drawDisc(painter, {area.left() + 0.36 * unit, area.center().y()}, 0.36 * unit,
                 theme.pen(match.setup.players[seat].colour.rgb), match.setup.badges()[seat]);
        area.setLeft(area.left() + unit);
        text = QString("%1. %2 %3")
                   .arg(QString::number(row.ply),
                        QString::fromStdString(match.position().notation(m_board->tree().move(row.node))),
                        QString::fromUtf8(signOf(annotation.glyph)));
    }
    QRectF used;
    painter.setPen(theme.ink);
    painter.setFont(resized(option.font, 1, row.depth == 0 ? QFont::Bold : QFont::Normal));
    painter.drawText(area, Qt::AlignVCenter, text.trimmed(), &used);
    area.setLeft(used.right() + 0.4 * unit);
    painter.setPen(theme.good);
    painter.setFont(option.font);
    painter.drawText(area, Qt::AlignVCenter,
                     option.fontMetrics.elidedText(QString::fromStdString(annotation.comment), Qt::ElideRight,
                                                   qFloor(area.width())));
}

} // namespace puntigato
