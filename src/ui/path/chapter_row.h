#pragma once

#include "ui/path/step_drawing.h"
#include "ui/widgets/tile.h"

#include <QFrame>

class QLabel;

namespace puntigato {

/// A button for one step of the path.
class StepTile : public Tile {
    Q_OBJECT
public:
    StepTile(const Step& step, QWidget* parent);

    const Step& step() const { return *m_status.step; }
    void updateFrom(const Knowledge& knowledge);
    QSize sizeHint() const override { return {0, qRound(fontInfo().pixelSize() * 7.2)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    StepStatus m_status;
};

/// A chapter's title above the buttons of its steps. The person's current chapter is highlighted.
class ChapterRow : public QFrame {
    Q_OBJECT
public:
    ChapterRow(const Chapter& chapter, QWidget* parent);

    const Chapter& chapter() const { return m_chapter; }
    const QList<StepTile*>& tiles() const { return m_tiles; }
    void updateFrom(const Knowledge& knowledge);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Chapter& m_chapter;
    QLabel* m_title;
    QList<StepTile*> m_tiles;
};

} // namespace puntigato
