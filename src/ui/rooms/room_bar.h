#pragma once

#include "net/rooms.h"

#include <QFrame>

#include <memory>

namespace puntigato {

namespace Ui {
class RoomBar;
}

/// Over every page while the window is in a room: the state of the link, what is being asked, and the way
/// there.
class RoomBar : public QFrame {
    Q_OBJECT

public:
    /// Where its button leads.
    enum class Way { None, ToGame, ToRoom, ToPoll };

    RoomBar(net::Rooms& rooms, QWidget* parent);
    ~RoomBar() override;

    /// `mayAsk` is for a teacher with a position on show.
    void offer(Way way, bool mayAsk);

signals:
    void wayTaken(puntigato::RoomBar::Way way);
    void pollRequested();
    void leaveRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    /// While nothing is asked and all is well.
    QString state(const net::RoomRole& role) const;

    std::unique_ptr<Ui::RoomBar> m_ui;
    net::Rooms& m_rooms;
    Way m_way = Way::None;
    bool m_mayAsk = false;
    QString m_announced;
};

} // namespace puntigato
