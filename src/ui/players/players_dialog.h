#pragma once

#include "people/roster/roster.h"
#include "play/referee/match.h"

#include <QDialog>
#include <QHash>

#include <memory>

namespace puntigato {

namespace Ui {
class PlayersDialog;
}
class SeatRow;

/// Who plays, in what colour, and on what board. It can be accepted only while nothing is wrong.
class PlayersDialog : public QDialog {
    Q_OBJECT

public:
    /// The roster's names are offered.
    PlayersDialog(const Setup& setup, Roster roster, QWidget* parent);
    ~PlayersDialog() override;

    /// While the board, the number of seats, the start and the clock stay as they are, accepting it then
    /// changes the players of this game, and starts no other.
    void applyTo(const Match& game);
    /// For a game from a position: the board and the number of seats cannot change.
    void fixTable(Seat mover);
    void accept() override;

signals:
    void newGameChosen(const puntigato::Setup& setup);
    void playersChosen(const puntigato::Setup& setup);

private:
    /// What the fields hold. An unknown colour has no id.
    Setup draft() const;
    bool keepsGame() const;
    void finish(void (PlayersDialog::*signal)(const Setup&));
    SeatRow* makeRow(const Player& player);
    void seatRow(SeatRow* row);
    void addSeat();
    void removeSeat(SeatRow* row);
    void giveColour(SeatRow* row, const Colour& colour);
    void makeMachinesGiveWay(const SeatRow* row);
    Colour freeColour() const;
    void setUpBoardChoice(BoardSize board);
    /// The start, the handicap and the clock.
    void showMoreOptions(bool shown);
    void setUpClockChoice(std::optional<TimeControl> clock);
    /// Returns whether it will do.
    bool showBoardChoice();
    void review();
    void fitToRows();

    std::unique_ptr<Ui::PlayersDialog> m_ui;
    Game m_game;
    Roster m_roster;
    QList<SeatRow*> m_rows;
    QList<SeatRow*> m_removed; ///< They come back, as they were typed, when a seat is added.
    const SeatRow* m_lastEdited = nullptr;
    /// The colours that machines gave up. They go back if, say, "azul" was only the start of "azul claro".
    QHash<SeatRow*, Colour> m_yielded;
    std::optional<Match> m_inPlay;
    QList<std::optional<TimeControl>> m_clocks; ///< On offer.
    std::optional<Seat> m_fixedMover;           ///< Of a game from a position.
};

} // namespace puntigato
