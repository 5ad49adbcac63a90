#pragma once

#include "net/rooms.h"
#include "ui/page/page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class RoomPage;
}

/// Who is in a game room. Its host also sees the code, and may lock it or remove someone.
class RoomPage : public Page {
    Q_OBJECT

public:
    RoomPage(net::Rooms& rooms, const Actions& actions, QWidget* parent);
    ~RoomPage() override;

signals:
    void gameRequested();

protected:
    void retranslate() override;
    void showEvent(QShowEvent* /*event*/) override { retranslate(); }

private:
    void showMembers();
    void showRemoval();

    std::unique_ptr<Ui::RoomPage> m_ui;
    net::Rooms& m_rooms;
    QList<std::optional<int>> m_removable; ///< The member of each row.
};

} // namespace puntigato
