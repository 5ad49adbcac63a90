#include "people/ladder/careers.h"

#include "text/problem.h"

namespace puntigato {

namespace {

std::optional<Duel> readDuel(const QString& path) {
    try {
        return duelOf(readMatch(path));
    } catch (const Problem&) {
        return std::nullopt; // "Mis partidas" tells of it.
    }
}

} // namespace

Careers::Careers(const OpenGames& games, const People& people)
    : m_games(games), m_saved(games.saved()), m_people(people) {
    connect(&games, &OpenGames::gameEnded, this, &Careers::refresh);
    connect(&people, &People::changed, this, &Careers::changed);
}

Career Careers::of(const QString& person) const {
    Files files = m_files;
    for (const GamePtr& game : m_games.games())
        if (game->file().exists())
            files[game->file().path()].duel = duelOf(game->match());
    // Copies of one game count once. The key is in milliseconds, since comparing QDateTimes is slow.
    std::map<std::pair<qint64, QString>, const Duel*> byTime;
    for (const auto& [path, file] : std::as_const(files).asKeyValueRange())
        if (file.duel && ownerOf(*file.duel) == person)
            byTime[{file.duel->header.played.toMSecsSinceEpoch(),
                    file.duel->header.id.isEmpty() ? path : file.duel->header.id}] = &*file.duel;
    Career career;
    for (const auto& [time, duel] : byTime)
        career.duels << *duel;
    return career;
}

Career Careers::ofPersonIn(const Duel& duel) const {
    const auto owner = ownerOf(duel);
    return owner ? of(*owner) : Career();
}

void Careers::refresh() {
    m_worker.start([this, known = m_files](const Worker::Errand& errand) {
        errand.deliver([this, files = read(known, *errand.stop)] {
            m_files = files;
            m_isLoaded = true;
            emit changed();
        });
    });
}

/// Runs on the worker.
Careers::Files Careers::read(const Files& known, const std::atomic<bool>& stop) const {
    m_saved.waitForDisk();
    Files files;
    for (const QString& path : m_saved.folder().paths()) {
        if (stop)
            break;
        const QFileInfo info(path);
        const std::pair stamp(info.lastModified().toMSecsSinceEpoch(), info.size());
        const auto old = known.find(path);
        files[path] = old != known.end() && old->stamp == stamp ? *old : File{stamp, readDuel(path)};
    }
    for (const SaveQueue::Job& game : m_saved.unsaved())
        files[game.claim->path()] = {{}, duelOf(game.match)};
    return files;
}

/// Empty for someone who was deleted, or who is from another computer.
std::optional<QString> Careers::ownerOf(const Duel& duel) const {
    if (const Person* owner = m_people.roster().ownerOf(duel.setup, duel.person, duel.header.date))
        return owner->id;
    return duel.setup.players[duel.person].person.isEmpty() ? std::optional(QString()) : std::nullopt;
}

} // namespace puntigato
