#pragma once

#include "engine/coach/advice.h"
#include "play/referee/match.h"

#include <QPushButton>

namespace puntigato {

/// Leads to one move of a review: a slip, or a best move. It has the badge of whoever made it.
class MomentButton : public QPushButton {
    Q_OBJECT

public:
    explicit MomentButton(QWidget* parent);

    int ply() const { return m_ply; }
    void follow(const Match& match, int ply, const coach::Comment& comment);

private:
    int m_ply = 0;
};

} // namespace puntigato
