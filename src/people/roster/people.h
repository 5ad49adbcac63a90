#pragma once

#include "people/roster/roster.h"
#include "storage/settings/settings.h"
#include "study/course/progress.h"

#include <QObject>

#include <map>

namespace puntigato {

/// Keeps the roster, the list of this computer's people, in its file, and knows who is playing now. Each
/// change is applied to what the file holds at that moment, so several running copies of the program can
/// share the file. A change that cannot be made throws a Problem, and changes nothing.
class People : public QObject {
    Q_OBJECT
public:
    /// Whether a person takes over the games and progress that were played without a name.
    enum class NamelessPlay { NotInherited, Inherited };

    People(Store& store, Settings& settings);

    const Roster& roster() const { return m_roster; }
    /// The person who is playing now. Null if the player has given no name.
    const Person* current() const { return m_roster.withId(m_currentId); }
    QString currentId() const { return current() ? current()->id : QString(); }
    /// The current person, and then those who share the computer with them.
    QList<Person> present() const;
    /// The kinds of help that a teacher does not allow the people who are present.
    const std::set<Help>& barred() const { return m_barred; }
    void setBarred(const std::set<Help>& barred);
    /// The current person's progress in the course. The reference is valid until the roster changes.
    Progress& progress() { return progressOf(current()); }
    const Progress& progress() const { return progressOf(current()); }
    // `markSolved`, `markMissed` and `awardStars` update the progress of everyone in `present`.
    void markSolved(const Exercise& exercise);
    void markMissed(const Exercise& exercise);
    void awardStars(const Step& step, int stars);
    /// Awards stars to one person alone. An empty id stands for the nameless player.
    void awardStarsTo(const QString& id, const Step& step, int stars) {
        progressOf(m_roster.withId(id)).awardStars(step, stars);
    }
    /// Records each person's mistakes in a reviewed game, so that they can try those positions again.
    void noteMistakes(const Match& match, const coach::StagedReview& review);
    /// Whether there are games or progress that were played without a name, and that no person has taken over
    /// yet.
    bool hasUnclaimedNamelessPlay();
    /// The deleted things that can be restored: the people who were removed, and any progress that the
    /// current person has cleared.
    QList<RestorableItem> deleted();

    /// Reads the file again, to take in what other instances of the program have changed.
    void reload();
    /// Makes that person the current one. An empty id chooses nobody.
    void choose(const QString& id) { chooseTogether({id}); }
    /// Chooses several people who share the computer. The first becomes the current person.
    void chooseTogether(const QStringList& ids);

    /// Adds a person to the roster, and returns their new id.
    QString add(const QString& name, const Colour& colour,
                NamelessPlay namelessPlay = NamelessPlay::NotInherited);
    /// Adds someone whose id comes from elsewhere, such as a class. If they are on the roster already, it
    /// updates their name. If another person has the name, `tag` or a number is appended to it.
    void enrol(const Person& newcomer, const QString& tag);
    void edit(const QString& id, const QString& name, const Colour& colour, NamelessPlay namelessPlay);
    void setColour(const QString& id, const Colour& colour);
    /// Takes the person `id` off the roster, and gives their games and progress to the person `into`.
    void merge(const QString& id, const QString& into);
    /// Deletes a person, in a way that can be undone. Their games stay, and belong to nobody once the person
    /// can no longer be restored.
    void remove(const QString& id);
    /// Deletes pupils who have left their class, and adds no step to `undo`. They can be restored through
    /// `deleted` or `enrol`.
    void removeWithoutUndo(const QStringList& ids);
    /// Deletes these people and their progress permanently.
    void erase(const QStringList& ids);
    bool canUndo() const { return !m_undoHistory.isEmpty(); }
    /// The deleted person whom `undo` would restore. Null unless the last change was a removal.
    const Person* restoredByUndo() const;
    /// Takes back the last edit, merge or removal. A removal can still be taken back after the program has
    /// been restarted.
    void undo();

signals:
    /// Emitted when the roster has changed, or other people have been chosen to play.
    void changed();
    void barredChanged();
    void solved(const puntigato::Exercise& exercise);
    /// Emitted when the exercise was answered wrongly, or a hint was used.
    void missed(const puntigato::Exercise& exercise);

private:
    void change(const std::function<void(Roster&)>& edit);
    /// Makes a change that `undo` can take back. `edit` is given copies of the people with these ids, and
    /// must put its changed versions into the roster.
    void changeUndoably(const QStringList& ids, const std::function<void(Roster&, QList<Person>)>& edit);
    void restorePeople(const QList<Person>& people);
    void dropUndosOf(const QStringList& ids);
    void setRoster(const Roster& roster);
    void inheritNamelessProgress(const QString& id);
    /// The progress of `person`, or of the nameless player if `person` is null. Its files are read on first
    /// use.
    Progress& progressOf(const Person* person) const;

    Store& m_store;
    StoredFile<Roster> m_file;
    Settings& m_settings;
    Roster m_roster;
    QString m_currentId;
    QStringList m_partnerIds;
    std::set<Help> m_barred;
    /// The undo history. Each entry holds the people whom one change affected, as they were before the
    /// change.
    QList<QList<Person>> m_undoHistory;
    /// The progress that has been read so far, keyed by `Person::ids`.
    mutable std::map<QStringList, Progress> m_progress;
};

} // namespace puntigato
