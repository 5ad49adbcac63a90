#include "ui/analysis/value_list.h"

#include "play/referee/phrases.h"
#include "study/analysis/value_wording.h"
#include "ui/analysis/move_rows.h"
#include "ui/theme/drawing.h"
#include "ui_value_list.h"

#include <QHelpEvent>
#include <QToolTip>

namespace puntigato {
namespace {

MoveValue::Category valueCategoryOf(const coach::RankedMove& ranked, const coach::Ranking& ranking) {
    using enum MoveValue::Category;
    const coach::Outlook& outlook = ranked.outlook;
    if (outlook.margin && ranking.isBestProved() && outlook.margin == ranking.outlook.margin)
        return outlook.margin->sign < 0 ? BestButLosing : Best;
    if (outlook.margin)
        return outlook.margin->sign > 0 ? Winning : Proved;
    if (outlook.hasControl == true)
        return KeepsControl;
    return ranked.move == ranking.moves.front().move ? BestEstimate : Estimated;
}

} // namespace

ValueList::ValueList(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::ValueList>()) {
    m_ui->setupUi(this);
    m_model = new MoveRowsModel(
        *m_ui->ranked,
        [this](int row) {
            return m_rows[row].lineOfPlay.section(" · ", 0, 0) + ", " + m_rows[row].value.inWords + ". " +
                   m_rows[row].lineOfPlay.section(" · ", 1);
        },
        std::bind_front(&ValueList::paintRow, this));
    m_ui->ranked->viewport()->installEventFilter(this);
    connect(m_model, &MoveRowsModel::rowChosen, this,
            [this](int row) { emit moveChosen(m_rows[row].value.move); });
}

ValueList::~ValueList() = default;

void ValueList::connectTo(Analyst& analyst, const Actions& actions) {
    m_analyst = &analyst;
    bindButton(m_ui->hideValues, actions.showValues);
    connect(m_ui->think, &QPushButton::clicked, this, [&analyst] {
        if (analyst.isThinking())
            analyst.stop();
        else
            analyst.thinkMore();
    });
}

QWidgetList ValueList::controls() const {
    return {m_ui->hideValues, m_ui->ranked, m_ui->think};
}

void ValueList::refresh(const Match& match, bool showsValues) {
    const GameRecord& record = match.record;
    const Position& position = *record.position();
    const coach::Ranking& ranking = m_analyst->ranking();
    m_rows.clear();
    for (const coach::RankedMove& ranked :
         showsValues ? std::span(ranking.moves) : std::span<const coach::RankedMove>()) {
        m_rows.push_back(
            {{ranked.move, valueCategoryOf(ranked, ranking), valueLabel(record.table().game, ranked.outlook),
              describeValue(record.table(), ranked.outlook)},
             describeLine(position, ranked.line)});
    }
    m_model->setRowCount(static_cast<int>(m_rows.size()));

    setVisible(position.seatCount() == 2 && !position.isOver());
    const bool hasList = showsValues && !isHidden();
    m_ui->ranked->setVisible(hasList);
    m_ui->statusRow->setVisible(hasList);
    m_ui->progress->setVisible(hasList && m_analyst->canThinkMore());
    setSizePolicy(QSizePolicy::Preferred, hasList ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    m_ui->title->setText(tr("Valores %1").arg(forPlayerPhrase(match.mover().name)));
    m_ui->hideValues->setText(showsValues ? tr("Ocultar") : tr("Mostrar"));
    m_ui->progress->setRange(0, std::max(1, static_cast<int>(ranking.moves.size())));
    m_ui->progress->setValue(ranking.provedResults() < std::ssize(ranking.moves) ? ranking.provedResults()
                                                                                 : ranking.provedMargins());
    m_ui->status->setText(describeProgress(position, ranking));
    m_ui->think->setText(m_analyst->isThinking() ? tr("Detener") : tr("Pensar más"));
    m_ui->think->setVisible(m_analyst->isThinking() || m_analyst->canThinkMore());
}

std::vector<MoveValue> ValueList::values() const {
    std::vector<MoveValue> values;
    for (const Row& row : m_rows)
        if (!row.value.label.isEmpty())
            values.push_back(row.value);
    // Sorted by move, the list stays the same when only the order of the ranking changes, so the board need
    // not be repainted.
    std::ranges::sort(values, {}, &MoveValue::move);
    return values;
}

QSize ValueList::minimumSizeHint() const {
    return QFrame::minimumSizeHint() + QSize(0, m_ui->ranked->isHidden()
                                                    ? 0
                                                    : static_cast<int>(Analyst::defaultLineCount) *
                                                          MoveRowsModel::rowHeight(*m_ui->ranked));
}

// Shows the whole line of play in a tooltip, since a row has room for only its first moves.
bool ValueList::eventFilter(QObject* /*viewport*/, QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    const int row = help ? m_ui->ranked->indexAt(help->pos()).row() : -1;
    if (row >= 0)
        QToolTip::showText(help->globalPos(),
                           "<p>" + m_rows[row].value.inWords.toHtmlEscaped() + "</p><p>" +
                               m_rows[row].lineOfPlay.toHtmlEscaped() + "</p>",
                           m_ui->ranked);
    return row >= 0;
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
    const QRectF capsule(area.left() + 3, area.top() + 2, value.label.isEmpty() ? 0 : 2.4 * unit, unit - 4);
    if (!value.label.isEmpty())
        value.paint(painter, capsule, theme);
    painter.setPen(theme.ink);
    const QRectF text = area.adjusted(capsule.width() + 0.4 * unit, 0, -3, 0);
    QString shown = m_rows[row].lineOfPlay.section(" · ", 0, 11);
    while (shown.contains(" · ") && option.fontMetrics.horizontalAdvance(shown) > text.width())
        shown.truncate(shown.lastIndexOf(" · "));
    painter.drawText(text, Qt::AlignVCenter, shown);
}

} // namespace puntigato
