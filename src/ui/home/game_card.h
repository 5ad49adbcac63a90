#pragma once

#include "play/players/setup.h"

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

    /// In the order of the Tab key.
    QWidgetList controls() const;

signals:
    void playRequested();
    void friendsRequested();

protected:
    void changeEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showTexts();

    std::unique_ptr<Ui::GameCard> m_ui;
    Game m_game;
};

} // namespace puntigato
