#include "people/ladder/careers.h"

#include "storage/formats/match_file.h"
#include "study/course/path.h"
#include "text/problem.h"

#include <QTimer>

namespace puntigato {
namespace {

/// Whether the duels are copies of one game, which counts only once. A game with no id is never a copy.
bool areCopies(const Duel& one, const Duel& other) {
    return !one.header.id.isEmpty() && one.header.id == other.header.id &&
           one.header.played == other.header.played;
}

/// The sort key of a duel. Its time is in milliseconds, since comparing QDateTimes is slow.
std::pair<qint64, QStringView> sortKeyOf(const Duel& duel) {
    return {duel.header.played.toMSecsSinceEpoch(), duel.header.id};
}

} // namespace

Careers::Careers(const OpenGames& games, People& people)
    : m_games(games), m_saved(games.saved()), m_people(people) {
    connect(&games, &OpenGames::gameEnded, this, &Careers::refresh);
    connect(&games, &OpenGames::gameEnded, this, &Careers::saveStarsOf);
    connect(&games, &OpenGames::savedGameOpened, this, &Careers::saveStarsOf);
    connect(&m_saved, &SavedGames::removed, this, [this](const QString& pathInBin) {
        try {
            saveStarsOf(readMatch(pathInBin));
        } catch (const Problem&) {
            return; // A game that cannot be read has earned no stars.
        }
    });
    connect(&people, &People::changed, this, &Careers::changed);
    // Load the duels even if the program starts straight at a game, because the coach's stage depends on
    // them.
    QTimer::singleShot(0, this, [this] {
        if (!m_isLoaded)
            refresh();
    });
}

Career Careers::of(const QString& person) const {
    QList<GamePtr> open = m_games.games();
    open.removeIf([](const GamePtr& game) { return !game->file().exists(); });
    QStringList openPaths;
    for (const GamePtr& game : std::as_const(open))
        openPaths << game->file().path();
    Career career;
    QList<Duel>& duels = career.duels;
    for (const auto& [path, duel] : m_duels)
        if (!openPaths.contains(path) && ownerOf(duel) == person)
            duels << duel;
    for (const GamePtr& game : std::as_const(open))
        if (const auto duel = duelOf(game->match()); duel && ownerOf(*duel) == person)
            duels.insert(std::ranges::upper_bound(duels, sortKeyOf(*duel), {}, sortKeyOf), *duel);
    duels.erase(std::ranges::unique(duels, areCopies).begin(), duels.end());
    return career;
}

Career Careers::ofPersonIn(const Duel& duel) const {
    const auto owner = ownerOf(duel);
    return owner ? of(*owner) : Career();
}

void Careers::refresh() {
    m_worker.start([this](const Worker::JobContext& context) {
        GameList games = m_saved.list(context.stop.get());
        games.removeIf([](const auto& game) { return !game->facts; });
        std::ranges::stable_sort(games, {}, [](const auto& game) {
            return std::pair<qint64, QStringView>(game->played, game->facts->header.id);
        });
        QList<SavedDuel> duels;
        for (const auto& game : std::as_const(games))
            if (auto duel = duelOf(game->facts.value()))
                duels << SavedDuel{game->path, std::move(*duel)};
        context.deliver([this, duels] {
            m_duels = duels;
            m_isLoaded = true;
            emit changed();
        });
    });
}

void Careers::saveStarsOf(const Match& game) {
    const auto duel = duelOf(game);
    if (const auto owner = duel && duel->stars() > 0 ? ownerOf(*duel) : std::nullopt; duel && owner)
        m_people.awardStarsTo(*owner, chapterOf(duel->rival).duel(), duel->stars());
}

/// The id of the person who played the duel. It is an empty string for a player who is not on the roster, and
/// `std::nullopt` for someone who was deleted or is from another computer.
std::optional<QString> Careers::ownerOf(const Duel& duel) const {
    if (const Person* owner = m_people.roster().ownerOf(duel.setup, duel.person, duel.header.date))
        return owner->id;
    return duel.setup.players[duel.person].person.isEmpty() ? std::optional(QString()) : std::nullopt;
}

} // namespace puntigato
