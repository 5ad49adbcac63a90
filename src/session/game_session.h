#pragma once

#include "play/referee/game_clock.h"
#include "play/referee/turn_timer.h"
#include "session/session.h"
#include "storage/games/autosaver.h"

namespace puntigato {

/// One open game and its rematches, on this computer or in a room. It owns the referee, the autosaver and the
/// clocks. The game is paused until a page calls `Referee::setVisibleToUser`.
class GameSession final : public Session {
    Q_OBJECT

public:
    GameSession(SavedGames& saved, Random random)
        : m_referee(std::move(random)), m_autosaver(m_referee, saved) {
        m_referee.setVisibleToUser(false);
        connect(&m_referee, &Referee::gameClosed, this, &Session::closed);
    }

    bool isOpen() const override { return m_referee.hasGame(); }
    const Match& match() const override { return m_referee.match(); }
    const GameFile& file() const override { return m_autosaver.file(); }
    GameToSave copy() const override { return file().snapshotOf(match()); }
    bool isInRoom() const { return m_referee.remoteReferee() != nullptr; }

    Referee& referee() { return m_referee; }
    Autosaver& autosaver() { return m_autosaver; }
    const GameClock& clock() const { return m_clock; }
    TurnTimer& turnTimer() { return m_turnTimer; }

private:
    Referee m_referee;
    Autosaver m_autosaver;
    GameClock m_clock{m_referee, nullptr};
    TurnTimer m_turnTimer{m_referee, nullptr};
};

using GamePtr = std::shared_ptr<GameSession>;

} // namespace puntigato
