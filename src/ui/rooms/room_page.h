#pragma once

#include "net/roles/host_role.h"
#include "ui/page/page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class RoomPage;
}

/// Lists who is in a game room. The host also sees the room's code, and can lock the room or remove a member.
class RoomPage : public Page {
    Q_OBJECT

public:
    /// The role must outlive the page.
    RoomPage(net::PlayingRole& role, const Actions& actions, QWidget* parent);
    ~RoomPage() override;

    GuidePlace guidePlace() const override { return GuideSection::NetworkPlay; }

protected:
    void retranslate() override { refresh(); }
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    /// Does nothing while the page is hidden.
    void refresh();
    void showMembers();
    void enableRemoveButton();

    std::unique_ptr<Ui::RoomPage> m_ui;
    net::PlayingRole& m_role;
    net::Host* m_host = nullptr; ///< Null for a guest.
    /// For each row of the list, the number of the member that the host can remove. Empty for a row with
    /// nobody to remove, such as a free seat or the host.
    QList<std::optional<int>> m_removableMemberByRow;
};

} // namespace puntigato
