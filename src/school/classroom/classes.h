#pragma once

#include "people/roster/people.h"
#include "school/access/teacher.h"
#include "school/classroom/class_copies.h"
#include "school/classroom/class_folder.h"
#include "session/open_games.h"
#include "text/problem.h"

namespace puntigato {

/// A copy of a class that is here, signed with another key than the one that this computer knows.
class OtherKey : public Problem {
public:
    explicit OtherKey(const SchoolClass& known);

    const QString& classId() const { return m_classId; }

private:
    QString m_classId;
};

/// The classes of this computer, one of which is open. A pupil joins its people only on sitting down here, so
/// a class never fills a family's list. What cannot be done throws a Problem.
class Classes : public QObject {
    Q_OBJECT
public:
    Classes(People& people, OpenGames& games, Settings& settings, ComputerIdentity::ListCards listCards = {});

    Teacher& teacher() { return m_teacher; }
    const Teacher& teacher() const { return m_teacher; }

    /// By name, with those that are archived last.
    const QList<SchoolClass>& all() const { return m_classes; }
    /// Null while there is none. It lasts until the next change.
    const SchoolClass* current() const;
    /// Null for none. It lasts until the next change.
    const SchoolClass* withId(const QString& id) const;
    /// Null for someone who is on no class's list.
    const SchoolClass* ofPupil(const QString& pupil) const;
    ClassFolder folderOf(const SchoolClass& group) const { return folderOf(group.id); }
    /// The pupils whom this person is: more than one if they were merged here.
    QStringList pupilsIn(const Person& person) const;

    /// Whether the secret half of the key that signed that class is here.
    bool hasKeyOf(const QString& id) const { return m_secrets.contains(id); }
    /// Only if it is here.
    const crypto::SecretKey& keyOf(const QString& id) const { return *m_secrets.constFind(id); }
    /// Whether this computer may change that class, read its results and open its room.
    bool teaches(const QString& id) const { return hasKeyOf(id) && m_teacher.ownsThisComputer(); }
    /// Whether it has keys that were copied here with all of another computer's files. It teaches no class
    /// then.
    bool looksCloned() const { return !m_secrets.isEmpty() && !m_teacher.ownsThisComputer(); }

    // These four are about the current class.
    ClassFolder folder() const { return folderOf(*current()); }
    bool isTaughtHere() const { return current() && teaches(current()->id); }
    /// Those who are at this computer now.
    QList<Pupil> present() const;
    /// Whether they picked their names in this run, and today: the next day, other pupils may be there.
    bool isSeated() const {
        return m_dayOfSeating == QDate::currentDate() && current() && !present().isEmpty();
    }

    /// Takes in what other running copies have changed, and erases what was removed too long ago.
    void reload();
    void choose(const QString& id);

    // Each of these makes its class the current one.
    /// With a new key.
    void create(const QString& name, const QList<WholeName>& pupils);
    /// A class file, whose class may be here already. Returns sentences about anything that the person should
    /// know. Throws an OtherKey, and changes nothing, if that is the ruling.
    QStringList open(const QString& path);
    /// As `open`, once a person has said that the file's other key is the teacher's.
    void followKeyOf(const QString& path);
    /// From a room whose host has proved to have the copy's key. It throws an OtherKey unless that is the key
    /// of the class here. Nothing that comes this way changes a class that stays taught here.
    Ruling receive(const ClassCopy& copy);
    /// For a teacher who has lost the key. The class is taught here from now on, with what this computer has
    /// of it and a key of its own.
    void takeOver(const QString& id);
    /// From a backup, with keys of which one signed the copy. It must pass `checkKeys`. Returns how it
    /// differed from the class here.
    QStringList teachFrom(const ClassCopy& copy, const QList<crypto::SecretKey>& secrets);

    /// Throws a Problem unless a backup with these keys is from the teacher of that class as this computer
    /// knows it: anyone who has the class file can take the class over, and back that up.
    void checkKeys(const QString& id, const ClassKeys& offered) const;
    bool hasAnyKey() const { return !m_secrets.isEmpty(); }

    /// Takes back the pupils and tasks that a class which is taught here has never heard of, from a copy that
    /// its own key signed. Returns a sentence for each. The current class stays as it is.
    QStringList recall(const ClassCopy& copy);

    // These are for the current class, which must be taught here.
    void change(const std::function<void(SchoolClass&)>& edit);
    /// Gives it a new revision, so that it replaces every other copy that it meets.
    void renew() {
        change([](SchoolClass&) {});
    }
    /// Writes the class file. Results are expected back in its folder.
    void saveAs(const QString& path);

    // The two answers to `looksCloned`.
    void keepForTeacher();
    /// Erases the keys, the PIN, the tournaments, and the results of the pupils who have never sat here.
    void giveToPupils();

    // These go by id, since a room can change the current class while a question is on show.
    /// At once, with all that this computer has of its pupils.
    void erase(const QString& id);
    /// For a class that is not taught here, where any pupil may ask for this. The class goes out of sight,
    /// and is erased after as many days as things wait in a bin, unless its file or its room brings it back.
    void dismiss(const QString& id);

    /// Puts the pupil among the people of this computer.
    Person enrol(const QString& pupil);
    /// They are now those who play here. With none, nobody of any class is.
    void seat(const QStringList& pupils);
    /// Whoever is here must pick their name again.
    void standUp();

    /// Returns it as it then stands.
    Tournament changeTournament(const QString& id, const std::function<void(Tournament&)>& edit);
    void removeTournament(const QString& id);
    /// The pupils, tasks and tournaments that were removed, and can still be brought back.
    QList<DeletedThing> deleted();

signals:
    void changed();
    /// What `isSeated` or `present` says.
    void seatingChanged();
    void tournamentChanged();
    /// With the id of a class, before it goes out of sight.
    void dismissing(const QString& id);
    /// With the id of a class or a pupil, before anything of theirs is erased.
    void erasing(const QString& id);

private:
    using Edit = std::function<ClassCopy(const std::optional<ClassCopy>&)>;

    ClassFolder folderOf(const QString& id) const { return {m_games.saved().store(), id}; }
    /// Empty for a class that was dismissed.
    std::optional<SchoolClass> load(const ClassFolder& kept);
    void giveFirstKey(const ClassFolder& kept, const ClassCopy& copy);
    Ruling ruleOnCopy(const ClassCopy& offered, const std::optional<ClassCopy>& held) const;
    /// Signs what `mergeClasses` gives, and adds its notes to those.
    ClassCopy merged(const SchoolClass& here, const SchoolClass& other, const crypto::SecretKey& key,
                     QStringList& notes) const;
    /// Every change to a class's file goes through here. Whatever leaves the class is noted in the bin.
    void store(const QString& id, const Edit& edit);
    void eraseWhole(const SchoolClass& group);
    void setAsidePeople(const QStringList& pupils);
    DeletedThing thingIn(const Bin::Item& item);
    void eraseForGood(const SchoolClass& group, const Bin::Item& item);
    void eraseExpired(const SchoolClass& group);
    void applyTerms();

    People& m_people;
    OpenGames& m_games;
    Settings& m_settings;
    Teacher m_teacher;
    QList<SchoolClass> m_classes;
    QMap<QString, crypto::SecretKey> m_secrets; ///< By the ids of the classes that they signed.
    QString m_currentId;
    QDate m_dayOfSeating;
};

} // namespace puntigato
