#pragma once

#include "ui/board/board_scene.h"

#include <QImage>
#include <QWidget>

namespace puntigato {

/// What a page has on show, for when it leaves the program.
struct Exhibit {
    Match match; ///< It stands at that position.
    std::vector<Move> lastTurn{};
    Marks marks{};
};

/// Draws a still board as large as fits, in the middle of the area, with paper over all of it.
void paintPicture(QPainter& painter, const QRectF& area, const BoardScene& scene);
void paintPicture(QPainter& painter, const QRectF& area, const Setup& setup, const BoardState& state,
                  const Look& look);

/// A picture to export, with any title and question over the board, and under it whose turn it is.
QImage imageOf(const Exhibit& exhibit, const Look& look);

/// For a position that leaves the program: "Turno de Ana (X)", or the verdict.
QString captionOf(const Setup& setup, const Position& position);

/// A still board in a frame.
class BoardPicture : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// A few moves of the game, to show what it is.
    void setGame(Game game);
    /// Without one it is blank.
    void setMatch(std::optional<Match> match, std::vector<Move> lastTurn = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Game> m_sample;
    std::optional<Match> m_match;
    std::vector<Move> m_lastTurn;
};

} // namespace puntigato
