#pragma once

#include "play/colours/colour_space.h"

#include <QLabel>

#include <optional>

namespace puntigato {

/// One line of plain text that shrinks to fit, and so never pushes its neighbours about. With
/// `wordWrap`, a text that would become too small takes more lines instead.
class FittedLabel : public QLabel {
    Q_OBJECT

public:
    explicit FittedLabel(QWidget* parent = nullptr);

    /// Unlike QLabel's, it repaints the padding too, where a letter such as "J" may hang.
    void setText(const QString& text);
    /// A dot of a player's colour before the text.
    void setDot(std::optional<Rgb> colour);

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
    /// 0 when one line will do.
    int wrappedHeight() const;

    std::optional<Rgb> m_dot;
};

} // namespace puntigato
