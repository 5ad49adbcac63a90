#pragma once

#include "people/ladder/career.h"
#include "people/roster/people.h"
#include "session/open_games.h"

namespace puntigato {

/// Everybody's duels, worked out from the saved games. Nothing else is stored, so it is never out of step
/// with them. They are listed in the background.
class Careers : public QObject {
    Q_OBJECT
public:
    Careers(const OpenGames& games, const People& people);

    /// Until the folder has been read once, a career has only the open games.
    bool isLoaded() const { return m_isLoaded; }
    /// Of the person with this id. With none, of whoever played without being on the list.
    Career of(const QString& person) const;
    Career ofCurrentPerson() const { return of(m_people.currentId()); }
    Career ofPersonIn(const Duel& duel) const;

    /// Of whoever is playing now.
    Knowledge knowledge() const { return m_people.progress().knowledge(ofCurrentPerson().stars()); }

    void refresh();

signals:
    void changed();

private:
    struct SavedDuel {
        QString path;
        Duel duel;
    };

    std::optional<QString> ownerOf(const Duel& duel) const;

    const OpenGames& m_games;
    SavedGames& m_saved;
    const People& m_people;
    QList<SavedDuel> m_duels; ///< The oldest first.
    bool m_isLoaded = false;
    Worker m_worker;
};

} // namespace puntigato
