#include "people/lobby/unfinished_game.h"

namespace puntigato {

UnfinishedGame::UnfinishedGame(const OpenGames& games, const People& people)
    : m_games(games), m_people(people) {
    connect(&people, &People::changed, this, [this] {
        m_worker.cancel();
        setEntry(std::nullopt);
    });
}

void UnfinishedGame::refresh() {
    m_worker.cancel();
    const GameFilter filter{m_people.roster(), m_people.currentId()};
    const GamePtr last = m_games.lastGame();
    if (last && !last->match().position().isOver() && filter(GameFacts::of(last->match()))) {
        setEntry(GameEntry{{}, {}, summarise(last->match())});
        if (last->match().personHasMoved())
            return;
    } else if (m_entry && m_entry->path.isEmpty()) {
        setEntry(std::nullopt);
    }
    m_worker.start([this, filter](const Worker::JobContext& context) {
        const auto found = gameToContinue(m_games.saved(), filter, context.stop.get());
        context.deliver([=, this] {
            const bool keepsLastGame =
                m_entry && m_entry->path.isEmpty() && !(found && found->summary()->personHasMoved);
            if (!keepsLastGame)
                setEntry(found);
        });
    });
}

void UnfinishedGame::setEntry(const std::optional<GameEntry>& entry) {
    m_entry = entry;
    emit changed();
}

} // namespace puntigato
