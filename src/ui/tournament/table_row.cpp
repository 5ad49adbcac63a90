#include "ui/tournament/table_row.h"

#include "ui/widgets/fitted_button.h"

#include <QBoxLayout>

namespace puntigato {

/// A button whose text grows with the button's height, so that it can be read on a projector.
class ScaledButton : public FittedButton {
public:
    /// The symbol that is drawn when the label is empty: an arrow for "play here", or radio waves for a game
    /// over the network.
    enum class Symbol { Arrow, Waves };

    ScaledButton(const char* name, QWidget* parent) : FittedButton(parent) {
        setObjectName(name);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    void setSymbol(Symbol symbol) { m_symbol = symbol; }
    void setLabel(const QString& label, const QString& accessibleText, bool isChosen) {
        m_label = label;
        setText(QString(label).replace('&', "&&"));
        setAccessibleName(accessibleText);
        setAccessibleDescription(isChosen ? TableRow::tr("anotado") : QString());
        setStyleRole(*this, isChosen ? "primary" : "");
        update();
    }

protected:
    void paintContents(QPainter& painter, const QRectF& area) const override {
        const qreal em = fontInfo().pixelSize();
        const bool isOneCharacter = m_label.size() == 1;
        const qreal size = isOneCharacter ? 0.7 * width() : area.width() / 7;
        painter.setFont(
            scaledFont(font(), std::clamp(std::min(0.42 * area.height(), size) / em, 1.0, 2.0), QFont::Bold));
        if (!isEnabled())
            painter.setPen(currentTheme().muted);
        if (m_label.isEmpty()) {
            if (m_symbol == Symbol::Arrow)
                drawArrow(painter, area.center(), em / 2);
            else
                drawWaves(painter, area.center(), em / 2);
            return;
        }
        const qsizetype space = m_label.indexOf(' ', m_label.size() / 3);
        if (space < 0 || 0.85 * painter.fontMetrics().horizontalAdvance(m_label) <= area.width()) {
            drawFittedText(painter, isOneCharacter ? rect() : area, m_label, Qt::AlignHCenter);
            return;
        }
        const qreal line = std::min(0.44 * area.height(), 1.2 * painter.fontInfo().pixelSize());
        painter.setFont(scaledFont(font(), line / 1.2 / em, QFont::Bold));
        const QRectF upper(area.left(), area.center().y() - line, area.width(), line);
        drawFittedText(painter, upper, m_label.first(space), Qt::AlignHCenter);
        drawFittedText(painter, upper.translated(0, line), m_label.sliced(space + 1), Qt::AlignHCenter);
    }

private:
    static void drawArrow(QPainter& painter, QPointF centre, qreal size) {
        painter.setBrush(painter.pen().color());
        painter.drawPolygon(QList{centre + QPointF(size, 0), centre + QPointF(-0.7 * size, size),
                                  centre - QPointF(0.7 * size, size)});
    }

    static void drawWaves(QPainter& painter, QPointF centre, qreal size) {
        painter.setPen(QPen(currentTheme().accent, size / 3.5, Qt::SolidLine, Qt::RoundCap));
        const QPointF source = centre + QPointF(0, size);
        painter.drawPoint(source);
        for (const qreal radius : {0.65 * size, 1.3 * size, 1.95 * size})
            painter.drawArc(QRectF(source - QPointF(radius, radius), 2 * QSizeF(radius, radius)), 45 * 16,
                            90 * 16);
    }

    QString m_label;
    Symbol m_symbol = Symbol::Arrow;
};

using enum Pairing::Result;

TableRow::TableRow(QWidget* parent)
    : QWidget(parent),
      m_firstPlayerButton(new ScaledButton("firstWon", this)),
      m_drawButton(new ScaledButton("drawn", this)),
      m_secondPlayerButton(new ScaledButton("secondWon", this)),
      m_playButton(new ScaledButton("playHere", this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addStretch(2); // Leave space for the table's number, which `paintEvent` draws.
    for (const auto& [button, share] :
         {std::pair(m_firstPlayerButton, 9), {m_drawButton, 2}, {m_secondPlayerButton, 9}, {m_playButton, 2}})
        row->addWidget(button, share);
    for (const auto& [button, result] :
         {std::pair(m_firstPlayerButton, FirstWon), {m_drawButton, Drawn}, {m_secondPlayerButton, SecondWon}})
        connect(button, &QPushButton::clicked, this, [this, result = result] { toggleResult(result); });
    connect(m_playButton, &QPushButton::clicked, this, [this] { emit playRequested(m_pairing.table); });
}

void TableRow::setPairing(const Pairing& pairing, const SchoolClass& group) {
    m_pairing = pairing;
    const QString table = tr("Mesa %1: ").arg(pairing.table);
    for (const auto& [button, pupil] :
         {std::pair(m_firstPlayerButton, pairing.first), {m_secondPlayerButton, pairing.second}}) {
        const bool wins = pairing.pointsOf(pupil) == Tournament::pointsPerWin;
        const QString name = group.nameOf(pupil);
        button->setLabel(pairing.isWalkover() && !wins ? tr("%1 (no está)").arg(name) : name,
                         table + tr("gana %1").arg(name), wins);
    }
    m_drawButton->setLabel("=", table + tr("empate"), pairing.result == Drawn);
    m_drawButton->setToolTip(tr("Empate"));
    setPlayedOverNetwork(false);
    update();
}

void TableRow::setPlayedOverNetwork(bool isOverNetwork) {
    const QString ifHere = m_pairing.game.isEmpty() ? tr("Jugar aquí") : tr("Abrir su partida");
    m_playButton->setSymbol(isOverNetwork ? ScaledButton::Symbol::Waves : ScaledButton::Symbol::Arrow);
    m_playButton->setLabel(
        {}, tr("Mesa %1: ").arg(m_pairing.table) + (isOverNetwork ? tr("jugando en red") : tr("jugar aquí")),
        false);
    m_playButton->setToolTip(isOverNetwork ? tr("Jugando en red") : ifHere);
    m_playButton->setEnabled(!isOverNetwork && (m_pairing.isPending() || !m_pairing.game.isEmpty()));
}

QWidgetList TableRow::controls() const {
    return {m_firstPlayerButton, m_drawButton, m_secondPlayerButton, m_playButton};
}

void TableRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF area(0, 0, 0.82 * m_firstPlayerButton->x(), height());
    painter.setPen(currentTheme().accent);
    painter.setFont(scaledFont(
        font(), std::min(0.6 * area.height(), 0.75 * area.width()) / fontInfo().pixelSize(), QFont::Bold));
    drawFittedText(painter, area, QString::number(m_pairing.table), Qt::AlignRight);
}

void TableRow::toggleResult(Pairing::Result result) {
    emit resultChosen(m_pairing.table, m_pairing.result == result ? Pending : result);
}

} // namespace puntigato
