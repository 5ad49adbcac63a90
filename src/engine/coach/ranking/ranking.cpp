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

/// Moves that are certain to have the same value, so that one search serves them all.
struct MoveGroup {
    std::vector<Move> moves;
    Outlook outlook{};        ///< From the point of view of the position's mover.
    bool isEstimated = false; ///< Whether `Adviser::estimateOutlook` has answered for the group.
    std::int64_t nodesForNextTry = nodesForFirstTry;
    int searchingThreadCount = 0;

    /// A sort key: the group with the smallest key is searched next.
    auto searchOrder() const {
        const double chance = outlook.chance().value_or(0.5);
        const int weightForResult = chance < 0.5 ? hopefulToLosingNodeRatio : 1;
        const int weight = outlook.margin ? resultToMarginNodeRatio : weightForResult;
        return std::tuple(outlook.isExact(), searchingThreadCount, nodesForNextTry * weight, -chance);
    }
};

/// Does the work of `rankMoves`. It searches each `MoveGroup` again and again, with more nodes each time, so
/// that easy groups never wait for hard ones. For each group it finds an estimate first, then who wins, and
/// last the exact margin. It also searches the position as a whole, which is called the root. That search
/// proves the best move long before the other moves are proved.
class Ranker {
public:
    Ranker(const Adviser& adviser, const Position& position, const RankingOptions& options)
        : m_adviser(adviser),
          m_position(position),
          m_options(options),
          m_rootOutlook(options.known.isBestProved() ? options.known.outlook : Outlook()) {
        for (std::vector<Move>& moves : adviser.equivalentMoves(position))
            m_groups.push_back({std::move(moves)});
        for (const RankedMove& known : options.known.moves) {
            groupOf(known.move).outlook = known.outlook;
            groupOf(known.move).isEstimated = known.outlook.estimate.has_value();
        }
        if (!options.known.moves.empty())
            m_rootSearchMove = options.known.moves.front().move;
    }

    /// The loop that each thread runs. It returns when every move is proved, or the budget is spent.
    void searchUntilDone(SearchLimits& limits) {
        std::unique_lock lock(m_mutex);
        while (!limits.isSpent() && inexactGroupCount() > 0) {
            MoveGroup& next = *std::ranges::min_element(m_groups, {}, &MoveGroup::searchOrder);
            if (next.nodesForNextTry > nodesForFirstTry && !m_isRootBeingSearched &&
                m_nodesForRootSearch < next.nodesForNextTry * inexactGroupCount() / movesPerRootShare)
                searchRoot(lock, limits);
            else
                searchGroup(next, lock, limits);
            if (m_options.onProgress)
                m_options.onProgress(buildRanking());
        }
    }

    Ranking finish(SearchLimits& limits) {
        std::unique_lock lock(m_mutex);
        findLinesAndReason(lock, limits);
        return buildRanking();
    }

private:
    /// A move and the play that follows it.
    struct LineOfPlay {
        std::vector<Move> moves;
        bool isProved = false;
        bool isProvedToTheEnd = false;
    };

    /// Releases the lock, runs `search` until it finishes or reaches `limit`, and takes the lock again.
    template <typename Search>
    static void searchUnlocked(std::unique_lock<std::mutex>& lock, SearchLimits& limits,
                               SearchLimits::Limit limit, Search search) {
        lock.unlock();
        limits.runWithin(limit, search);
        lock.lock();
    }

    MoveGroup& groupOf(Move move) {
        return *std::ranges::find_if(
            m_groups, [&](const MoveGroup& group) { return std::ranges::count(group.moves, move) > 0; });
    }

    /// How many groups still lack their exact margin.
    std::ptrdiff_t inexactGroupCount() const {
        return std::ranges::count_if(m_groups,
                                     [](const MoveGroup& group) { return !group.outlook.isExact(); });
    }

    void searchGroup(MoveGroup& group, std::unique_lock<std::mutex>& lock, SearchLimits& limits) {
        const std::int64_t nodes = std::exchange(
            group.nodesForNextTry, std::min(group.nodesForNextTry * nodeGrowthFactor, maxNodesPerTry));
        ++group.searchingThreadCount;
        // The first search of a group tries only for a proof, and makes no estimate. Near the end of the
        // game, a proof costs less than an estimate.
        if (nodes > nodesForFirstTry && !group.isEstimated)
            estimateOutlook(group, nodes, lock, limits);
        if (nodes == nodesForFirstTry || group.isEstimated)
            prove(group, nodes, lock, limits);
        --group.searchingThreadCount;
    }

    void estimateOutlook(MoveGroup& group, std::int64_t nodes, std::unique_lock<std::mutex>& lock,
                         SearchLimits& limits) {
        const PositionPtr after = m_position.after(group.moves.front());
        std::optional<Outlook> found;
        searchUnlocked(lock, limits, limits.afterMoreNodes(nodes),
                       [&] { found = m_adviser.estimateOutlook(*after, limits); });
        if (!found)
            return;
        const Outlook own = found->seenBy(m_position.turn(), *after);
        group.outlook = {group.outlook.margin, own.estimate, own.hasControl};
        group.isEstimated = true;
    }

