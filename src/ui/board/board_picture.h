#pragma once

#include "ui/board/board_scene.h"

#include <QImage>
#include <QWidget>

namespace puntigato {

/// A snapshot of the board that a page is showing, to be copied, printed, exported or put to a vote.
struct Exhibit {
    Match match;                  ///< The current position of this match is the one that the page shows.
    std::vector<Move> lastTurn{}; ///< The moves to highlight.
    BoardMarks marks{};
};

/// Draws a non-interactive board as large as fits, centred in the area. The paper background fills the whole
/// area.
void paintBoardPicture(QPainter& painter, const QRectF& area, const BoardScene& scene);
void paintBoardPicture(QPainter& painter, const QRectF& area, const Setup& setup, const BoardState& state,
                       const BoardStyle& boardStyle);

/// Returns an image to export. The match's title and question, if any, go above the board, and the caption
/// and scores go below it.
QImage imageOf(const Exhibit& exhibit, const BoardStyle& boardStyle);

/// The caption of an exported or printed position. It says whose turn it is, as in "Turno de Ana (X)", or
/// gives the result if the game is over.
QString captionOf(const Setup& setup, const Position& position);

/// A widget that shows a non-interactive board inside a rounded frame.
class BoardPicture : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Shows a fixed sample position that illustrates the game.
    void setSampleGame(Game game);
    /// Shows the match's current position, with `lastTurn` highlighted. With no match, the frame is empty.
    void setMatch(std::optional<Match> match, std::vector<Move> lastTurn = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Game> m_sampleGame;
    std::optional<Match> m_match;
    std::vector<Move> m_lastTurn;
};

} // namespace puntigato
