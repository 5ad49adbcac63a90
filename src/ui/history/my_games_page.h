#pragma once

#include "people/history/history.h"
#include "people/roster/people.h"
#include "storage/settings/settings.h"
#include "ui/page/page.h"
#include "ui/widgets/double_click_guard.h"

#include <memory>

namespace puntigato {

namespace Ui {
class MyGamesPage;
}

/// The "Mis partidas" page, which lists the saved games and each player's results in them. It reads the games
/// again each time it is shown.
class MyGamesPage : public Page {
    Q_OBJECT

public:
    MyGamesPage(SavedGames& saved, People& people, Settings& settings, const Actions& actions,
                QWidget* parent);
    ~MyGamesPage() override;

    GuidePlace guidePlace() const override { return GuideSection::YourGames; }

signals:
    void fileChosen(const QString& path);
    void replayChosen(const QString& path);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Null when nothing is selected.
    const GameEntry* selectedEntry() const;
    GameFilter filter() const;
    void reload();
    /// Emits `signal` with the path of the selected game. A game must be selected.
    void emitForSelected(void (MyGamesPage::*signal)(const QString&));
    void removeSelected();
    void restoreRemovedGame();
    void selectRow(int row);
    void refreshControls();
    void showStandings();

    std::unique_ptr<Ui::MyGamesPage> m_ui;
    People& m_people;
    const Settings& m_settings;
    History m_history;
    bool m_hasBeenShownBefore = false;
    /// The path of the game last opened, which is selected again on returning to the page.
    QString m_lastOpenedPath;
    DoubleClickGuard m_doubleClickGuard;
};

} // namespace puntigato
