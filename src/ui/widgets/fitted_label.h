#pragma once

#include "play/colours/colour_space.h"

#include <QLabel>

#include <optional>

namespace puntigato {

/// A label for one line of plain text, which shrinks to fit the label. A long text therefore never widens the
/// label or moves the widgets beside it. If `wordWrap` is on, a text that would become too small is wrapped
/// onto more lines instead.
class FittedLabel : public QLabel {
    Q_OBJECT

public:
    explicit FittedLabel(QWidget* parent = nullptr);

    /// Unlike `QLabel::setText`, this also repaints the padding, into which a letter such as "J" may reach.
    void setText(const QString& text);
    /// Shows a dot of this colour before the text, or no dot if the colour is empty.
    void setDotColour(std::optional<Rgb> colour);

    bool hasHeightForWidth() const override { return false; }
    int heightForWidth(int /*width*/) const override { return -1; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect textArea() const;
    QFont wrappedFont() const;
    /// The height of the text when it is wrapped, or 0 if it is drawn on one line.
    int wrappedHeight() const;

    std::optional<Rgb> m_dotColour;
};

} // namespace puntigato
