#pragma once

#include "model/players/setup.h"

#include <QDialog>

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
    explicit PlayersDialog(const Setup& setup, QWidget* parent = nullptr);
    ~PlayersDialog() override;

    void accept() override;

signals:
    void chosen(const puntigato::Setup& setup);

private:
    /// What the fields hold. An unknown colour has no id.
    Setup draft() const;
    SeatRow* makeRow(const Player& player);
    void seatRow(SeatRow* row);
    void addSeat();
    void removeSeat(SeatRow* row);
    void giveColour(SeatRow* row, const Colour& colour);
    void setUpBoardChoice(BoardSize board);
    void showBoardChoice();
    void review();
    void fitToRows();

    std::unique_ptr<Ui::PlayersDialog> m_ui;
    Game m_game;
    QList<SeatRow*> m_rows;
    QList<SeatRow*> m_removed; ///< They come back, as they were typed, when a seat is added.
    const SeatRow* m_lastEdited = nullptr;
};

} // namespace puntigato
