#pragma once

#include "play/referee/cursor.h"

#include <QLabel>

namespace puntigato {

/// One player beside the board. Its label text, which is not drawn, says the same to a screen reader.
class ScoreCard : public QLabel {
    Q_OBJECT

public:
    /// With more seats, each card is one line.
    static constexpr int mostAtEase = 3;

    explicit ScoreCard(QWidget* parent = nullptr);

    void setPlayer(const Cursor& cursor, Seat seat, bool lit, bool withPattern);

    /// Empty for no clock. Returns whether it has just become short.
    bool setClock(const QString& face, bool isShort);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Content {
        QString badge;
        QString name;
        QStringList details;
        int score = 0;
        Rgb colour = 0;
        bool lit = false;
        std::optional<Seat> pattern;
        bool crowded = false;
        std::optional<Level> face; ///< Of a cat that has no card of its own.

        bool operator==(const Content&) const = default;
    };

    Content m_content;
    QString m_clock;
    bool m_isShortOfTime = false;
};

} // namespace puntigato
