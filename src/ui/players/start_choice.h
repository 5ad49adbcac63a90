#pragma once

#include "play/players/setup.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class StartChoice;
}

/// The controls for what is on the board before the first move: some lines or a shape, and a handicap.
class StartChoice : public QWidget {
    Q_OBJECT

public:
    explicit StartChoice(QWidget* parent = nullptr);
    ~StartChoice() override;

    Start start() const;
    /// Call `setPlayers` first.
    void setStart(const Start& start);
    /// Lists the players who can be given the handicap.
    void setPlayers(const QList<Player>& players);
    /// A message that says why the chosen start is invalid on this board, or an empty string if it is valid.
    QString validationErrorOn(BoardSize board) const;

signals:
    void changed();

private:
    std::unique_ptr<Ui::StartChoice> m_ui;
};

} // namespace puntigato
