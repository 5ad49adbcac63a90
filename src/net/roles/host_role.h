#pragma once

#include "net/host/host.h"
#include "net/roles/playing_role.h"
#include "people/roster/people.h"

namespace puntigato::net {

/// The program's role while it hosts a game room. Its own players take part through a `Guest` in the same
/// process.
class HostRole final : public PlayingRole {
    Q_OBJECT

public:
    /// The host must be listening.
    HostRole(std::unique_ptr<Host> host, OpenGames& games, const People& people);

    Host& host() const { return *m_host; }

    bool isHost() const override { return true; }
    QString summary() const override;
    QString holdUpMessage() const override;
    QString questionBeforeLeaving() const override;
    void leave() override { m_host->close(Host::Closing::ForGood); }
    void suspend() override;

private:
    std::unique_ptr<Host> m_host;
};

} // namespace puntigato::net
