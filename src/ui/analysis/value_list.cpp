#include "ui/analysis/value_list.h"

#include "model/analysis/value_wording.h"
#include "model/play/phrases.h"
#include "ui/analysis/move_rows.h"
#include "ui/theme/drawing.h"
#include "ui_value_list.h"

namespace puntigato {

ValueList::ValueList(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::ValueList>()) {
    m_ui->setupUi(this);
    m_model = new MoveRows(
        *m_ui->ranked,
        [this](int row) {
            return m_rows[row].line.section(" · ", 0, 0) + ", " + m_rows[row].value.spoken + ". " +
                   m_rows[row].line.section(" · ", 1);
        },
        std::bind_front(&ValueList::paintRow, this));
    connect(m_model, &MoveRows::chosen, this, [this](int row) { emit moveChosen(m_rows[row].value.move); });
}

ValueList::~ValueList() = default;

void ValueList::follow(Analyst& analyst, const Actions& actions) {
    m_analyst = &analyst;
    bind(m_ui->hideValues, actions.showValues);
    connect(m_ui->think, &QPushButton::clicked, this,
            [&analyst] { analyst.isThinking() ? analyst.stop() : analyst.thinkOn(); });
}

void ValueList::refresh(const GameRecord& record, bool showsValues) {
    using enum MoveValue::Standing;
    const Position& position = *record.position();
    const coach::Ranking& ranking = m_analyst->ranking();
    m_rows.clear();
    for (const coach::RankedMove& ranked :
         showsValues ? std::span(ranking.moves) : std::span<const coach::RankedMove>()) {
        const auto ifProved =
            ranking.isBestProved && ranked.value == ranking.moves.front().value ? Best : Proved;
        m_rows.push_back({{ranked.move, ranked.proved ? ifProved : Estimated,
                           valueLabel(record.table().game, position, ranked),
                           describeValue(record.table(), position, ranked)},
                          describeLine(position, ranked.line)});
    }
    m_model->setCount(static_cast<int>(m_rows.size()));

    const bool hasList = showsValues && !position.isOver();
    m_ui->ranked->setVisible(hasList);
    m_ui->statusRow->setVisible(hasList);
    m_ui->progress->setVisible(hasList && m_analyst->canThinkOn());
    setSizePolicy(QSizePolicy::Preferred, hasList ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    m_ui->hideValues->setText(showsValues ? tr("Ocultar") : tr("Mostrar"));
    m_ui->progress->setRange(0, std::max(1, static_cast<int>(ranking.moves.size())));
    m_ui->progress->setValue(ranking.proved());
    m_ui->status->setText(describeProgress(position, ranking));
    m_ui->think->setText(m_analyst->isThinking() ? tr("Detener") : tr("Pensar más"));
    m_ui->think->setVisible(m_analyst->canThinkOn());
}

std::vector<MoveValue> ValueList::values() const {
    std::vector<MoveValue> values;
    for (const Row& row : m_rows)
        if (!row.value.label.isEmpty())
            values.push_back(row.value);
    return values;
}

QSize ValueList::minimumSizeHint() const {
    return QFrame::minimumSizeHint() +
           QSize(0, m_ui->ranked->isHidden()
                        ? 0
                        : static_cast<int>(Analyst::usualLines) * MoveRows::heightOfOne(*m_ui->ranked));
}

void ValueList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QFrame::changeEvent(event);
}

void ValueList::paintRow(QPainter& painter, const QStyleOptionViewItem& option, int row) const {
    const Theme& theme = currentTheme();
    const QRectF area = option.rect;
    const qreal unit = area.height();
    if (option.state & QStyle::State_HasFocus) {
        painter.setPen(QPen(theme.accent, 2));
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), unit / 4, unit / 4);
    }
    const MoveValue& value = m_rows[row].value;
    const QRectF capsule(area.left() + 3, area.top() + 2, value.label.isEmpty() ? 0 : 2.6 * unit, unit - 4);
    if (!value.label.isEmpty())
        value.paint(painter, capsule, theme);
    painter.setPen(theme.ink);
    const QRectF text = area.adjusted(capsule.width() + 0.4 * unit, 0, -3, 0);
    painter.drawText(text, Qt::AlignVCenter,
                     option.fontMetrics.elidedText(m_rows[row].line, Qt::ElideRight, qFloor(text.width())));
}

} // namespace puntigato
