#pragma once

#include "net/roles/host_role.h"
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
    /// The role must outlive the page.
    RoomPage(net::PlayingRole& role, const Actions& actions, QWidget* parent);
    ~RoomPage() override;

protected:
    void retranslate() override;
    void showEvent(QShowEvent* /*event*/) override { retranslate(); }

private:
    void showMembers();
    void showRemoval();

    std::unique_ptr<Ui::RoomPage> m_ui;
    net::PlayingRole& m_role;
    net::Host* m_host = nullptr;           ///< Null for a guest.
    QList<std::optional<int>> m_removable; ///< The member of each row.
};

} // namespace puntigato
