#pragma once

#include "net/rooms.h"

#include <QFrame>

#include <memory>

namespace puntigato {

namespace Ui {
class RoomBar;
}

/// The bar above the pages while the window is in a room. It shows the state of the connection, and any
/// player's request that is waiting for the others' consent. It has a button that leads to the room's page,
/// to its game or to its vote.
class RoomBar : public QFrame {
    Q_OBJECT

public:
    /// The page that the bar's navigation button opens. `None` hides the button.
    enum class Destination { None, ToGame, ToRoom, ToPoll };

    RoomBar(net::Rooms& rooms, QWidget* parent);
    ~RoomBar() override;

    /// Sets where the navigation button leads, and refreshes the bar. `mayStartPoll` shows the button that
    /// starts a vote. Pass true if the user is the teacher and the current page shows a position.
    void setButtons(Destination destination, bool mayStartPoll);

signals:
    void destinationChosen(puntigato::RoomBar::Destination destination);
    void pollRequested();
    void leaveRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    /// The bar's usual text. It is shown while no request is waiting for consent and nothing, such as a lost
    /// connection, is holding up play.
    QString statusText(const net::RoomRole& role) const;

    std::unique_ptr<Ui::RoomBar> m_ui;
    net::Rooms& m_rooms;
    Destination m_destination = Destination::None;
    bool m_mayStartPoll = false;
    /// The text that was last announced to screen readers. It describes a request for consent, or something
    /// that is holding up play.
    QString m_lastAnnouncedText;
};

} // namespace puntigato
