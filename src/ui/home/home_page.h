#pragma once

#include "people/ladder/careers.h"
#include "people/lobby/lobby.h"
#include "ui/page/page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class HomePage;
}

/// The home page: the next step of the learning path, a card for each game, and a button to resume an
/// unfinished game.
class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(OpenGames& games, Careers& careers, Lobby& lobby, const Actions& actions, QWidget* parent);
    ~HomePage() override;

signals:
    /// The user chose to resume the unfinished game that is saved in this file.
    void fileChosen(const QString& path);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    /// Starts reading the saved games in the background. When that finishes, the page updates the person's
    /// stars and the button that resumes an unfinished game.
    void refresh();
    void showNextStep();
    void showUnfinishedGame();
    void resumeUnfinishedGame();

    std::unique_ptr<Ui::HomePage> m_ui;
    OpenGames& m_games;
    Careers& m_careers;
    UnfinishedGame& m_unfinishedGame;
};

} // namespace puntigato
