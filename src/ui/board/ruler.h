#pragma once

#include <QWidget>

namespace puntigato {

class BoardView;

/// The coordinates along one edge of a zoomed board, which stay in sight while the board is panned.
class Ruler : public QWidget {
public:
    Ruler(BoardView& view, Qt::Orientation orientation);

    int thickness() const;
    /// Moves the ruler into the margin beside the view's viewport.
    void placeBesideViewport();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BoardView& m_view;
    Qt::Orientation m_orientation;
};

} // namespace puntigato
