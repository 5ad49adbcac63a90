#include "engine/coach/ranking/ranking.h"

#include "engine/coach/core/tuning.h"
#include "engine/coach/ranking/best_first.h"
#include "engine/core/parallel.h"

#include <map>
#include <mutex>
#include <utility>

namespace puntigato::coach {
namespace {

using namespace tuning::ranking;

/// The moves that lead to the same game, which are searched as one.
struct Group {
    std::vector<Move> moves;
    Outlook outlook{}; ///< The mover's.
    bool isAppraised = false;
    std::int64_t nodes = firstNodes; ///< For its next try.
    int searchers = 0;

    /// The group with the least of this is tried next.
    auto urgency() const {
        const double chance = outlook.chance().value_or(0.5);
        const int patienceForResult = chance < 0.5 ? hopefulPerUnlikely : 1;
        const int patience = outlook.margin ? resultPerMargin : patienceForResult;
        return std::tuple(outlook.isExact(), searchers, nodes * patience, -chance);
    }
};

/// Tries each group with ever more nodes, so that the easy never wait for the hard: first for an estimate,
/// then for its result, and last for its margin. The position itself is searched beside them with a share of
/// its own, so that the best move is proved long before the rest.
class Ranker {
public:
    Ranker(const Adviser& adviser, const Position& position, const RankingOrder& order)
        : m_adviser(adviser),
          m_position(position),
          m_order(order),
          m_outlook(order.known.isBestProved() ? order.known.outlook : Outlook()) {
        for (std::vector<Move>& moves : adviser.alike(position))
            m_groups.push_back({std::move(moves)});
        for (const RankedMove& known : order.known.moves) {
            groupOf(known.move).outlook = known.outlook;
            groupOf(known.move).isAppraised = known.outlook.estimate.has_value();
        }
        if (!order.known.moves.empty())
            m_favourite = order.known.moves.front().move;
    }

    /// For each thread. It ends when all is proved, or the budget is spent.
    void work(SearchLimits& limits) {
        std::unique_lock lock(m_mutex);
        while (!limits.isSpent() && openGroups() > 0) {
            Group& next = *std::ranges::min_element(m_groups, {}, &Group::urgency);
            if (next.nodes > firstNodes && !m_isRootBusy &&
                m_rootNodes < next.nodes * openGroups() / movesPerRoot)
                searchRoot(lock, limits);
            else
                search(next, lock, limits);
            if (m_order.progress)
                m_order.progress(ranking());
        }
    }

    Ranking finish(SearchLimits& limits) {
        std::unique_lock lock(m_mutex);
        explain(lock, limits);
        return ranking();
    }

private:
    struct Line {
        std::vector<Move> moves;
        bool isProved = false;
        bool isWhole = false;
    };

    /// Runs the search without the lock.
    template <typename Search>
    static void unlocked(std::unique_lock<std::mutex>& lock, SearchLimits& limits, SearchLimits::Limit limit,
                         Search search) {
        lock.unlock();
        limits.within(limit, search);
        lock.lock();
    }

    Group& groupOf(Move move) {
        return *std::ranges::find_if(
            m_groups, [&](const Group& group) { return std::ranges::count(group.moves, move) > 0; });
    }

    std::ptrdiff_t openGroups() const {
        return std::ranges::count_if(m_groups, [](const Group& group) { return !group.outlook.isExact(); });
    }

    void search(Group& group, std::unique_lock<std::mutex>& lock, SearchLimits& limits) {
        const std::int64_t nodes = std::exchange(group.nodes, std::min(group.nodes * growth, mostNodes));
        ++group.searchers;
        // The first try is for a proof, which near the end costs less than an estimate.
        if (nodes > firstNodes && !group.isAppraised)
            appraise(group, nodes, lock, limits);
        if (nodes == firstNodes || group.isAppraised)
            prove(group, nodes, lock, limits);
        --group.searchers;
    }

    void appraise(Group& group, std::int64_t nodes, std::unique_lock<std::mutex>& lock,
                  SearchLimits& limits) {
        const PositionPtr after = m_position.after(group.moves.front());
        std::optional<Outlook> found;
        unlocked(lock, limits, limits.after(nodes), [&] { found = m_adviser.appraise(*after, limits); });
        if (!found)
            return;
        const Outlook own = found->seenBy(m_position.turn(), *after);
        group.outlook = {group.outlook.margin, own.estimate, own.hasControl};
        group.isAppraised = true;
    }

