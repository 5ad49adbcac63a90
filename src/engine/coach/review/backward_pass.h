#pragma once

#include "engine/coach/core/adviser.h"
#include "engine/coach/review/review.h"

#include <mutex>
#include <set>

namespace puntigato::coach {

/// The steps of one review. Each step goes from the last position towards the first, since each position is
/// harder to prove than the one after it. A *ply* is one move, and is identified by its index in the record.
class BackwardPass {
public:
    /// Called with the review so far, each time that more of it is known.
    using ProgressCallback = std::function<void(const Review&)>;

    /// The adviser and the record must outlive the pass.
    BackwardPass(const Adviser& adviser, const GameRecord& record, Review review,
                 ProgressCallback onProgress);

    const Review& review() const { return m_review; }

    /// Gives every move a first comment, which needs no search.
    void addQuickComments();
    /// Proves each position's result and exact margin. With two threads, one proves results while the other
    /// proves margins. With one thread, results get more nodes than margins, so that results are still proved
    /// further back in the game.
    void prove(SearchLimits& limits);
    /// Finds the reasons for the verdicts that `prove` has given.
    void explain(SearchLimits& limits);
    /// Estimates the positions that are not proved, and stops at the first for which the budget runs out.
    void estimate(SearchLimits& limits);
    /// Searches each unproved move whose quick comment has a slip, since a gift that looks needless may turn
    /// out to be a sacrifice.
    void recheckGifts(SearchLimits& limits);
    /// Checks the remaining unproved moves for a loss of control. `Review::unsearchedPlies` is 0 afterwards,
    /// unless `stop` was set before the end.
    void finish(SearchLimits& limits, const std::atomic<bool>* stop);

private:
    const Position& positionAt(int ply) const { return *m_record.positionAfter(ply); }
    Move moveAt(int ply) const { return m_record.plies()[ply].move; }
    /// The mover's outlook after `ply` moves.
    Outlook outlookAt(int ply) const { return m_review.outlooks[ply].seenBy(0, positionAt(ply)); }

    bool proveMargins(SearchLimits::Limit limit, SearchLimits& limits);
    bool proveResults(SearchLimits::Limit limit, SearchLimits& limits);
    bool recordMarginAndVerdict(int ply, std::optional<Margin> margin, SearchLimits& limits);
    void redoQuickCommentWithSearch(int ply, double share, SearchLimits& limits);
    void reportProgress() const;

    const Adviser& m_adviser;
    const GameRecord& m_record;
    std::mutex m_mutex; ///< Guards all the members below during `prove`.
    Review m_review;
    ProgressCallback m_onProgress;
    /// The plies that have a new verdict, and await `explain`.
    std::set<int, std::greater<>> m_unexplainedPlies;
    std::set<int> m_pliesRedoneWithSearch;
};

} // namespace puntigato::coach
