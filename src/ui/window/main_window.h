#pragma once

#include "model/storage/keeper.h"
#include "ui/preferences.h"
#include "ui/window/file_commands.h"

#include <QMainWindow>
#include <QMap>

#include <memory>

namespace puntigato {

namespace Ui {
class MainWindow;
}
class GamePage;
class HomePage;
class Magnifier;

/// The menus, and the way between the home page, the game and the dialogs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// All three must outlive the window.
    MainWindow(Referee& referee, Keeper& keeper, Settings& settings, Pace usualPace = Pace::natural());
    ~MainWindow() override;

    /// Starts a game without remembering its set-up.
    void play(const Setup& setup);
    /// What the game's card starts from now on, in place of the remembered set-up.
    void propose(const Setup& setup);
    bool open(const QString& path) { return m_files.open(path); }

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct SavingFault {
        WriteFault fault;
        QString path;
    };

    void connectHome();
    void connectGameMenus();
    void connectViewMenus();
    void showTexts();
    void showActions();
    void applyPreferences();

    bool isPlaying() const;
    std::optional<Setup> knownSetup(Game game) const;
    void playCard(Game game);
    void playAndRemember(const Setup& setup);
    void showHome();
    void showGame();
    void askForPlayers(const Setup& setup);
    void openHistory();
    void openSheets();
    void openHelp(std::optional<Game> rules);

    std::unique_ptr<Ui::MainWindow> m_ui;
    Referee& m_referee;
    Keeper& m_keeper;
    Settings& m_settings;
    Preferences m_preferences;
    FileCommands m_files;
    std::unique_ptr<Magnifier> m_magnifier;
    HomePage* m_home = nullptr;
    GamePage* m_game = nullptr;
    QMap<Game, Setup> m_proposed;
    std::optional<SavingFault> m_savingFault;
};

} // namespace puntigato
