#pragma once

#include "model/colours/colour_space.h"

#include <QLabel>

#include <optional>

namespace puntigato {

/// One line of plain text that shrinks to fit, and so never pushes its neighbours about.
class FittedLabel : public QLabel {
    Q_OBJECT

public:
    explicit FittedLabel(QWidget* parent = nullptr);

    /// A dot of a player's colour before the text.
    void setDot(std::optional<Rgb> colour);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Rgb> m_dot;
};

} // namespace puntigato
