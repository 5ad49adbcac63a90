#pragma once

#include "people/ladder/career.h"
#include "people/roster/people.h"
#include "session/open_games.h"

namespace puntigato {

/// Works out every person's duels from the saved games, which it lists in the background. Deleting a game
/// removes its duel, but not the stars that it earned, which are also kept in the person's progress.
class Careers : public QObject {
    Q_OBJECT
public:
    Careers(const OpenGames& games, People& people);

    /// Whether the saved games have been listed at least once. Until then, a career has only the open games.
    bool isLoaded() const { return m_isLoaded; }
    /// The career of the person with this id. An empty id stands for whoever played without being on the
    /// roster.
    Career of(const QString& person) const;
    Career ofCurrentPerson() const { return of(m_people.currentId()); }
    Career ofPersonIn(const Duel& duel) const;

    /// What the current person knows, from their progress and their duels.
    Knowledge knowledge() const { return m_people.progress().knowledge(ofCurrentPerson().stars()); }

    /// Lists the saved games again in the background, and then emits `changed`.
    void refresh();

signals:
    void changed();

private:
    struct SavedDuel {
        QString path;
        Duel duel;
    };

    /// If the game is a duel that earns stars, writes them to its player's progress. So the stars are kept
    /// even if the game is later deleted, replayed differently or given other players.
    void saveStarsOf(const Match& game);
    std::optional<QString> ownerOf(const Duel& duel) const;

    const OpenGames& m_games;
    SavedGames& m_saved;
    People& m_people;
    QList<SavedDuel> m_duels; ///< Everybody's saved duels, the oldest first.
    bool m_isLoaded = false;
    Worker m_worker;
};

} // namespace puntigato
