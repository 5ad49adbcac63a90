#pragma once

#include "ui/board/board_scene.h"

#include <QImage>
#include <QWidget>

namespace puntigato {

/// Draws a still board as large as fits, in the middle of the area, with paper over all of it.
void paintPicture(QPainter& painter, const QRectF& area, const BoardScene& scene);
void paintPicture(QPainter& painter, const QRectF& area, const Setup& setup, const BoardState& state,
                  const Look& look);

/// A picture to export, which says under the board whose turn it is.
QImage imageOf(const Setup& setup, const PositionPtr& position, const Look& look);

/// For a position that leaves the program: "Turno de Ana (X)", or the verdict.
QString captionOf(const Setup& setup, const Position& position);

/// A few moves of a game, to show what it is.
class BoardPicture : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setGame(Game game, bool withNumbers);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Game m_game = Game::Classic;
    bool m_numbers = false;
};

} // namespace puntigato
