#pragma once

#include "play/players/setup.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class StartChoice;
}

/// The controls for choosing the starting position of a game of Puntito. They offer lines that are already
/// drawn or a shape for the board, and a handicap.
class StartChoice : public QWidget {
    Q_OBJECT

public:
    explicit StartChoice(QWidget* parent = nullptr);
    ~StartChoice() override;

    Start start() const;
    /// Shows this starting position in the controls. Call `setPlayers` first, so that the player who gets the
    /// handicap can be selected.
    void setStart(const Start& start);
    /// Lists the players who can be given the handicap.
    void setPlayers(const QList<Player>& players);
    /// A message that says why the chosen starting position is invalid on this board. Empty if it is valid.
    QString validationErrorOn(BoardSize board) const;

signals:
    void changed();

private:
    std::unique_ptr<Ui::StartChoice> m_ui;
};

} // namespace puntigato
