#pragma once

#include "play/referee/cursor.h"

#include <QLabel>

namespace puntigato {

/// Shows one player's name, score and clock beside the board. `paintEvent` draws all of this. The text of the
/// QLabel is never drawn, and only gives the same information to screen readers.
class ScoreCard : public QLabel {
    Q_OBJECT

public:
    /// In a game with more seats than this, each card shrinks to one line.
    static constexpr int maxSeatsForFullSizeCards = 3;

    explicit ScoreCard(QWidget* parent = nullptr);

    /// `isHighlighted` should be true for the player to move, or for the winner. If `withPattern` is true,
    /// the card also shows a sample of the pattern in which this player's lines are drawn.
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
        std::optional<Seat> patternSeat; ///< The seat whose line pattern is shown, if any.
        bool isCompact = false;
        /// The cat to draw for a machine player. Empty for a person, and when a `RivalCard` already shows the
        /// cat.
        std::optional<Level> cat;

        bool operator==(const Content&) const = default;
    };

    Content m_content;
    QString m_clockText;
    bool m_isShortOfTime = false;
};

} // namespace puntigato