    void prove(MoveGroup& group, std::int64_t nodes, std::unique_lock<std::mutex>& lock,
               SearchLimits& limits) {
        const PositionPtr after = m_position.after(group.moves.front());
        const Outlook known = group.outlook.seenBy(m_position.turn(), *after);
        std::optional<Margin> margin = known.margin;
        searchUnlocked(lock, limits, limits.afterMoreNodes(nodes), [&] {
            if (!margin)
                margin = m_adviser.provedResult(*after, known.chance() < 0.5 ? -1 : 1, limits);
            if (const auto exact = margin ? m_adviser.margin(*after, limits) : std::nullopt)
                margin = exact;
        });
        if (margin && !group.outlook.isExact())
            group.outlook.margin = margin->seenBy(m_position.turn(), *after);
    }

    void searchRoot(std::unique_lock<std::mutex>& lock, SearchLimits& limits) {
        m_isRootBeingSearched = true;
        m_nodesForRootSearch *= nodeGrowthFactor;
        if (!m_rootOutlook.isExact())
            chooseRootMove(lock, limits);
        if (!m_rootOutlook.isExact() && !m_isRootEstimated)
            estimateRoot(lock, limits);
        if (m_options.onProgress)
            findLinesAndReason(lock, limits, m_nodesForRootSearch / rootToExtraNodeRatio);
        m_isRootBeingSearched = false;
    }

    void chooseRootMove(std::unique_lock<std::mutex>& lock, SearchLimits& limits) {
        std::optional<Analysis> found;
        searchUnlocked(lock, limits, limits.afterMoreNodes(m_nodesForRootSearch),
                       [&] { found = m_adviser.likeliestBestMove(m_position, limits); });
        if (!found || (!found->exact && limits.isSpent()))
            return;
        m_rootSearchMove = found->move;
        if (!found->exact || !found->margin)
            return;
        m_rootOutlook.margin = Margin::exactly(m_position.moversLead() + *found->margin);
        groupOf(found->move).outlook.margin = m_rootOutlook.margin;
        for (MoveGroup& group : m_groups)
            if (!group.outlook.margin && m_rootOutlook.margin->sign < 0)
                group.outlook.margin = Margin::ofSign(-1);
    }

    /// Estimates the outlook of the position that is being ranked. This is cheap, since `chooseRootMove` has
    /// already searched for who has control, and the transposition tables keep those results.
    void estimateRoot(std::unique_lock<std::mutex>& lock, SearchLimits& limits) {
        std::optional<Outlook> found;
        searchUnlocked(lock, limits, limits.afterMoreNodes(m_nodesForRootSearch / rootToExtraNodeRatio),
                       [&] { found = m_adviser.estimateOutlook(m_position, limits); });
        if (!found)
            return;
        m_rootOutlook = *found;
        m_isRootEstimated = true;
        for (MoveGroup& group : m_groups)
            if (found->hasControl && !group.isEstimated)
                estimateOutlook(group, nodesForFirstTry, lock, limits);
    }

    /// Finds the line of play that follows each of the top moves, and the reason for the best move.
    void findLinesAndReason(std::unique_lock<std::mutex>& lock, SearchLimits& limits,
                            std::int64_t nodes = SearchLimits::unlimitedNodes) {
        const Ranking now = buildRanking();
        const auto count = std::min(m_options.lines, now.moves.size());
        for (std::size_t place = 0; place < count; ++place) {
            const RankedMove& ranked = now.moves[place];
            if (m_lineOfPlayByMove[ranked.move].isProvedToTheEnd)
                continue;
            std::optional<LineOfPlay> line;
            SearchLimits::Limit limit = limits.shareOfRemaining(1.0 / static_cast<double>(count + 1 - place));
            limit.nodes = std::min(limit.nodes, limits.afterMoreNodes(nodes).nodes);
            searchUnlocked(lock, limits, limit, [&] { line = findLineOfPlay(ranked, limits); });
            if (line)
                m_lineOfPlayByMove[ranked.move] = *line;
        }
        if (count == 0)
            return;
        std::optional<Reason> reason;
        const Move first = now.moves.front().move;
        searchUnlocked(lock, limits, limits.afterMoreNodes(std::min(nodes, nodesForBestMoveReason)), [&] {
            reason = m_adviser.reasonFor(m_position, first, limits);
            if (now.isBestProved())
                reason->contrast = m_adviser.contrastWithWorseMove(m_position, first, limits);
        });
        if (reason)
            m_topMoveAndReason = {first, *reason};
    }

