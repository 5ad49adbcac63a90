#include "ui/players/swatch_bar.h"

#include "ui/theme/drawing.h"

#include <QHBoxLayout>
#include <QRadioButton>

namespace puntigato {
namespace {

class Swatch : public QRadioButton {
public:
    Swatch(const Colour& colour, QWidget* parent) : QRadioButton(parent), m_colour(colour.rgb) {
        setObjectName(colour.id);
        setAccessibleName(colour.name());
        setToolTip(colour.name());
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return {32, 32}; }
    QSize minimumSizeHint() const override { return {20, 20}; }

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        const QPointF centre = QRectF(rect()).center();
        const qreal radius = std::min(width(), height()) / 2.0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked() || hasFocus()) {
            painter.setPen(
                QPen(hasFocus() ? theme.accent : theme.ink, 2, isChecked() ? Qt::SolidLine : Qt::DotLine));
            painter.drawEllipse(centre, radius - 1, radius - 1);
        }
        drawDisc(painter, centre, radius - (isChecked() || hasFocus() ? 4 : 2.5), theme.pen(m_colour));
    }

private:
    Rgb m_colour;
};

} // namespace

SwatchBar::SwatchBar(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const Colour& colour : swatches()) {
        auto* swatch = new Swatch(colour, this);
        row->addWidget(swatch);
        m_buttonGroup.addButton(swatch, row->count() - 1);
    }
    // This uses `idToggled` and not `idClicked`, because a screen reader toggles a button without clicking
    // it.
    connect(&m_buttonGroup, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked)
            emit picked(swatches()[index]);
    });
}

void SwatchBar::setCurrent(std::optional<Rgb> colour) {
    const QSignalBlocker notPicked(m_buttonGroup);
    // An exclusive `QButtonGroup` does not let its checked button be unchecked, which is needed when no
    // swatch has the colour.
    m_buttonGroup.setExclusive(false);
    for (int index = 0; index < swatches().size(); ++index) {
        m_buttonGroup.button(index)->setAutoExclusive(false);
        m_buttonGroup.button(index)->setChecked(swatches()[index].rgb == colour);
    }
    m_buttonGroup.setExclusive(true);
    for (QAbstractButton* swatch : m_buttonGroup.buttons())
        swatch->setFocusPolicy(swatch == (m_buttonGroup.checkedButton() ? m_buttonGroup.checkedButton()
                                                                        : m_buttonGroup.button(0))
                                   ? Qt::StrongFocus
                                   : Qt::ClickFocus);
}

void ColourPreview::setContent(std::optional<Rgb> colour, const QString& badge) {
    m_colour = colour;
    m_badge = badge;
    update();
}

void ColourPreview::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawDisc(painter, QRectF(rect()).center(), std::min(width(), height()) / 2.0 - 1,
             m_colour ? theme.pen(*m_colour) : PlayerPen{theme.card, theme.muted, theme.muted},
             m_colour ? m_badge : "?");
}

} // namespace puntigato
