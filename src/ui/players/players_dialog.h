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

/// The dialog for choosing the players, their colours and the board. It can be accepted only while every
/// field is valid.
class PlayersDialog : public QDialog {
    Q_OBJECT

public:
    /// The names in the roster are offered as completions.
    PlayersDialog(const Setup& setup, Roster roster, QWidget* parent);
    ~PlayersDialog() override;

    /// Makes the dialog edit a game in progress. Accepting the dialog then emits `playersChosen`. If the user
    /// has changed the board, the number of seats, the starting position or the clock, a new game is needed,
    /// and accepting emits `newGameChosen` instead.
    void setGameInProgress(const Match& game);
    /// Sets the dialog up for a game that starts from a given position, so the board and the number of seats
    /// cannot change. `mover` is the seat that moves first.
    void setFixedPosition(Seat mover);
    void accept() override;

signals:
    void newGameChosen(const puntigato::Setup& setup);
    /// The game in progress is to continue with these players.
    void playersChosen(const puntigato::Setup& setup);

private:
    /// The setup that the fields describe now. A colour that is not recognised has an empty id.
    Setup setupFromFields() const;
    /// Whether accepting would continue the game in progress, and not start another.
    bool continuesCurrentGame() const;
    /// Closes the dialog, and emits `signal` with the chosen setup. Does nothing if a field is invalid.
    void closeAndEmit(void (PlayersDialog::*signal)(const Setup&));
    SeatRow* makeRow(const Player& player);
    void appendRow(SeatRow* row);
    void addSeat();
    void removeSeat(SeatRow* row);
    void assignOrSwapColour(SeatRow* row, const Colour& colour);
    void takeColourFromMachines(const SeatRow* row);
    Colour firstUnusedColour() const;
    void setUpBoardChoice(BoardSize board);
    /// Shows or hides the controls for the starting position, the handicap and the clock.
    void showMoreOptions(bool shown);
    void setUpClockChoice(std::optional<TimeControl> clock);
    /// Updates the board's summary or error message. Returns whether the chosen board is valid.
    bool validateBoardChoice();
    /// Checks every field, and updates the messages and buttons.
    void validate();
    void fitHeightToRows();

    std::unique_ptr<Ui::PlayersDialog> m_ui;
    Game m_game;
    Roster m_roster;
    QList<SeatRow*> m_rows;
    /// The rows of the seats that the user has removed. Adding a seat brings back the last of these rows,
    /// with the name and the colour that were typed in it.
    QList<SeatRow*> m_removedRows;
    const SeatRow* m_lastEditedRow = nullptr;
    /// The original colour of each machine player that changed colour because the user typed that colour for
    /// another seat. The machine gets its colour back once the colour is free again. For example, the user
    /// may have typed "azul" only on the way to typing "azul claro".
    QHash<SeatRow*, Colour> m_givenUpColours;
    std::optional<Match> m_gameInProgress; ///< Empty if the dialog sets up a new game.
    /// The time control of each item in the clock's combo box.
    QList<std::optional<TimeControl>> m_clockChoices;
    /// The first player to move, in a game that starts from a given position.
    std::optional<Seat> m_moverInFixedPosition;
};

} // namespace puntigato
