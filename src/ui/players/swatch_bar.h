#pragma once

#include "play/colours/colour.h"

#include <QButtonGroup>
#include <QWidget>

namespace puntigato {

/// A row of colours to pick from. It is one tab stop, and the arrow keys move along it.
class SwatchBar : public QWidget {
    Q_OBJECT

public:
    explicit SwatchBar(QWidget* parent = nullptr);

    /// Rings the swatch of this value, if there is one.
    void setCurrent(std::optional<Rgb> colour);

signals:
    void picked(const puntigato::Colour& colour);

private:
    QButtonGroup m_group;
};

/// The chosen colour, with the player's mark, as the board will show them.
class ColourPreview : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Without a colour it shows a question mark.
    void setContent(std::optional<Rgb> colour, const QString& badge);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Rgb> m_colour;
    QString m_badge;
};

} // namespace puntigato
