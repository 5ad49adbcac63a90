#include "people/ladder/ladder.h"

#include "text/tr.h"

namespace puntigato {

BoardSize duelBoardOf(Game game, Level level) {
    constexpr int smallestSide = 4;
    constexpr int catsOnEachBoard = 3;
    if (game != ladderGame || !levelAbove(game, level))
        return rulesOf(game).defaultBoard;
    const int side = smallestSide + levelIndexOf(game, level) / catsOnEachBoard;
    return {side, side};
}

std::optional<Rival> rivalIn(const Setup& setup) {
    const QList<Seat> people = setup.humanSeats();
    if (setup.seats() != 2 || people.size() != 1)
        return std::nullopt;
    const Seat seat = 1 - people.first();
    const auto level = setup.players[seat].level;
    return level ? std::optional(Rival{seat, *level}) : std::nullopt;
}

bool isOnLadder(const Setup& setup) {
    const auto rival = rivalIn(setup);
    return rival && setup.game == ladderGame && setup.start.isStandard() &&
           setup.board == duelBoardOf(setup.game, rival->level);
}

int Duel::stars() const {
    if (result < (rival == Level::Perfect ? Result::Drawn : Result::Won))
        return 0;
    const bool undid = help.contains(Help::Undo);
    const bool wasCoached = help.size() > (undid ? 1U : 0U);
    if (undid && wasCoached)
        return starsFor(HelpNeeded::Much);
    return starsFor(undid || wasCoached ? HelpNeeded::Some : HelpNeeded::None);
}

std::optional<Duel> duelOf(const GameFacts& game) {
    const Setup& setup = game.setup;
    const auto rival = rivalIn(setup);
    const auto& outcome = game.outcome;
    if (game.purpose != MatchPurpose::Game || !rival || !outcome || !game.personHasMoved ||
        game.hasCustomStart || game.help.contains(Help::OccupantChanged))
        return std::nullopt;
    const auto [seat, level] = *rival;
    if (const BoardSize minBoard = duelBoardOf(setup.game, level);
        setup.board.width < minBoard.width || setup.board.height < minBoard.height)
        return std::nullopt;
    const auto decided = outcome->leaders.front() == seat ? Duel::Result::Lost : Duel::Result::Won;
    return Duel{game.header, setup, 1 - seat, level, outcome->isDraw() ? Duel::Result::Drawn : decided,
                game.help};
}

} // namespace puntigato
