#include "net/host/poll_host.h"

#include "storage/formats/match_format.h"
#include "text/problem.h"

namespace puntigato::net {

std::map<Move, int> PollHost::votesByMove() const {
    std::map<Move, int> counts;
    for (const Move move : m_votes)
        ++counts[move];
    return counts;
}

int PollHost::voterCount() const {
    return static_cast<int>(std::ranges::count_if(m_host.room().members, [this](const Member& member) {
        return m_host.isConnected(member.number) || m_votes.contains(member.number);
    }));
}

// The position is encoded and decoded again, so that the host has it exactly as the guests will, and a vote
// means the same move to both.
void PollHost::open(const Match& match) {
    if (match.position().isOver())
        throw Problem(tr("Esa partida ya terminó: vuelve a una jugada anterior."));
    Match asked = anonymousCopy(match);
    asked.topic = match.topic;
    asked.header.id = MatchHeader::newId();
    m_position = decodeMatch(encodeMatch(asked));
    m_votes.clear();
    m_host.broadcast(Poll{m_position});
    m_pausesOnClosing = m_pausesOnClosing || m_host.isPaused();
    m_host.setPaused(false);
    emit openedOrClosed();
}

void PollHost::close() {
    m_position.reset();
    if (std::exchange(m_pausesOnClosing, false))
        m_host.setPaused(true);
    // Announce the end of the vote only after pausing. Otherwise the pupils would briefly see their own page
    // between the vote and the curtain.
    m_host.broadcast(Poll());
    emit openedOrClosed();
}

void PollHost::closeAndUnpause() {
    m_pausesOnClosing = false;
    m_host.setPaused(false);
    close();
}

void PollHost::receiveVote(int member, const Vote& vote) {
    if (!m_position || vote.poll != m_position->header.id)
        return;
    if (const auto move = legalMove(m_position->position(), vote.move))
        m_votes.insert(member, *move);
}

} // namespace puntigato::net
