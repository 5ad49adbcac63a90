#pragma once

#include "ui/widgets/fitted_button.h"

namespace puntigato {

/// A button of the position editor that chooses whose lines or marks are drawn. It shows a dot of that
/// player's colour, or a blank dot for the eraser.
class PenButton : public FittedButton {
    Q_OBJECT

public:
    explicit PenButton(QWidget* parent) : FittedButton(parent) {
        setObjectName("pen");
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setPen(const QString& name, std::optional<Rgb> colour) {
        m_name = name;
        m_colour = colour;
        setText(QString(name).replace('&', "&&"));
        update();
    }

protected:
    void paintContents(QPainter& painter, const QRectF& area) const override {
        const qreal radius = 0.42 * fontInfo().pixelSize();
        drawFittedText(painter, area.adjusted(2.8 * radius, 0, 0, 0), m_name);
        const Theme& theme = currentTheme();
        drawDisc(painter, {area.left() + radius, area.center().y()}, radius,
                 m_colour ? theme.pen(*m_colour) : PlayerPen{theme.card, theme.muted, {}});
    }

private:
    QString m_name;
    std::optional<Rgb> m_colour;
};

} // namespace puntigato
