#pragma once

#include "people/ladder/reaction.h"
#include "play/referee/cursor.h"

#include <QLabel>

namespace puntigato {

/// The cat that a person plays against, with its face and what it says. With nothing to remark on, it says
/// how it plays.
class RivalCard : public QLabel {
    Q_OBJECT
public:
    explicit RivalCard(QWidget* parent = nullptr);

    /// Returns a remark that is new.
    QString follow(const Cursor& cursor);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Level m_cat = Level::Beginner;
    Reaction m_reaction;
};

} // namespace puntigato
