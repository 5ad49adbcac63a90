#pragma once

#include "people/ladder/post_game.h"
#include "people/lobby/lobby.h"
#include "ui/game/dice_show.h"
#include "ui/page/board_page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class GamePage;
}
class ScoreCard;

/// The page where a game is played, with its banner, scores, moves and clocks. The page keeps no state of the
/// game itself, which is all in the `GameSession`.
class GamePage : public BoardPage {
    Q_OBJECT

public:
    /// The `game` session must outlive the page.
    GamePage(GamePtr game, OpenGames& games, Lobby& lobby, const Careers& careers,
             const QuickReview& quickReview, Preferences& preferences, const Actions& actions,
             QWidget* parent);
    ~GamePage() override;

    const Session* session() const override { return m_game.get(); }
    void lookAtLast() { viewCursor().lookAtLast(); }
    void replay();

protected:
    bool submitMove(const MoveOrRefusal& reading) override;
    bool submitTypedMove(const QString& text) override;
    BoardState boardState() const override;
    void refreshControls() override;
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void bindActions();
    void connectReferee();
    void connectControls();
    void setUpGame();
    void applyPreferences();
    bool canPause() const {
        return referee().setup().humanSeats().isEmpty() && !referee().position()->isOver();
    }
    void setPaused(bool paused);
    /// Adds a sentence to `m_pendingAnnouncements`. A moment later, screen readers are given one announcement
    /// with all the pending sentences and the text above the board.
    void announceSoon(const QString& sentence = {});

    void refreshAll();
    void showScores();
    void showBanner();
    void hideWhatDoesNotFitInSidePanel();
    void showClocks();
    /// A sentence for each player's remaining time, for screen readers. Empty in a game without clocks.
    QString spokenClocks() const;
    void showTurnTimer();

    std::unique_ptr<Ui::GamePage> m_ui;
    GamePtr m_game;
    OpenGames& m_games;
    Lobby& m_lobby;
    QList<ScoreCard*> m_scoreCards;
    PostGame m_postGame;
    DiceShow m_diceShow{this};
    /// Whether an earlier move of this game has been viewed. If so, the list of moves stays visible.
    bool m_hasLookedBack = false;
    std::optional<Referee::Pause> m_userPause; ///< Set while the user has paused a game between machines.
    /// The seat that ran out of time for its turn, so that the program made a move for it. The text above the
    /// board reports this until a person makes a move.
    std::optional<Seat> m_timedOutSeat;
    QStringList m_pendingAnnouncements;
    QTimer m_announcementTimer;
};

} // namespace puntigato
