#pragma once

#include "ui/commands/room_commands.h"
#include "ui/rooms/room_bar.h"

#include <QDialog>
#include <QPointer>

class QBoxLayout;

namespace puntigato {

class Curtain;

/// What a room puts around the pages: the bar above them, and the curtain in their place while the teacher
/// has paused the class. Each is made when it is first needed.
class RoomOverlay : public QObject {
    Q_OBJECT

public:
    /// The pages stand in that column.
    RoomOverlay(net::Rooms& rooms, Router& router, RoomCommands& commands, const Preferences& preferences,
                QBoxLayout& column, QWidget& pages);

    bool isPaused() const;

signals:
    void pausedChanged(bool paused);

private:
    void showBar();
    void showCurtain();
    void hideDialogs();
    void showDialogsAgain();
    RoomBar::Way wayOnOffer(const net::RoomRole& role) const;
    void take(RoomBar::Way way);

    net::Rooms& m_rooms;
    Router& m_router;
    RoomCommands& m_commands;
    QBoxLayout& m_column;
    QWidget& m_pages;
    RoomBar* m_bar = nullptr;
    Curtain* m_curtain = nullptr;
    QList<QPointer<QDialog>> m_pausedDialogs; ///< Hidden until the pause ends.
};

} // namespace puntigato
