#pragma once

#include "people/roster/people.h"
#include "school/classroom/class_folder.h"
#include "session/open_games.h"

namespace puntigato {

/// The classes of this computer, one of which is open. A pupil joins its people only on sitting down here, so
/// a class never fills a family's list. What cannot be done throws a Problem.
class Classes : public QObject {
    Q_OBJECT
public:
    Classes(People& people, OpenGames& games, Settings& settings);

    /// By name.
    const QList<SchoolClass>& all() const { return m_classes; }
    /// Null while there is none. It lasts until the next change.
    const SchoolClass* current() const;
    /// Null for none. It lasts until the next change.
    const SchoolClass* withId(const QString& id) const;
    /// Null for someone who is on no class's list.
    const SchoolClass* ofPupil(const QString& pupil) const;
    ClassFolder folderOf(const SchoolClass& group) const { return {m_games.saved().store(), group.id}; }
    /// The pupils whom this person is: more than one if they were merged here.
    QStringList pupilsIn(const Person& person) const;

    // The rest are about the current class.
    ClassFolder folder() const { return folderOf(*current()); }
    /// Whether it was made here, and did not come in a file. If that cannot be read, it was not.
    bool isTaughtHere() const;
    /// Those who are at this computer now.
    QList<Pupil> present() const;
    /// Whether they picked their names in this run: the next day, other pupils may be there.
    bool isSeated() const { return m_hasSeated && current() && !present().isEmpty(); }

    /// Takes in what other running copies have changed, and erases what was removed too long ago.
    void reload();
    void choose(const QString& id);
    void create(const QString& name, const QStringList& pupils);
    /// A class file, whose class may be here already.
    void open(const QString& path);
    /// Writes the class file. Results are expected back in its folder.
    void saveAs(const QString& path) const;
    /// From a room. Nothing that comes that way changes a class that is taught here.
    void receive(const SchoolClass& copy);
    void change(const std::function<void(SchoolClass&)>& edit);
    /// With all that this computer has of its pupils. By id, since a room can change the current class while
    /// a question is on show.
    void erase(const QString& id);

    /// Puts the pupil among the people of this computer.
    Person enrol(const QString& pupil);
    /// They are now those who play here. With none, nobody of any class is.
    void seat(const QStringList& pupils);
    /// Whoever is here must pick their name again.
    void standUp() { m_hasSeated = false; }

    /// Returns it as it then stands.
    Tournament changeTournament(const QString& id, const std::function<void(Tournament&)>& edit);
    void removeTournament(const QString& id);
    /// The pupils, tasks and tournaments that were removed, and can still be brought back.
    QList<DeletedThing> deleted();

signals:
    void changed();
    void tournamentChanged();
    /// With the id of a class or a pupil, before anything of theirs is erased.
    void erasing(const QString& id);

private:
    void merge(const SchoolClass& copy);
    DeletedThing thingIn(const Bin::Item& item);
    void eraseForGood(const SchoolClass& group, const Bin::Item& item);
    void eraseExpired(const SchoolClass& group);
    void applyTerms();

    People& m_people;
    OpenGames& m_games;
    Settings& m_settings;
    QList<SchoolClass> m_classes;
    QString m_currentId;
    bool m_hasSeated = false;
};

} // namespace puntigato
