#pragma once

#include "net/host/host.h"

namespace puntigato::net {

/// Runs the votes of a class's room, in which each computer chooses a move of one position.
class PollHost : public QObject {
    Q_OBJECT

public:
    /// The host must outlive this object.
    explicit PollHost(Host& host) : m_host(host) {}

    /// The position that is being voted on. Null while no vote is open.
    const Match* position() const { return m_position ? &*m_position : nullptr; }
    /// The move that each computer has voted for, by `Member::number`.
    const QMap<int, Move>& votes() const { return m_votes; }
    /// How many computers have voted for each move.
    std::map<Move, int> votesByMove() const;
    /// How many computers are connected, or voted before they left.
    int voterCount() const;
    /// Opens a vote on the next move. If the room is paused, the pause lifts until the vote closes. Throws a
    /// Problem if the game is over.
    void open(const Match& match);
    void close();
    /// Closes the vote and lifts any pause, so that the pupils can play.
    void closeAndUnpause();
    /// Counts a computer's vote, if it is a legal move of the open vote. It replaces any earlier vote of that
    /// computer.
    void receiveVote(int member, const Vote& vote);

signals:
    void openedOrClosed();

private:
    Host& m_host;
    std::optional<Match> m_position;
    QMap<int, Move> m_votes;
    /// Whether the room is to be paused again when the vote closes.
    bool m_pausesOnClosing = false;
};

} // namespace puntigato::net
