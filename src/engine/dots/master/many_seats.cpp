#include "engine/dots/master/many_seats.h"

#include "engine/dots/master/playouts.h"
#include "engine/dots/weights.h"

#include <algorithm>
#include <utility>

namespace puntigato::dots {
namespace {

/// One candidate move, and how well it has done in its playouts.
struct ManySeatsCandidate {
    Move line;
    /// The chain that the line opens; empty if it takes or hands back boxes.
    std::optional<ChainId> openedChain;
    std::vector<int> scores; ///< The scores at the start of a playout.
    Seat mover;              ///< The seat that opens the first chain of a playout.
    double ratingSum = 0;
};

/// Plays one quick game from the candidate move, and returns how far the seat ends ahead of the best of the
/// other seats.
int leadAfter(const ManySeatsCandidate& candidate, Graph& graph, Seat seat, SearchContext& context) {
    std::vector<int> scores = candidate.scores;
    int moves = 0;
    for (; !graph.chains().empty(); ++moves) {
        context.limits.tick();
        const ChainId move = moves == 0 && candidate.openedChain ? *candidate.openedChain
                                                                 : cheapestMove(graph, context.random);
        scores[(candidate.mover + moves + 1) % scores.size()] += graph.open(move).boxes;
    }
    while (moves-- > 0)
        graph.undo();
    const int own = std::exchange(scores[seat], 0);
    return own - std::ranges::max(scores);
}

} // namespace

Move chooseMoveForManySeats(const DotsPosition& position, SearchContext& context) {
    using namespace weights::many_seats;
    FreeLines lines(position);
    const Offer offer = takeOffer(lines);
    if (offer.sureCapture)
        return *offer.sureCapture;
    Graph graph(lines);

    const Seat seat = position.turn();
    std::vector<int> scores(position.seatCount());
    for (Seat each = 0; each < position.seatCount(); ++each)
        scores[each] = position.score(each);
    std::vector<ManySeatsCandidate> candidates;
    if (offer.choice) {
        const Seat next = (seat + 1) % position.seatCount();
        candidates = {{offer.choice->takingLine, {}, scores, seat},
                      {offer.choice->handBackLine, {}, scores, next}};
        for (ManySeatsCandidate& candidate : candidates)
            candidate.scores[candidate.mover] += offer.choice->boxes;
    } else {
        std::vector<ChainId> moves = shuffledMoves(graph, context.random);
        std::ranges::stable_sort(moves, {}, [&](ChainId move) { return graph.chain(move).length; });
        // While many safe lines remain, consider only those. The playouts are then mostly noise, and could
        // favour a move that gives boxes away for nothing.
        const auto safe = static_cast<std::size_t>(
            std::ranges::count_if(moves, [&](ChainId move) { return graph.chain(move).length == 0; }));
        for (const ChainId move : std::span(moves).first(
                 std::min(maxCandidates, safe > maxSafeLinesToConsiderGifts ? safe : moves.size())))
            candidates.push_back({graph.chain(move).line, move, scores, seat});
    }

    // A round plays one game for each candidate. A round that the budget cuts short is not counted, so that
    // all the candidates have played the same number of games.
    std::vector<double> results(candidates.size());
    context.limits.runWithin({}, [&] {
        for (int round = 0; round < maxRounds; ++round) {
            for (std::size_t index = 0; index < candidates.size(); ++index) {
                const double lead = leadAfter(candidates[index], graph, seat, context) / leadScale;
                results[index] = lead / (1 + std::abs(lead));
            }
            for (std::size_t index = 0; index < candidates.size(); ++index)
                candidates[index].ratingSum += results[index];
        }
    });
    return std::ranges::max_element(candidates, {}, &ManySeatsCandidate::ratingSum)->line;
}

} // namespace puntigato::dots
