#pragma once

#include "people/ladder/career.h"

#include <QLabel>

namespace puntigato {

/// Shows the stars earned in a duel, which is one person's game against a cat, with a line of praise or
/// advice.
class RewardCard : public QLabel {
    Q_OBJECT
public:
    explicit RewardCard(QWidget* parent = nullptr);

    void setDuel(const Duel& duel, bool isFirstWin);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_starsEarned = 0;
};

} // namespace puntigato
