#include "ui/coach/note_card.h"

#include "people/ladder/ladder.h"
#include "play/referee/phrases.h"
#include "study/coach/tutor.h"
#include "study/coach/wording.h"
#include "ui/theme/drawing.h"

#include <QResizeEvent>

namespace puntigato {
namespace {

constexpr int minNoteFontPixels = 11;
constexpr int noteTextFlags = Qt::TextWordWrap;

} // namespace

CoachNote CoachNote::of(QString title, const Table& table, const coach::MoveComment& comment, Move move) {
    const auto [text, detail] = explain(table, comment);
    return {std::move(title), text, Tone::Bad, detail,
            NoteCard::tr("El error está en la %1.").arg(describe(table, move))};
}

CoachNote CoachNote::of(const Tutor& tutor) {
    const Cursor& cursor = tutor.cursor();
    const Table& table = cursor.referee().record().table();
    if (const auto& warning = tutor.warning())
        return of(NoteCard::tr("¡Cuidado!"), table, warning->comment, warning->move);
    const auto& hint = tutor.hint();
    if (tutor.step() == Tutor::Step::Nothing)
        return {};
    if (!hint)
        return {NoteCard::tr("Pista"), NoteCard::tr("Pensando…"), Tone::Good};
    coach::Hint told = *hint;
    if (isOnLadder(cursor.referee().setup()))
        // The hint does not say what result to expect. That result assumes perfect play by the rival, and
        // this rival is a cat with a deliberate weakness.
        told.value.reset();
    const auto [text, detail] = explain(table, *cursor.position(), told);
    if (tutor.step() == Tutor::Step::Idea)
        return {NoteCard::tr("Pista"), text, Tone::Good};
    return {NoteCard::tr("Juega en el recuadro"), text, Tone::Good, detail,
            familyOf(table.game).instructionToPlay(table, told.move)};
}

QString hintButtonText(const Tutor& tutor) {
    return tutor.hint() ? NoteCard::tr("Ver la jugada") : NoteCard::tr("Pista");
}

struct NoteCard::Layout {
    QFont titleFont;
    QFont bodyFont;
    QRect titleRect;
    QRect bodyRect;
    int height;
};

NoteCard::NoteCard(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    hide();
}

bool NoteCard::setNote(const CoachNote& note) {
    if (std::exchange(m_note, note) == note)
        return false;
    setText(QString(note.title + '\n' + note.body).trimmed());
    setAccessibleName(QString(text() + '\n' + note.spokenBoardMarks).trimmed());
    setVisible(!text().isEmpty());
    updateGeometry();
    return true;
}

bool NoteCard::fits() const {
    return fittedLayout().height <= height();
}

QSize NoteCard::sizeHint() const {
    ensurePolished();
    return {0, layoutForFontSize(fontInfo().pixelSize()).height};
}

QSize NoteCard::minimumSizeHint() const {
    return {0, layoutForFontSize(minNoteFontPixels).height};
}

void NoteCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const bool plain = m_note.tone == CoachNote::Tone::Plain;
    const QColor colour = m_note.tone == CoachNote::Tone::Good ? theme.good : theme.alert;
    const qreal radius = 0.8 * fontInfo().pixelSize();
    const qreal rim = plain ? 1 : radius / 6;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(plain ? theme.border : colour, rim));
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF() + rim / 2), radius, radius);

    const Layout layout = fittedLayout();
    painter.setPen(plain ? theme.ink : colour);
    painter.setFont(layout.titleFont);
    painter.drawText(layout.titleRect, noteTextFlags, m_note.title);
    painter.setPen(theme.ink);
    painter.setFont(layout.bodyFont);
    painter.drawText(layout.bodyRect, noteTextFlags, m_note.body);
}

void NoteCard::resizeEvent(QResizeEvent* event) {
    // A new width changes the height that the wrapped text needs. `updateGeometry` is queued, since Qt's
    // layout would ignore it during a resize.
    if (event->size().width() != event->oldSize().width())
        QMetaObject::invokeMethod(this, &QWidget::updateGeometry, Qt::QueuedConnection);
}

NoteCard::Layout NoteCard::layoutForFontSize(int fontPixels) const {
    Layout layout{font(), font(), {}, {}, fontPixels * 2 / 3};
    layout.bodyFont.setPixelSize(fontPixels);
    layout.titleFont.setPixelSize(fontPixels);
    layout.titleFont.setBold(true);
    const auto place = [&](const QFont& font, const QString& text) {
        QRect area(fontPixels * 4 / 5, layout.height, std::max(fontPixels, width() - fontPixels * 8 / 5), 0);
        if (!text.isEmpty())
            area.setHeight(QFontMetrics(font).boundingRect(area, noteTextFlags, text).height() +
                           fontPixels / 5);
        layout.height += area.height();
        return area;
    };
    layout.titleRect = place(layout.titleFont, m_note.title);
    layout.bodyRect = place(layout.bodyFont, m_note.body);
    layout.height += fontPixels / 2;
    return layout;
}

NoteCard::Layout NoteCard::fittedLayout() const {
    int fontPixels = fontInfo().pixelSize();
    while (fontPixels > minNoteFontPixels && layoutForFontSize(fontPixels).height > height())
        --fontPixels;
    return layoutForFontSize(fontPixels);
}

} // namespace puntigato
