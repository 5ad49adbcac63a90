#pragma once

#include "model/players/setup.h"

#include <QFrame>

#include <memory>

namespace puntigato {

namespace Ui {
class GameCard;
}

/// One game on the home page.
class GameCard : public QFrame {
    Q_OBJECT

public:
    explicit GameCard(Game game, QWidget* parent = nullptr);
    ~GameCard() override;

    Game game() const { return m_game; }
    /// What one click would start, when that is not the game's defaults.
    void setSetup(const std::optional<Setup>& setup);

signals:
    void playRequested(puntigato::Game game);
    void optionsRequested(puntigato::Game game);

protected:
    void changeEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showTexts();

    std::unique_ptr<Ui::GameCard> m_ui;
    Game m_game;
    std::optional<Setup> m_setup;
};

} // namespace puntigato
