#include "engine/coach/coach.h"

#include "engine/coach/contrast.h"
#include "engine/coach/dots_adviser.h"
#include "engine/coach/grid_adviser.h"

#include <stdexcept>

namespace puntigato::coach {
namespace {

/// Runs the work on a fraction of what is left, or on a spent budget if nothing is.
template <typename Work>
auto onShare(SearchLimits& limits, double fraction, Work work) {
    if constexpr (std::is_void_v<decltype(work())>) {
        if (!limits.within(limits.share(fraction), work))
            work();
    } else {
        std::optional<decltype(work())> result;
        limits.within(limits.share(fraction), [&] { result = work(); });
        return result ? *result : work();
    }
}

/// The seat's final margin, given the position's value to its mover.
int marginOf(Seat seat, const Position& position, int value) {
    return position.lead(seat) + (position.turn() == seat ? value : -value);
}

/// For a move whose position is proved before it and after it. Empty if no better one is found in time.
std::optional<Comment> weigh(const Adviser& adviser, const Position& position, Move move, int value,
                             int valueAfter, SearchLimits& limits) {
    const Stakes stakes{marginOf(position.turn(), position, value),
                        marginOf(position.turn(), *position.after(move), valueAfter)};
    const auto reasonFor = [&](Move best) {
        return onShare(limits, 0.1, [&] { return adviser.reasonFor(position, best, limits); });
    };
    if (stakes.after == stakes.before)
        return Comment{Verdict::Best, reasonFor(move), stakes};
    const auto better = adviser.bestMove(position, value, limits);
    if (!better)
        return std::nullopt;
    const Hint hint{*better, reasonFor(*better), Footing::Proof, value};
    const bool keepsResult = (stakes.before <=> 0) == (stakes.after <=> 0);
    return Comment{keepsResult ? Verdict::Inaccuracy : Verdict::Mistake, hint.reason, stakes,
                   onShare(limits, 0.6,
                           [&] {
                               return adviser.slipOf(position, move, *better, stakes.before - stakes.after,
                                                     limits);
                           }),
                   hint};
}

/// One review, from the last position to the first.
class BackwardPass {
public:
    BackwardPass(const Adviser& adviser, const GameRecord& record, Review review,
                 std::function<void(const Review&)> progress)
        : m_adviser(adviser),
          m_record(record),
          m_progress(std::move(progress)),
          m_review(std::move(review)) {}

    const Review& review() const { return m_review; }

    /// What needs no search.
    void glance() {
        SearchLimits spent({0}, nullptr);
        for (int ply = 0; ply < m_record.ply(); ++ply)
            m_review.comments.push_back(m_adviser.glance(positionAt(ply), moveAt(ply), spent));
        m_review.outlooks.resize(m_review.comments.size() + 1);
        m_review.pending = m_record.table().seats == 2 ? m_record.ply() : 0;
        report();
    }

    /// Each position is harder than the one after it, so the first failure ends this.
    void prove(SearchLimits& limits) {
        int ply = m_review.unproved();
        std::optional<int> after =
            onShare(limits, 0.5, [&] { return m_adviser.value(positionAt(ply), limits); });
        if (after)
            m_review.outlooks[ply] = {marginOf(0, positionAt(ply), *after), true};
        while (after && --ply >= 0) {
            const Position& position = positionAt(ply);
            const auto value = onShare(limits, 0.85, [&] { return m_adviser.value(position, limits); });
            const auto comment =
                value ? weigh(m_adviser, position, moveAt(ply), *value, *after, limits) : std::nullopt;
            if (!value || !comment)
                return;
            m_review.comments[ply] = *comment;
            finish(ply, {marginOf(0, position, *value), true});
            after = value;
        }
    }

    /// The gifts that a glance has doubted are looked into before the time goes on estimates.
    void clearSacrifices(SearchLimits& limits) {
        for (const Comment& comment : m_review.comments)
            m_wasDoubted.push_back(comment.slip.has_value());
        limits.within(limits.share(0.6), [&] {
            for (int ply = m_review.pending - 1; ply >= 0; --ply)
                if (m_wasDoubted[ply])
                    lookAgain(ply, 0.5, limits);
        });
    }

    /// The positions nearest to the proofs get the most, since far from them searching tells nothing.
    void estimate(const Estimator& estimator, SearchLimits& limits, const std::atomic<bool>* stop) {
        const auto guessAt = [&](int ply) {
            const Position& position = positionAt(ply);
            const Estimate found = onShare(limits, 0.12, [&] { return estimator(position, limits); });
            return Outlook{marginOf(0, position, found.value), false, found.chanceOf(0, position)};
        };
        if (!m_review.outlooks.back() && m_record.table().seats == 2)
            m_review.outlooks.back() = guessAt(m_review.pending);
        while (m_review.pending > 0 && !(stop && *stop)) {
            const int ply = m_review.pending - 1;
            if (!m_wasDoubted[ply])
                lookAgain(ply, 0.12, limits);
            const bool changesNothing = m_review.comments[ply].verdict == Verdict::Best;
            const std::optional<Outlook> next = m_review.outlooks[ply + 1];
            finish(ply, changesNothing && next ? *next : guessAt(ply));
        }
    }

private:
    const Position& positionAt(int ply) const { return *m_record.positionAfter(ply); }
    Move moveAt(int ply) const { return m_record.plies()[ply].move; }