    void prove(Group& group, std::int64_t nodes, std::unique_lock<std::mutex>& lock, SearchLimits& limits) {
        const PositionPtr after = m_position.after(group.moves.front());
        const Outlook known = group.outlook.seenBy(m_position.turn(), *after);
        std::optional<Margin> margin = known.margin;
        unlocked(lock, limits, limits.after(nodes), [&] {
            if (!margin)
                margin = m_adviser.result(*after, known.chance() < 0.5 ? -1 : 1, limits);
            if (const auto exact = margin ? m_adviser.margin(*after, limits) : std::nullopt)
                margin = exact;
        });
        if (margin && !group.outlook.isExact())
            group.outlook.margin = margin->seenBy(m_position.turn(), *after);
    }

    void searchRoot(std::unique_lock<std::mutex>& lock, SearchLimits& limits) {
        m_isRootBusy = true;
        m_rootNodes *= growth;
        if (!m_outlook.isExact())
            chooseFavourite(lock, limits);
        if (!m_outlook.isExact() && !m_isRootAppraised)
            appraiseRoot(lock, limits);
        if (m_order.progress)
            explain(lock, limits, m_rootNodes / proofPerLines);
        m_isRootBusy = false;
    }

    void chooseFavourite(std::unique_lock<std::mutex>& lock, SearchLimits& limits) {
        std::optional<Analysis> found;
        unlocked(lock, limits, limits.after(m_rootNodes),
                 [&] { found = m_adviser.choose(m_position, limits); });
        if (!found || (!found->exact && limits.isSpent()))
            return;
        m_favourite = found->move;
        if (!found->exact || !found->margin)
            return;
        m_outlook.margin = Margin::exactly(m_position.moversLead() + *found->margin);
        groupOf(found->move).outlook.margin = m_outlook.margin;
        for (Group& group : m_groups)
            if (!group.outlook.margin && m_outlook.margin->sign < 0)
                group.outlook.margin = Margin::ofSign(-1);
    }

    /// The search of the position has left what it knows of control in the tables, so this takes little.
    void appraiseRoot(std::unique_lock<std::mutex>& lock, SearchLimits& limits) {
        std::optional<Outlook> found;
        unlocked(lock, limits, limits.after(m_rootNodes / proofPerLines),
                 [&] { found = m_adviser.appraise(m_position, limits); });
        if (!found)
            return;
        m_outlook = *found;
        m_isRootAppraised = true;
        for (Group& group : m_groups)
            if (found->hasControl && !group.isAppraised)
                appraise(group, firstNodes, lock, limits);
    }

    /// Finds the lines of the first moves, and the reason for the very first.
    void explain(std::unique_lock<std::mutex>& lock, SearchLimits& limits,
                 std::int64_t nodes = SearchLimits::endless) {
        const Ranking now = ranking();
        const auto count = std::min(m_order.lines, now.moves.size());
        for (std::size_t place = 0; place < count; ++place) {
            const RankedMove& ranked = now.moves[place];
            if (m_lines[ranked.move].isWhole)
                continue;
            std::optional<Line> line;
            SearchLimits::Limit limit = limits.share(1.0 / static_cast<double>(count + 1 - place));
            limit.nodes = std::min(limit.nodes, limits.after(nodes).nodes);
            unlocked(lock, limits, limit, [&] { line = lineOf(ranked, limits); });
            if (line)
                m_lines[ranked.move] = *line;
        }
        if (count == 0)
            return;
        std::optional<Reason> reason;
        const Move first = now.moves.front().move;
        unlocked(lock, limits, limits.after(std::min(nodes, nodesForTheReason)), [&] {
            reason = m_adviser.reasonFor(m_position, first, limits);
            if (now.isBestProved())
                reason->contrast = m_adviser.meritOf(m_position, first, limits);
        });
        if (reason)
            m_reason = {first, *reason};
    }

