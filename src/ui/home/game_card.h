#pragma once

#include "play/players/setup.h"

#include <QFrame>

#include <memory>

namespace puntigato {

namespace Ui {
class GameCard;
}

/// The card for one game on the home page, with a picture and the buttons to play it.
class GameCard : public QFrame {
    Q_OBJECT

public:
    explicit GameCard(Game game, QWidget* parent = nullptr);
    ~GameCard() override;

    /// The card's buttons, in tab order.
    QWidgetList controls() const;

signals:
    void playRequested();
    /// The user pressed "Entre amigos", to choose the players before the game starts.
    void choosePlayersRequested();

protected:
    void changeEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showTexts();

    std::unique_ptr<Ui::GameCard> m_ui;
    Game m_game;
};

} // namespace puntigato
