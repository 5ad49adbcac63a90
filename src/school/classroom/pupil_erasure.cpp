#include "school/classroom/pupil_erasure.h"

#include "storage/formats/match_file.h"
#include "storage/store/spare_copy.h"
#include "text/problem.h"

namespace puntigato {
namespace {

void eraseGamesPlayedOnlyBy(const QStringList& ids, const Roster& roster, SavedGames& saved) {
    const auto isTheirs = [&](const Player& player) { return ids.contains(player.person); };
    const auto isAnothers = [&](const Player& player) {
        return !isTheirs(player) && roster.withId(player.person);
    };
    const auto isOnlyTheirs = [&](const Setup& setup) {
        return std::ranges::any_of(setup.players, isTheirs) &&
               std::ranges::none_of(setup.players, isAnothers);
    };
    for (const auto& game : saved.list()) {
        if (game->facts && isOnlyTheirs(game->facts->setup)) {
            saved.release(game->path);
            eraseWithCopies(game->path);
        }
    }
    saved.list(); // Listing again drops the erased games from the index.
    for (const Bin::Item& item : saved.folder().bin().items()) {
        try {
            if (isOnlyTheirs(readMatch(item.path).setup))
                Bin::erase(item.path);
        } catch (const Problem&) {
            continue; // This item of the bin is not a game.
        }
    }
}

} // namespace

bool isOnlyAPupil(const Person& person, const QString& pupil) {
    return person.id == pupil && person.formerIds.isEmpty() && !person.inheritsUntil.isValid();
}

// This works from the given ids rather than from the roster, because a pupil who was removed a month ago may
// no longer be on the roster.
void erasePersonalDataOfPupils(const QSet<QString>& pupils, People& people, SavedGames& saved,
                               Settings& settings) {
    QSet<QString> erased = pupils;
    QStringList names;
    for (const Person& person : people.roster().people + people.roster().deleted) {
        for (const QString& id : person.ids()) {
            if (!isOnlyAPupil(person, id))
                erased.remove(id);
            else if (pupils.contains(id))
                names << person.name;
        }
    }
    eraseGamesPlayedOnlyBy(erased.values(), people.roster(), saved);
    for (const Game game : allGames)
        if (std::ranges::any_of(settings.setup(game).players,
                                [&](const Player& player) { return names.contains(player.name.text()); }))
            settings.setSetup(defaultSetup(game));
    people.erase(erased.values());
}

} // namespace puntigato
