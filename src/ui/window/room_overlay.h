#pragma once

#include "ui/commands/room_commands.h"
#include "ui/rooms/room_bar.h"

#include <QDialog>
#include <QPointer>

class QBoxLayout;

namespace puntigato {

class Curtain;

/// Manages the widgets that a room adds around the pages: the bar above them, and the curtain that replaces
/// them while the teacher has paused the class. Each widget is made when it is first needed.
class RoomOverlay : public QObject {
    Q_OBJECT

public:
    /// `columnLayout` is the layout that holds `pages`. The bar and the curtain are added to it.
    RoomOverlay(net::Rooms& rooms, Router& router, RoomCommands& commands, const Preferences& preferences,
                QBoxLayout& columnLayout, QWidget& pages);

    bool isPaused() const;

signals:
    void pausedChanged(bool paused);

private:
    void updateBar();
    void updateCurtain();
    void hideDialogs();
    void showDialogsAgain();
    /// Where the bar's button should lead from the current page.
    RoomBar::Destination destinationToOffer(const net::RoomRole& role) const;
    void goTo(RoomBar::Destination destination);

    net::Rooms& m_rooms;
    Router& m_router;
    RoomCommands& m_commands;
    QBoxLayout& m_columnLayout;
    QWidget& m_pages;
    RoomBar* m_bar = nullptr;
    Curtain* m_curtain = nullptr;
    /// The dialogs that were open when the teacher paused the class. They are shown again when the pause
    /// ends.
    QList<QPointer<QDialog>> m_dialogsHiddenByPause;
};

} // namespace puntigato
