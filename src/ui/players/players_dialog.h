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

    /// Makes the dialog edit a game in progress. Accepting then emits `playersChosen`, unless the board, the
    /// number of seats, the start or the clock was changed, which needs a new game.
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
    /// Closes the dialog and emits that signal with the chosen setup, unless a field is invalid.
    void closeAndEmit(void (PlayersDialog::*signal)(const Setup&));
    SeatRow* makeRow(const Player& player);
    void appendRow(SeatRow* row);
    void addSeat();
    void removeSeat(SeatRow* row);
    void assignOrSwapColour(SeatRow* row, const Colour& colour);
    void takeColourFromMachines(const SeatRow* row);
    Colour freeColour() const;
    void setUpBoardChoice(BoardSize board);
    /// Shows or hides the choices of start, handicap and clock.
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
    /// Removed rows are kept, so that adding a seat brings one back as it was typed.
    QList<SeatRow*> m_removedRows;
    const SeatRow* m_lastEditedRow = nullptr;
    /// The colours that machine players gave up to another seat. A machine gets its colour back if, say,
    /// "azul" was only the start of "azul claro".
    QHash<SeatRow*, Colour> m_givenUpColours;
    std::optional<Match> m_gameInProgress; ///< Empty if the dialog sets up a new game.
    /// The time control of each item in the clock's combo box.
    QList<std::optional<TimeControl>> m_clockChoices;
    /// The first player to move, in a game that starts from a given position.
    std::optional<Seat> m_fixedMover;
};

} // namespace puntigato
