#pragma once

#include "play/referee/match.h"

#include <QObject>

namespace puntigato::net {

/// What a window is in its room. A role owns all that it needs there: sockets, timers and the room's game. To
/// destroy it without `leave` or `suspend` is the same as to be killed.
class RoomRole : public QObject {
    Q_OBJECT

public:
    /// Whether leaving closes the room for everybody.
    virtual bool isHost() const = 0;
    /// A host always is.
    virtual bool isConnected() const = 0;
    /// One line about the room, in the current language.
    virtual QString summary() const = 0;
    /// What holds the room up, in the current language; empty while all is well.
    virtual QString trouble() const = 0;
    /// What to ask before leaving; empty if nothing would be interrupted.
    virtual QString questionBeforeLeaving() const = 0;
    /// Null while no vote is open.
    virtual const Match* poll() const { return nullptr; }

    // Nothing may be asked of the role after either of these.
    /// For good.
    virtual void leave() = 0;
    /// For a window that closes. A room with a game under way can be opened, or entered, again.
    virtual void suspend() = 0;

signals:
    /// Anything about the room.
    void changed();
    /// A vote has opened or closed.
    void pollChanged();
    /// A pupil's record, or a tournament.
    void resultsChanged();
};

} // namespace puntigato::net
