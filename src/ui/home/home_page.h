#pragma once

#include "model/history/game_entry.h"
#include "model/storage/autosaver.h"
#include "model/worker.h"
#include "ui/page/page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class HomePage;
}
class GameCard;

/// A card for each game, and the way back to a game that was left unfinished.
class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(const Referee& referee, Autosaver& autosaver, const Actions& actions, QWidget* parent);
    ~HomePage() override;

    void setSetup(Game game, const std::optional<Setup>& setup);
    /// Looks again for a game to continue, off the GUI thread.
    void refresh();

signals:
    void playRequested(puntigato::Game game);
    void optionsRequested(puntigato::Game game);
    /// The path is empty for the game that the referee still has.
    void continueRequested(const QString& path);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    void offer(const std::optional<GameEntry>& entry);

    std::unique_ptr<Ui::HomePage> m_ui;
    const Referee& m_referee;
    Autosaver& m_autosaver;
    QList<GameCard*> m_cards;
    std::optional<GameEntry> m_offer;
    Worker m_worker;
};

} // namespace puntigato
