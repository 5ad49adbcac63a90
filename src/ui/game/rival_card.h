#pragma once

#include "people/ladder/reaction.h"
#include "play/referee/cursor.h"

#include <QLabel>

namespace puntigato {

/// Shows the cat that a person plays against, with a speech bubble. The bubble holds the cat's remark on the
/// game or, when there is no remark, a description of how the cat plays.
class RivalCard : public QLabel {
    Q_OBJECT
public:
    explicit RivalCard(QWidget* parent = nullptr);

    /// Updates the card for the position on show. Returns the cat's remark if it is new, and otherwise an
    /// empty string.
    QString updateFrom(const Cursor& cursor);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Level m_cat = Level::Beginner;
    Reaction m_reaction;
};

} // namespace puntigato