    /// Returns the move and the play that follows it. If the move's exact margin is proved, the line consists
    /// of proved best moves. Otherwise it is a few moves long, and each is a quick guess.
    LineOfPlay findLineOfPlay(const RankedMove& ranked, SearchLimits& limits) const {
        const bool isProved = ranked.outlook.isExact();
        std::vector<Move> line{ranked.move};
        PositionPtr position = m_position.after(ranked.move);
        while (!position->isOver() && (isProved || line.size() < maxMovesInGuessedLine)) {
            std::optional<Move> move;
            if (!isProved)
                limits.runWithin(limits.afterMoreNodes(nodesPerGuessedMove),
                                 [&] { move = m_adviser.likeliestBestMove(*position, limits).move; });
            else if (const auto value = m_adviser.value(*position, limits))
                move = m_adviser.simplestBestMove(*position, *value, limits);
            if (!move)
                break;
            line.push_back(*move);
            position = position->after(*move);
        }
        return {line, isProved, isProved && position->isOver()};
    }

    /// The outlook of the position that is being ranked. It starts from what the search of that position
    /// found, and adds what can be deduced from `first`, the outlook of the top move.
    Outlook positionOutlook(const Outlook& first) const {
        Outlook outlook = m_rootOutlook;
        const auto isUnproved = [](const MoveGroup& group) { return !group.outlook.margin; };
        if (inexactGroupCount() == 0)
            outlook.margin = first.margin;
        else if (!outlook.margin && first.margin &&
                 (first.margin->sign > 0 || std::ranges::none_of(m_groups, isUnproved)))
            outlook.margin = Margin::ofSign(first.margin->sign);
        // The position takes the estimate of its top move in two cases. Either every move has a known chance
        // of winning, or the top move's chance is above a half and above the chance found for the position.
        const auto hasChance = [](const MoveGroup& group) { return group.outlook.chance().has_value(); };
        if (first.estimate && (std::ranges::all_of(m_groups, hasChance) ||
                               first.chance() > std::max(outlook.chance().value_or(0), 0.5)))
            outlook.estimate = first.estimate;
        if (first.hasControl == true)
            outlook.hasControl = true;
        return outlook;
    }

    Ranking buildRanking() const {
        Ranking ranking;
        for (const MoveGroup& group : m_groups) {
            for (const Move move : group.moves) {
                // If the move's margin has been proved since its line of play was guessed, do not show the
                // guess.
                const auto line = m_lineOfPlayByMove.find(move);
                const bool hasLine = line != m_lineOfPlayByMove.end() && !line->second.moves.empty() &&
                                     line->second.isProved == group.outlook.isExact();
                ranking.moves.push_back(
                    {move, group.outlook, hasLine ? line->second.moves : std::vector{move}});
            }
        }
        putBestFirst(ranking.moves, m_rootSearchMove, m_rootOutlook.margin);
        ranking.outlook = positionOutlook(ranking.moves.front().outlook);
        if (m_topMoveAndReason && m_topMoveAndReason->first == ranking.moves.front().move)
            ranking.reason = m_topMoveAndReason->second;
        return ranking;
    }

    const Adviser& m_adviser;
    const Position& m_position;
    const RankingOptions& m_options;

    std::mutex m_mutex; ///< Guards all the members below.
    std::vector<MoveGroup> m_groups;
    Outlook m_rootOutlook; ///< The outlook that the search of the position itself has found.
    std::optional<Move> m_rootSearchMove;
    bool m_isRootEstimated = false;
    bool m_isRootBeingSearched = false;
    std::int64_t m_nodesForRootSearch = nodesForFirstTry;
    std::map<Move, LineOfPlay> m_lineOfPlayByMove;
    std::optional<std::pair<Move, Reason>> m_topMoveAndReason;
};

/// The ranking for more than two seats: the hint's move comes first, and no move has a value.
Ranking rankingWithoutValues(const Adviser& adviser, const Position& position, SearchLimits& limits) {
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

int Ranking::provedResults() const {
    return static_cast<int>(
        std::ranges::count_if(moves, [](const RankedMove& each) { return each.outlook.margin.has_value(); }));
}

int Ranking::provedMargins() const {
    return static_cast<int>(std::ranges::count_if(moves, &Outlook::isExact, &RankedMove::outlook));
}

Ranking rankMoves(const Adviser& adviser, const Position& position, const RankingOptions& options,
                  SearchLimits& limits) {
    if (position.isOver())
        return {};
    if (position.seatCount() > 2)
        return rankingWithoutValues(adviser, position, limits);
    Ranker ranker(adviser, position, options);
    limits.runWithin(limits.shareOfRemaining(options.lines > 0 ? budgetShareForValues : 1), [&] {
        runInParallel(limits, options.threads, [&](SearchLimits& own) { ranker.searchUntilDone(own); });
    });
    return ranker.finish(limits);
}

} // namespace puntigato::coach
