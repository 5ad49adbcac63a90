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
    /// Proves who wins in each position, and by what exact margin. With two threads, each takes one of those
    /// two jobs. With one thread, proving who wins gets more of the nodes. Either way, the winner is usually
    /// proved for earlier positions than the margin is.
    void prove(SearchLimits& limits);
    /// Finds the reasons for the verdicts that `prove` has given.
    void explain(SearchLimits& limits);
    /// Estimates the outlook of each position whose winner is not proved. It stops as soon as the budget is
    /// too small for an estimate.
    void estimate(SearchLimits& limits);
    /// Looks again, with a search, at each unproved move in which `addQuickComments` found a slip. A gift
    /// that looks needless may turn out to be a sacrifice.
    void recheckGifts(SearchLimits& limits);
    /// Checks the remaining unproved moves for a loss of control. `Review::unsearchedPlyCount` is 0
    /// afterwards, unless `stop` was set before the end.
    void finish(SearchLimits& limits, const std::atomic<bool>* stop);

private:
    const Position& positionAt(int ply) const { return *m_record.positionAfter(ply); }
    Move moveAt(int ply) const { return m_record.plies()[ply].move; }
    /// The mover's outlook after `ply` moves.
    Outlook moversOutlookAt(int ply) const { return m_review.outlooks[ply].seenBy(0, positionAt(ply)); }

    bool proveMargins(SearchLimits::Limit limit, SearchLimits& limits);
    bool proveResults(SearchLimits::Limit limit, SearchLimits& limits);
    bool recordMarginAndVerdict(int ply, std::optional<Margin> margin, SearchLimits& limits);
    void redoQuickCommentWithSearch(int ply, double budgetShare, SearchLimits& limits);
    void reportProgress() const;

    const Adviser& m_adviser;
    const GameRecord& m_record;
    std::mutex m_mutex; ///< Guards all the members below during `prove`.
    Review m_review;
    ProgressCallback m_onProgress;
    /// The plies whose moves have been given a verdict, but whose reasons `explain` has not yet found.
    std::set<int, std::greater<>> m_unexplainedPlies;
    std::set<int> m_pliesRedoneWithSearch;
};

} // namespace puntigato::coach
