#include "people/history/standings.h"

#include <algorithm>
#include <map>

namespace puntigato {

QList<Standing> standingsOf(const QList<GameEntry>& entries, const Roster& roster) {
    std::map<std::tuple<QString, Game, std::optional<Level>>, Standing> rows;
    for (const GameEntry& entry : entries) {
        const GameEntry::Summary* game = entry.summary();
        const auto outcome =
            game && game->purpose == MatchPurpose::Game ? game->position->outcome() : std::nullopt;
        if (!outcome)
            continue;
        const Setup& setup = game->setup;
        const auto against = std::ranges::max(setup.players, {}, &Player::level).level;
        for (Seat seat = 0; seat < setup.seats(); ++seat) {
            if (setup.players[seat].isMachine())
                continue;
            const Person* owner = roster.ownerOf(setup, seat, game->began);
            const Name& seated = setup.players[seat].name;
            const QString name =
                owner ? owner->name : (seated.isYou() ? Name(Name::Default::Person) : seated).text();
            const QString key = Name::comparisonKey(name);
            Standing& row = rows.try_emplace({key, setup.game, against}, Standing{name, setup.game, against})
                                .first->second;
            if (std::ranges::count(outcome->leaders, seat) == 0)
                ++row.losses;
            else
                ++(outcome->isDraw() ? row.draws : row.wins);
        }
    }
    QList<Standing> standings;
    for (const auto& [key, row] : rows)
        standings << row;
    return standings;
}

} // namespace puntigato
