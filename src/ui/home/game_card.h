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
    explicit GameCard(Setup setup, QWidget* parent = nullptr);
    ~GameCard() override;

    Game game() const { return m_setup.game; }
    /// In the order of the Tab key.
    QWidgetList controls() const;
    /// What one click would start.
    void setSetup(const Setup& setup);

signals:
    void playRequested();
    void pairRequested();
    void optionsRequested();

protected:
    void changeEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showTexts();

    std::unique_ptr<Ui::GameCard> m_ui;
    Setup m_setup;
};

} // namespace puntigato
