#pragma once

#include "play/players/setup.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class StartChoice;
}

/// What is on the board before the first move: a layout or a shape, and a handicap.
class StartChoice : public QWidget {
    Q_OBJECT

public:
    explicit StartChoice(QWidget* parent = nullptr);
    ~StartChoice() override;

    Start start() const;
    /// After `offer`.
    void setStart(const Start& start);
    /// Whom the handicap can favour.
    void offer(const QList<Player>& players);
    /// Why the choice will not do on that board; empty if it will.
    QString faultOn(BoardSize board) const;

signals:
    void changed();

private:
    std::unique_ptr<Ui::StartChoice> m_ui;
};

} // namespace puntigato
