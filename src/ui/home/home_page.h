#pragma once

#include "people/ladder/careers.h"
#include "people/lobby/lobby.h"
#include "ui/page/page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class HomePage;
}

/// The next step of the path, a card for each game, and the way back to a game that was left unfinished.
class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(OpenGames& games, Careers& careers, Lobby& lobby, const Actions& actions, QWidget* parent);
    ~HomePage() override;

signals:
    void fileChosen(const QString& path);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    /// Looks again for a game to continue, and for stars, off the GUI thread.
    void refresh();
    void showNextStep();
    void showUnfinished();
    void resume();

    std::unique_ptr<Ui::HomePage> m_ui;
    OpenGames& m_games;
    Careers& m_careers;
    UnfinishedGame& m_unfinished;
};

} // namespace puntigato
