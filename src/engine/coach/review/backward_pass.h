#pragma once

#include "engine/coach/core/adviser.h"
#include "engine/coach/review/review.h"

#include <mutex>
#include <set>

namespace puntigato::coach {

/// One review. Each of its steps goes from the last position towards the first, since each position is
/// harder than the one after it.
class BackwardPass {
public:
    using Progress = std::function<void(const Review&)>;

    /// The adviser and the record must outlive it.
    BackwardPass(const Adviser& adviser, const GameRecord& record, Review review, Progress progress);

    const Review& review() const { return m_review; }

    /// Says of every move what needs no search.
    void glance();
    /// Proves results on one thread and margins on another. A thread that is alone gives the results more
    /// nodes, so that they still run ahead.
    void prove(SearchLimits& limits);
    /// Finds the reasons for the verdicts that `prove` has given.
    void explain(SearchLimits& limits);
    /// Gives the positions before the proofs their estimates, until one is out of reach.
    void estimate(SearchLimits& limits);
    /// Looks into the unproved gifts that a glance has doubted, which may be sacrifices.
    void clearSacrifices(SearchLimits& limits);
    /// Looks at the other unproved moves for a loss of control. Only `stop` leaves some pending.
    void finish(SearchLimits& limits, const std::atomic<bool>* stop);

private:
    const Position& positionAt(int ply) const { return *m_record.positionAfter(ply); }
    Move moveAt(int ply) const { return m_record.plies()[ply].move; }
    /// That of the mover after so many plies.
    Outlook outlookAt(int ply) const { return m_review.outlooks[ply].seenBy(0, positionAt(ply)); }

    bool proveMargins(SearchLimits::Limit limit, SearchLimits& limits);
    bool proveResults(SearchLimits::Limit limit, SearchLimits& limits);
    bool noteMargin(int ply, std::optional<Margin> margin, SearchLimits& limits);
    void lookAgain(int ply, double share, SearchLimits& limits);
    void report() const;

    const Adviser& m_adviser;
    const GameRecord& m_record;
    std::mutex m_mutex; ///< Guards the rest, during `prove`.
    Review m_review;
    Progress m_progress;
    std::set<int, std::greater<>> m_unexplained;
    std::set<int> m_lookedAt;
};

} // namespace puntigato::coach
