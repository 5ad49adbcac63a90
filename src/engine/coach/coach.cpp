#include "engine/coach/coach.h"

#include "engine/coach/dots_adviser.h"
#include "engine/coach/grid_adviser.h"

#include <stdexcept>

namespace puntigato::coach {
namespace {

/// Runs the work on a fraction of what is left, or on a spent budget if nothing is.
template <typename Work>
auto onShare(SearchLimits& limits, double fraction, Work work) {
    std::optional<decltype(work())> result;
    limits.within(limits.share(fraction), [&] { result = work(); });
    return result ? *result : work();
}

/// The seat's final margin, given the position's value to its mover.
int marginOf(Seat seat, const Position& position, int value) {
    return position.score(seat) - position.score(1 - seat) + (position.turn() == seat ? value : -value);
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
                   onShare(limits, 0.1, [&] { return adviser.slipOf(position, move, *better, limits); }),
                   hint};
}

/// One review, from the last position to the first.
class BackwardPass {
public:
    BackwardPass(const Adviser& adviser, const GameRecord& record,
                 std::function<void(const Review&)> progress)
        : m_adviser(adviser),
          m_plies(std::span(record.plies()).first(record.ply())),
          m_positions{record.positionAfter(0)},
          m_progress(std::move(progress)) {
        SearchLimits spent({0}, nullptr);
        for (const Ply& ply : m_plies) {
            m_review.comments.push_back(adviser.glance(*m_positions.back(), ply.move, spent));
            m_positions.push_back(m_positions.back()->after(ply.move));
        }
        m_review.outlooks.resize(m_positions.size());
        m_review.pending = record.table().seats == 2 ? record.ply() : 0;
        report();
    }

    const Review& review() const { return m_review; }

    /// Each position is harder than the one after it, so the first failure ends this.
    void prove(SearchLimits& limits) {
        std::optional<int> after =
            onShare(limits, 0.5, [&] { return m_adviser.value(*m_positions.back(), limits); });
        if (after)
            m_review.outlooks.back() = {marginOf(0, *m_positions.back(), *after), true};
        while (after && m_review.pending > 0) {
            const int ply = m_review.pending - 1;
            const Position& position = *m_positions[ply];
            const auto value = onShare(limits, 0.85, [&] { return m_adviser.value(position, limits); });
            const auto comment =
                value ? weigh(m_adviser, position, m_plies[ply].move, *value, *after, limits) : std::nullopt;
            if (!value || !comment)
                return;
            m_review.comments[ply] = *comment;
            finish({marginOf(0, position, *value), true});
            after = value;
        }
    }

    /// The positions nearest to the proofs get the most, since far from them searching tells nothing.
    void estimate(SearchLimits& limits, const std::atomic<bool>* stop) {
        const auto guessAt = [&](int ply) {
            const auto value =
                onShare(limits, 0.12, [&] { return m_adviser.estimate(*m_positions[ply], limits); });
            return value ? std::optional(Outlook{marginOf(0, *m_positions[ply], *value), false})
                         : std::nullopt;
        };
        if (!m_review.outlooks.back())
            m_review.outlooks.back() = guessAt(m_review.pending);
        while (m_review.pending > 0 && !(stop && *stop)) {
            const int ply = m_review.pending - 1;
            Comment& comment = m_review.comments[ply];
            comment = onShare(limits, 0.12,
                              [&] { return m_adviser.glance(*m_positions[ply], m_plies[ply].move, limits); });
            const auto outlook = comment.verdict == Verdict::Best ? m_review.outlooks[ply + 1] : guessAt(ply);
            finish(outlook.value_or(Outlook{0, false}));
        }
    }

private:
    void finish(Outlook outlook) {
        m_review.outlooks[--m_review.pending] = outlook;
        report();
    }

    void report() const {
        if (m_progress)
            m_progress(m_review);
    }

