#pragma once

#include "play/referee/cursor.h"

#include <QLabel>

namespace puntigato {

/// Shows one player's name, score and clock beside the board. The card paints itself, and its label text only
/// gives the same information to screen readers.
class ScoreCard : public QLabel {
    Q_OBJECT

public:
    /// In a game with more seats than this, each card shrinks to one line.
    static constexpr int mostSeatsAtFullSize = 3;

    explicit ScoreCard(QWidget* parent = nullptr);

    /// `isHighlighted` marks the player to move, or the winner. `withPattern` adds a sample of their line
    /// pattern.
    void setPlayer(const Cursor& cursor, Seat seat, bool isHighlighted, bool withPattern);

    /// An empty `timeText` hides the clock. Returns whether `isShortOfTime` has just changed from false to
    /// true.
    bool setClock(const QString& timeText, bool isShortOfTime);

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
        bool isHighlighted = false;
        std::optional<Seat> pattern; ///< The seat whose line pattern is shown, if any.
        bool isCompact = false;
        std::optional<Level> cat; ///< The machine player's cat, unless a RivalCard already shows it.

        bool operator==(const Content&) const = default;
    };

    Content m_content;
    QString m_clockText;
    bool m_isShortOfTime = false;
};

} // namespace puntigato
