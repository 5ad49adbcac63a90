#pragma once

#include "ui/course/unit_tile.h"

namespace puntigato {

/// Units in rows, joined by a dotted trail in the order in which they are taken.
class UnitPath : public QWidget {
    Q_OBJECT
public:
    explicit UnitPath(QWidget* parent);

    UnitTile* add(const Unit& unit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<UnitTile*> m_tiles;
};

} // namespace puntigato