    const Adviser& m_adviser;
    std::span<const Ply> m_plies;
    std::vector<PositionPtr> m_positions;
    std::function<void(const Review&)> m_progress;
    Review m_review;
};

} // namespace

std::vector<int> Review::moments() const {
    constexpr std::size_t few = 3;
    const auto last = decisive();
    // A mistake counts before a suspicion, which might have been one; an inaccuracy surely was not.
    const auto weightOf = [&](int ply) {
        const Comment& comment = comments[ply];
        if (comment.verdict == Verdict::Mistake)
            return std::pair(ply == last ? 4 : 3, comment.loss().value_or(0));
        if (comment.verdict == Verdict::Inaccuracy || !comment.slip)
            return std::pair(0, comment.loss().value_or(0));
        const bool aboutControl = comment.slip->fault == Fault::LostControl;
        return std::pair(last ? 0 : 1,
                         aboutControl && !last ? ply : static_cast<int>(comment.slip->places.size()));
    };
    std::vector<int> plies;
    for (int ply = static_cast<int>(comments.size()) - 1; ply >= pending; --ply)
        if (comments[ply].slip)
            plies.push_back(ply);
    std::ranges::stable_sort(plies, std::greater(), weightOf);
    const auto mistakes =
        static_cast<std::size_t>(std::ranges::count(comments, Verdict::Mistake, &Comment::verdict));
    plies.resize(std::min(plies.size(), std::clamp(mistakes, few, mostMoments)));
    std::ranges::sort(plies);
    return plies;
}

std::optional<int> Review::decisive() const {
    for (int ply = static_cast<int>(comments.size()) - 1;
         ply >= 0 && comments[ply].verdict != Verdict::Unknown; --ply)
        if (comments[ply].verdict == Verdict::Mistake)
            return ply;
    return std::nullopt;
}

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
    return comment ? *comment : adviser.glance(position, move, limits);
}

// Each round gives every move that is not proved twice the nodes, so the easy ones never wait for the hard.
std::vector<RankedMove> Coach::rank(const Position& position, std::size_t lines, SearchLimits& limits) const {
    const Adviser& adviser = adviserFor(position);
    const Seat mover = position.turn();
    std::vector<RankedMove> ranking;
    for (const Move move : position.legalMoves())
        ranking.push_back({.move = move, .line = {move}});
    const auto appraise = [&](RankedMove& ranked, std::int64_t nodes) {
        const PositionPtr after = position.after(ranked.move);
        std::optional<int> value;
        limits.within(limits.after(nodes), [&] { value = adviser.value(*after, limits); });
        ranked.proved = value.has_value();
        if (!value)
            limits.within(limits.after(nodes / 2), [&] { value = adviser.estimate(*after, limits); });
        if (value)
            ranked.value = marginOf(mover, *after, *value) - marginOf(mover, position, 0);
    };
    limits.within(limits.share(0.9), [&] {
        for (std::int64_t nodes = 256;
             !limits.isSpent() && !std::ranges::all_of(ranking, &RankedMove::proved); nodes *= 2)
            for (RankedMove& ranked : ranking)
                if (!ranked.proved)
                    appraise(ranked, nodes);
    });
    std::ranges::stable_sort(ranking, std::greater(),
                             [](const RankedMove& ranked) { return std::pair(ranked.value, ranked.proved); });
    for (RankedMove& ranked : std::span(ranking).first(std::min(lines, ranking.size())))
        if (ranked.proved)
            std::ranges::copy(playOut(position.after(ranked.move), limits), std::back_inserter(ranked.line));
    return ranking;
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
    BackwardPass pass(adviserFor(*record.position()), record, progress);
    limits.within(limits.share(0.75), [&] { pass.prove(limits); });
    pass.estimate(limits, budget.stop);
    return pass.review();
}

const Adviser& Coach::adviserFor(const Position& position) const {
    for (const auto& adviser : m_advisers)
        if (adviser->knows(position))
            return *adviser;
    throw std::logic_error("No adviser knows this kind of board");
}

} // namespace puntigato::coach
