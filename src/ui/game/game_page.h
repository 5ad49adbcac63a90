#pragma once

#include "model/play/turn_timer.h"
#include "ui/game/dice_show.h"
#include "ui/preferences.h"
#include "ui/widgets/cover_watch.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class GamePage;
}
class BoardView;
class ScoreCard;

/// The game in play. It sends input to the referee and follows its signals, and keeps no game state.
class GamePage : public QWidget {
    Q_OBJECT

public:
    /// To be made as a game starts, before the referee tells of its position.
    GamePage(Referee& referee, Preferences& preferences, QWidget* parent = nullptr);
    ~GamePage() override;

    BoardView& board() const;
    void replay();
    void askForHint();
    void readScoreAloud();

signals:
    void homeRequested();
    void reviewRequested();
    void promotionRequested(const puntigato::Setup& setup);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Kept as what happened, and not as words, so that it follows the language.
    struct TimeRanOut {
        Seat seat;
    };
    using Alert = std::variant<Refusal, TimeRanOut>;

    void connectReferee();
    void connectControls();
    void setUpGame();
    void applyPreferences();
    bool submit(Move move);
    bool submitText(const QString& text);
    void raiseAlert(const Alert& alert);
    void dropAlert();
    void announceSoon(const QString& sentence = {});

    void showBoard();
    void showScores();
    void showBanner();
    void showButtons();
    void shareRoom();
    void showTime();
    QString alertText(const Alert& alert) const;

    std::unique_ptr<Ui::GamePage> m_ui;
    Referee& m_referee;
    const Preferences& m_preferences;
    QList<ScoreCard*> m_cards;
    DiceShow m_dice{this};
    TurnTimer m_turnTimer;
    std::optional<Alert> m_alert;
    QTimer m_alertTimer;
    QStringList m_toAnnounce;
    QTimer m_announcement;
    CoverWatch m_cover{*this};
};

} // namespace puntigato
