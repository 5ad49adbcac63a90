#pragma once

#include "play/referee/match.h"

#include <QObject>

namespace puntigato::net {

/// What the program is doing in a room, such as hosting it, joining it or playing in it; each role is a
/// subclass. A role owns its sockets, its timers and the room's game. Destroying it without calling `leave`
/// or `suspend` has the same effect as killing the program.
class RoomRole : public QObject {
    Q_OBJECT

public:
    /// Whether leaving closes the room for everybody.
    virtual bool isHost() const = 0;
    /// Whether the link to the room is up. Always true for a host.
    virtual bool isConnected() const = 0;
    /// One line about the room, in the current language.
    virtual QString summary() const = 0;
    /// A sentence that says why play cannot go on, such as a lost connection, in the current language. Empty
    /// while all is well.
    virtual QString holdUpMessage() const = 0;
    /// The question with which the user confirms leaving the room. Empty if leaving would interrupt nothing.
    virtual QString questionBeforeLeaving() const = 0;
    /// The position that is being voted on. Null while no vote is open.
    virtual const Match* positionBeingVotedOn() const { return nullptr; }

    // Leaves the room for good. The role must not be used afterwards.
    virtual void leave() = 0;
    /// Leaves because the window is closing. A room with a game under way can be reopened or rejoined later.
    /// The role must not be used afterwards.
    virtual void suspend() = 0;

signals:
    /// Emitted when anything about the room may have changed.
    void changed();
    /// Emitted when a vote has opened or closed.
    void pollChanged();
    /// Emitted when a pupil's results or a tournament has changed.
    void resultsChanged();
};

} // namespace puntigato::net
