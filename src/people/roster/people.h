#pragma once

#include "people/roster/roster.h"
#include "storage/settings/settings.h"
#include "study/course/progress.h"

#include <QObject>

#include <map>

namespace puntigato {

/// Keeps the roster in its file, and knows who is playing now. Each change is made to what the file holds by
/// then, so running copies can share it. One that cannot be made throws a Problem, and changes nothing.
class People : public QObject {
    Q_OBJECT
public:
    /// Whether what was played here without a name becomes the person's.
    enum class Past { Left, Inherited };

    People(Store& store, Settings& settings);

    const Roster& roster() const { return m_roster; }
    /// Null while whoever plays has given no name.
    const Person* current() const { return m_roster.withId(m_currentId); }
    QString currentId() const { return current() ? current()->id : QString(); }
    /// The current person, and then those who share the computer with them.
    QList<Person> present() const;
    /// What their teacher does not allow them.
    const std::set<Help>& barred() const { return m_barred; }
    void setBarred(const std::set<Help>& barred);
    /// The current person's way through the course. It lasts until the roster changes.
    Progress& progress() { return progressOf(current()); }
    const Progress& progress() const { return progressOf(current()); }
    // For all who are present.
    void markSolved(const Exercise& exercise);
    void markMissed(const Exercise& exercise);
    void award(const Step& step, int stars);
    /// Keeps the mistakes of each person in a reviewed game for them to try again.
    void noteMistakes(const Match& match, const coach::Review& review);
    /// Whether there are games or lessons for a first person to inherit.
    bool hasUnclaimedPast();
    /// The people who were removed, and the progress that whoever is playing has cleared.
    QList<DeletedThing> deleted();

    /// Takes in what other running copies have changed.
    void reload();
    /// With an empty id, nobody.
    void choose(const QString& id) { chooseTogether({id}); }
    /// The first is the one who plays.
    void chooseTogether(const QStringList& ids);

    /// Returns the new id.
    QString add(const QString& name, const Colour& colour, Past past = Past::Left);
    /// For someone who has an id from elsewhere: puts them on the list, or renames them. A name that is taken
    /// gets the tag, or a number.
    void enrol(const Person& newcomer, const QString& tag);
    void edit(const QString& id, const QString& name, const Colour& colour, Past past);
    void setColour(const QString& id, const Colour& colour);
    /// The first leaves the list, and all that was theirs becomes the second's.
    void merge(const QString& id, const QString& into);
    /// Their games stay, and are nobody's once they can no longer be brought back.
    void remove(const QString& id);
    /// For pupils who have left their class. Only `deleted` or `enrol` brings them back.
    void setAside(const QStringList& ids);
    /// For good, with their progress.
    void erase(const QStringList& ids);
    bool canUndo() const { return !m_undos.isEmpty(); }
    /// Null unless the last change was a removal.
    const Person* restoredByUndo() const;
    /// Takes back the last edit, merge or removal. Removals can be taken back in later runs too.
    void undo();

signals:
    /// The roster, or who is playing.
    void changed();
    void barsChanged();
    void solved(const puntigato::Exercise& exercise);
    /// Or helped with a hint.
    void missed(const puntigato::Exercise& exercise);

private:
    void change(const std::function<void(Roster&)>& edit);
    /// `edit` gets the people with these ids, and puts them back as they are to be.
    void changeUndoably(const QStringList& ids, const std::function<void(Roster&, QList<Person>)>& edit);
    void putBack(const QList<Person>& people);
    void dropUndosOf(const QStringList& ids);
    void setRoster(const Roster& roster);
    void inheritLessons(const QString& id);
    /// It is read when it is first asked for.
    Progress& progressOf(const Person* person) const;

    Store& m_store;
    StoredFile<Roster> m_file;
    Settings& m_settings;
    Roster m_roster;
    QString m_currentId;
    QStringList m_partnerIds;
    std::set<Help> m_barred;
    QList<QList<Person>> m_undos; ///< For each change, those whom it touched, as they were.
    mutable std::map<QStringList, Progress> m_progress; ///< By the ids that it is made of.
};

} // namespace puntigato
