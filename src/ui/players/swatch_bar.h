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

    /// Selects the swatch of this colour, or none if no swatch has it. It does not emit `picked`.
    void setCurrent(std::optional<Rgb> colour);

signals:
    void picked(const puntigato::Colour& colour);

private:
    QButtonGroup m_buttonGroup;
};

/// Shows the chosen colour with the player's mark or initial, as they will look on the board.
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