    void lookAgain(int ply, double share, SearchLimits& limits) {
        m_review.comments[ply] =
            onShare(limits, share, [&] { return m_adviser.glance(positionAt(ply), moveAt(ply), limits); });
    }

    void finish(int ply, Outlook outlook) {
        m_review.outlooks[ply] = outlook;
        m_review.pending = std::min(m_review.pending, ply);
        report();
    }

    void report() const {
        if (m_progress)
            m_progress(m_review);
    }

    const Adviser& m_adviser;
    const GameRecord& m_record;
    std::function<void(const Review&)> m_progress;
    Review m_review;
    std::vector<bool> m_wasDoubted;
};

} // namespace

Coach::Coach() {
    m_advisers.push_back(makeGridAdviser());
    m_advisers.push_back(std::make_unique<DotsAdviser>());
}

Coach::~Coach() = default;

Hint Coach::hint(const Position& position, const Budget& budget) const {
    SearchLimits limits(budget);
    return adviserFor(position).hint(position, limits);
}

Comment Coach::judge(const Position& position, Move move, const Budget& budget) const {
    const Adviser& adviser = adviserFor(position);
    SearchLimits limits(budget);
    std::optional<Comment> comment;
    limits.within(limits.share(0.75), [&] {
        if (const auto value = adviser.value(position, limits))
            if (const auto after = adviser.value(*position.after(move), limits))
                comment = weigh(adviser, position, move, *value, *after, limits);
    });
    if (comment && !comment->slip)
        comment->reason.contrast = adviser.meritOf(position, move, limits);
    return comment ? *comment : adviser.glance(position, move, limits);
}

ContrastPtr Coach::contrast(const Position& position, Move move, Move better, const Budget& budget) const {
    SearchLimits limits(budget);
    if (auto proved = onShare(limits, 0.8,
                              [&] { return adviserFor(position).contrast(position, move, better, limits); }))
        return proved;
    const auto endingAfter = [&](Move first) {
        Ending ending{onShare(limits, 0.5, [&] { return playOut(position.after(first), limits); })};
        ending.line.insert(ending.line.begin(), first);
        return ending;
    };
    return std::make_shared<Contrast>(Contrast{endingAfter(move), endingAfter(better)});
}

std::optional<Count> Coach::count(const Position& position, const Budget& budget) const {
    SearchLimits limits(budget);
    return adviserFor(position).count(position, limits);
}

Ranking Coach::rank(const Position& position, const RankingOrder& order, SearchLimits& limits) const {
    return rankMoves(adviserFor(position), position, order, limits);
}

std::vector<Move> Coach::playOut(PositionPtr position, const Budget& budget) const {
    SearchLimits limits(budget);
    return playOut(std::move(position), limits);
}

std::vector<Move> Coach::playOut(PositionPtr position, SearchLimits& limits) const {
    const Adviser& adviser = adviserFor(*position);
    std::vector<Move> line;
    for (; !position->isOver(); position = position->after(line.back())) {
        const auto value = adviser.value(*position, limits);
        auto move = value ? adviser.bestMove(*position, *value, limits) : std::nullopt;
        if (!move) {
            move = adviser.hint(*position, limits).move;
            if (position->after(*move)->turn() != position->turn())
                break;
        }
        line.push_back(*move);
    }
    return line;
}

Review Coach::review(const GameRecord& record, const Budget& budget,
                     const std::function<void(const Review&)>& progress) const {
    SearchLimits limits(budget);
    const Adviser& adviser = adviserFor(*record.position());
    BackwardPass pass(adviser, record, {}, progress);
    pass.glance();
    limits.within(limits.share(0.75), [&] { pass.prove(limits); });
    pass.clearSacrifices(limits);
    pass.estimate(adviser.estimator(), limits, budget.stop);
    return pass.review();
}

Review Coach::deepen(const GameRecord& record, Review review, const Budget& budget,
                     const std::function<void(const Review&)>& progress) const {
    SearchLimits limits(budget);
    BackwardPass pass(adviserFor(*record.position()), record, std::move(review), progress);
    pass.prove(limits);
    return pass.review();
}

const Adviser& Coach::adviserFor(const Position& position) const {
    for (const auto& adviser : m_advisers)
        if (adviser->knows(position))
            return *adviser;
    throw std::logic_error("No adviser knows this kind of board");
}

} // namespace puntigato::coach
