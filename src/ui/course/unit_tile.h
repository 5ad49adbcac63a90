#pragma once

#include "study/course/progress.h"
#include "ui/widgets/tile.h"

namespace puntigato {

/// A lesson or a set of puzzles on the path: its first position, its title and its stars.
class UnitTile : public Tile {
    Q_OBJECT
public:
    UnitTile(const Unit& unit, QWidget* parent);

    const Unit& unit() const { return m_unit; }
    void follow(const Progress& progress);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Unit& m_unit;
    int m_stars = 0;
    bool m_isNext = false;
};

} // namespace puntigato
