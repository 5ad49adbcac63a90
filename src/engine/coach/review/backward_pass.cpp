#include "engine/coach/review/backward_pass.h"

#include "engine/coach/core/tuning.h"
#include "engine/coach/review/weighing.h"
#include "engine/core/parallel.h"

namespace puntigato::coach {

BackwardPass::BackwardPass(const Adviser& adviser, const GameRecord& record, Review review,
                           ProgressCallback onProgress)
    : m_adviser(adviser),
      m_record(record),
      m_review(std::move(review)),
      m_onProgress(std::move(onProgress)) {}

void BackwardPass::addQuickComments() {
    SearchLimits spent({0}, nullptr);
    for (int ply = 0; ply < m_record.ply(); ++ply)
        m_review.comments.push_back(m_adviser.quickComment(positionAt(ply), moveAt(ply), spent));
    m_review.outlooks.resize(m_review.comments.size() + 1);
    m_review.unsearchedPlyCount = m_record.table().seats == 2 ? m_record.ply() : 0;
    reportProgress();
}

void BackwardPass::prove(SearchLimits& limits) {
    using namespace tuning::review;
    if (m_record.table().seats != 2)
        return;
    // A budget in nodes is meant to give repeatable results, so it uses only one thread.
    const int threads = limits.hasNodeLimit() || std::thread::hardware_concurrency() < 2 ? 1 : 2;
    std::atomic<int> begun = 0;
    runInParallel(limits, threads, [&](SearchLimits& own) {
        const bool isSecond = begun++ > 0;
        bool hasAllResults = isSecond;
        for (std::int64_t nodes = nodesForFirstMarginProof; !own.isSpent();
             nodes = std::min(2 * nodes, tuning::ranking::maxNodesPerTry)) {
            if ((hasAllResults || begun == 1) && proveMargins(own.afterMoreNodes(nodes), own))
                return;
            hasAllResults =
                hasAllResults || proveResults(own.afterMoreNodes(nodes * resultToMarginNodeRatio), own);
        }
    });
}

void BackwardPass::explain(SearchLimits& limits) {
    for (const int ply : std::exchange(m_unexplainedPlies, {})) {
        MoveComment& comment = m_review.comments[ply];
        comment = withFullReasons(m_adviser, positionAt(ply), moveAt(ply), comment, limits);
    }
    reportProgress();
}

void BackwardPass::estimate(SearchLimits& limits) {
    for (int ply = m_record.ply(); ply >= 0; --ply) {
        if (m_review.outlooks[ply].margin)
            continue;
        std::optional<Outlook> found;
        limits.runWithin({}, [&] { found = m_adviser.estimateOutlook(positionAt(ply), limits); });
        if (!found)
            return;
        m_review.outlooks[ply] = found->seenBy(0, positionAt(ply));
        reportProgress();
    }
}

void BackwardPass::recheckGifts(SearchLimits& limits) {
    for (int ply = m_record.ply() - 1; ply >= 0; --ply)
        if (m_review.comments[ply].slip)
            redoQuickCommentWithSearch(ply, 0.5, limits);
}

void BackwardPass::finish(SearchLimits& limits, const std::atomic<bool>* stop) {
    for (int ply = m_record.ply() - 1; ply >= 0 && m_record.table().seats == 2 && !(stop && *stop); --ply) {
        redoQuickCommentWithSearch(ply, 0.12, limits);
        if (ply < m_review.unsearchedPlyCount) {
            m_review.unsearchedPlyCount = ply;
            reportProgress();
        }
    }
}

/// Proves exact margins from the last position backwards. Returns whether all of them are proved.
bool BackwardPass::proveMargins(SearchLimits::Limit limit, SearchLimits& limits) {
    const auto isDone = [this](int ply) {
        const std::scoped_lock lock(m_mutex);
        // Checking the margin is not enough. A drawn position gets its exact margin, 0, as soon as the draw
        // is proved. How much the move played there loses may still be unknown.
        return m_review.outlooks[ply].isExact() && (ply == m_record.ply() || m_review.comments[ply].loss());
    };
    for (int ply = m_record.ply(); ply >= 0; --ply) {
        const auto search = [&] { return m_adviser.margin(positionAt(ply), limits); };
        if (!isDone(ply) && !recordMarginAndVerdict(ply, limits.answerWithin(limit, search), limits))
            return false;
    }
    return true;
}

/// Proves who wins, from the last position backwards. Returns whether that is proved for every position.
bool BackwardPass::proveResults(SearchLimits::Limit limit, SearchLimits& limits) {
    const auto firstSeatsMargin = [this](int ply) {
        const std::scoped_lock lock(m_mutex);
        return m_review.outlooks[std::min(ply, m_record.ply())].margin;
    };
    for (int ply = m_record.ply(); ply >= 0; --ply) {
        const auto search = [&] {
            // Guess that the result is the same as after the next move, since most moves do not change it.
            const Position& position = positionAt(ply);
            const auto next = firstSeatsMargin(ply + 1);
            return m_adviser.provedResult(position, next ? next->seenBy(0, position).sign : 0, limits);
        };
        if (!firstSeatsMargin(ply) &&
            !recordMarginAndVerdict(ply, limits.answerWithin(limit, search), limits))
            return false;
    }
    return true;
}

/// Records the mover's margin in the position after `ply` moves, and gives a verdict to the move that was
/// played there. Returns false, and records nothing, if `margin` is empty. It does the same if the move is
/// not a best move and the budget runs out before a better one is found.
bool BackwardPass::recordMarginAndVerdict(int ply, std::optional<Margin> margin, SearchLimits& limits) {
    if (!margin)
        return false;
    const std::scoped_lock lock(m_mutex);
    // `margin` says only who wins. If the other thread has recorded a margin here in the meantime, keep that
    // one, since it may be exact.
    if (!margin->exact && m_review.outlooks[ply].margin)
        return true;
    const Position& position = positionAt(ply);
    if (const auto after = ply < m_record.ply() ? moversOutlookAt(ply + 1).margin : std::nullopt) {
        const auto comment =
            commentWithVerdict(m_adviser, position, moveAt(ply), m_review.comments[ply],
                               marginChangeOf(position, moveAt(ply), *margin, *after), limits);
        if (!comment)
            return false;
        m_review.comments[ply] = *comment;
        m_review.unsearchedPlyCount = std::min(m_review.unsearchedPlyCount, ply);
        m_unexplainedPlies.insert(ply);
    }
    m_review.outlooks[ply].margin = margin->seenBy(0, position);
    reportProgress();
    return true;
}

/// If the verdict on the move at `ply` is not proved, this comments on the move again. The first comment was
/// made with no search, but this one may spend the fraction `budgetShare` of the remaining budget. Each ply
/// is redone only once.
void BackwardPass::redoQuickCommentWithSearch(int ply, double budgetShare, SearchLimits& limits) {
    MoveComment& comment = m_review.comments[ply];
    if (comment.isProved() || !m_pliesRedoneWithSearch.insert(ply).second)
        return;
    const auto marginChange = comment.marginChange;
    comment = limits.answerWithin(limits.shareOfRemaining(budgetShare), [&] {
        return m_adviser.quickComment(positionAt(ply), moveAt(ply), limits);
    });
    comment.marginChange = marginChange;
}

void BackwardPass::reportProgress() const {
    if (m_onProgress)
        m_onProgress(m_review);
}

} // namespace puntigato::coach
