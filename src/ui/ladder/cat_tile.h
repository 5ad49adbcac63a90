#pragma once

#include "people/ladder/career.h"
#include "ui/widgets/tile.h"

namespace puntigato {

/// A cat to challenge, under the stars that were won from it.
class CatTile : public Tile {
    Q_OBJECT
public:
    CatTile(Game game, Level cat, QWidget* parent);

    void follow(const Career& career);

    QSize sizeHint() const override { return {0, qRound(fontInfo().pixelSize() * 6.8)}; }
    QSize minimumSizeHint() const override { return {0, fontInfo().pixelSize() * 5}; }

signals:
    void challenged(puntigato::Game game, puntigato::Level rival);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Game m_game;
    Level m_cat;
    int m_stars = 0;
    bool m_isNext = false;
};

} // namespace puntigato