    /// A proved move's has only best moves. Any other's is a few quick guesses.
    Line lineOf(const RankedMove& ranked, SearchLimits& limits) const {
        const bool isProved = ranked.outlook.isExact();
        std::vector<Move> line{ranked.move};
        PositionPtr position = m_position.after(ranked.move);
        while (!position->isOver() && (isProved || line.size() < guessedLine)) {
            std::optional<Move> move;
            if (!isProved)
                limits.within(limits.after(nodesForAGuess),
                              [&] { move = m_adviser.choose(*position, limits).move; });
            else if (const auto value = m_adviser.value(*position, limits))
                move = m_adviser.bestMove(*position, *value, limits);
            if (!move)
                break;
            line.push_back(*move);
            position = position->after(*move);
        }
        return {line, isProved, isProved && position->isOver()};
    }

    /// What the position's own search has found, and what follows from the best of its moves.
    Outlook outlookBeside(const Outlook& first) const {
        Outlook outlook = m_outlook;
        const auto isOpen = [](const Group& group) { return !group.outlook.margin; };
        if (openGroups() == 0)
            outlook.margin = first.margin;
        else if (!outlook.margin && first.margin &&
                 (first.margin->sign > 0 || std::ranges::none_of(m_groups, isOpen)))
            outlook.margin = Margin::ofSign(first.margin->sign);
        // Where every move has a number, the position's must not differ from the best of them.
        const auto hasNumber = [](const Group& group) { return group.outlook.chance().has_value(); };
        if (first.estimate && (std::ranges::all_of(m_groups, hasNumber) ||
                               first.chance() > std::max(outlook.chance().value_or(0), 0.5)))
            outlook.estimate = first.estimate;
        if (first.hasControl == true)
            outlook.hasControl = true;
        return outlook;
    }

    Ranking ranking() const {
        Ranking ranking;
        for (const Group& group : m_groups) {
            for (const Move move : group.moves) {
                // A guessed line is no line of a proved move.
                const auto line = m_lines.find(move);
                const bool hasLine = line != m_lines.end() && !line->second.moves.empty() &&
                                     line->second.isProved == group.outlook.isExact();
                ranking.moves.push_back(
                    {move, group.outlook, hasLine ? line->second.moves : std::vector{move}});
            }
        }
        putBestFirst(ranking.moves, m_favourite, m_outlook.margin);
        ranking.outlook = outlookBeside(ranking.moves.front().outlook);
        if (m_reason && m_reason->first == ranking.moves.front().move)
            ranking.reason = m_reason->second;
        return ranking;
    }

    const Adviser& m_adviser;
    const Position& m_position;
    const RankingOrder& m_order;

    std::mutex m_mutex; ///< Guards the rest.
    std::vector<Group> m_groups;
    // What the search of the position itself has found.
    Outlook m_outlook;
    std::optional<Move> m_favourite;
    bool m_isRootAppraised = false;
    bool m_isRootBusy = false;
    std::int64_t m_rootNodes = firstNodes;
    std::map<Move, Line> m_lines;
    std::optional<std::pair<Move, Reason>> m_reason;
};

Ranking withoutValues(const Adviser& adviser, const Position& position, SearchLimits& limits) {
    const Hint hint = adviser.hint(position, limits);
    Ranking ranking{.moves = {}, .reason = hint.reason};
    for (const Move move : position.legalMoves())
        ranking.moves.push_back({.move = move, .line = {move}});
    std::ranges::stable_partition(ranking.moves,
                                  [&](const RankedMove& each) { return each.move == hint.move; });
    return ranking;
}

} // namespace

std::optional<int> RankedMove::value(const Position& before) const {
    return outlook.margin && outlook.margin->exact
               ? std::optional(*outlook.margin->exact - before.moversLead())
               : std::nullopt;
}

int Ranking::decided() const {
    return static_cast<int>(
        std::ranges::count_if(moves, [](const RankedMove& each) { return each.outlook.margin.has_value(); }));
}

int Ranking::proved() const {
    return static_cast<int>(std::ranges::count_if(moves, &Outlook::isExact, &RankedMove::outlook));
}

Ranking rankMoves(const Adviser& adviser, const Position& position, const RankingOrder& order,
                  SearchLimits& limits) {
    if (position.isOver())
        return {};
    if (position.seatCount() > 2)
        return withoutValues(adviser, position, limits);
    Ranker ranker(adviser, position, order);
    limits.within(limits.share(order.lines > 0 ? shareForValues : 1), [&] {
        runInParallel(limits, order.threads, [&](SearchLimits& own) { ranker.work(own); });
    });
    return ranker.finish(limits);
}

} // namespace puntigato::coach
