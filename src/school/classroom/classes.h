#pragma once

#include "people/roster/people.h"
#include "school/access/teacher.h"
#include "school/classroom/class_copies.h"
#include "school/classroom/class_folder.h"
#include "session/open_games.h"
#include "text/problem.h"

namespace puntigato {

/// Thrown for a copy of a known class that is signed with a different key from the one that this computer
/// knows.
class OtherKey : public Problem {
public:
    explicit OtherKey(const SchoolClass& known);

    const QString& classId() const { return m_classId; }

private:
    QString m_classId;
};

/// The classes of this computer, one of which is the current class. A pupil is added to the computer's people
/// only on sitting down here, so a class never fills a family's list of people. Its functions throw a Problem
/// when they fail.
class Classes : public QObject {
    Q_OBJECT
public:
    Classes(People& people, OpenGames& games, Settings& settings, ComputerIdentity::ListCards listCards = {});

    Teacher& teacher() { return m_teacher; }
    const Teacher& teacher() const { return m_teacher; }

    /// Sorted by name, with the archived classes last.
    const QList<SchoolClass>& all() const { return m_classes; }
    /// Null if there are no classes. The pointer is valid until the next change.
    const SchoolClass* current() const;
    /// Null if no class has that id. The pointer is valid until the next change.
    const SchoolClass* withId(const QString& id) const;
    /// The pupil's class, or null for someone who is on no class's list.
    const SchoolClass* ofPupil(const QString& pupil) const;
    ClassFolder folderOf(const SchoolClass& group) const { return folderOf(group.id); }
    /// The ids of the pupils that this person stands for. There are several if people were merged here.
    QStringList pupilsIn(const Person& person) const;

    /// Whether the secret half of the key that signed that class is here.
    bool hasKeyOf(const QString& id) const { return m_secrets.contains(id); }
    /// The class's secret key. Call it only if `hasKeyOf` is true.
    const crypto::SecretKey& keyOf(const QString& id) const { return *m_secrets.constFind(id); }
    /// Whether this computer may change that class, read its results and open its room.
    bool teaches(const QString& id) const { return hasKeyOf(id) && m_teacher.ownsThisComputer(); }
    /// Whether this computer has class keys that were copied here with all of the teacher's files. It teaches
    /// no class while that is so.
    bool looksCloned() const { return !m_secrets.isEmpty() && !m_teacher.ownsThisComputer(); }

    // These four are about the current class.
    ClassFolder folder() const { return folderOf(*current()); }
    bool isTaughtHere() const { return current() && teaches(current()->id); }
    /// The pupils who are at this computer now.
    QList<Pupil> present() const;
    /// Whether the pupils picked their names today and in this run of the program. On another day, other
    /// pupils may be at the computer.
    bool isSeated() const {
        return m_dayOfSeating == QDate::currentDate() && current() && !present().isEmpty();
    }

    /// Reads the classes again, to pick up changes by other running copies of the program. It also erases
    /// what has been in the bin for too long.
    void reload();
    /// Makes that class the current one.
    void choose(const QString& id);

    // Each of the next six functions makes its class the current one.
    /// Creates a class that is taught here, with a new key.
    void create(const QString& name, const QList<WholeName>& pupils);
    /// Imports a class file, whose class may be here already. Returns sentences about anything that the
    /// person should know. If the ruling is `Ruling::OtherKey`, it throws an OtherKey and changes nothing.
    QStringList open(const QString& path);
    /// Imports a file for which `open` threw an OtherKey, once a person has confirmed that the file's key is
    /// the teacher's.
    void followKeyOf(const QString& path);
    /// Imports a copy from a room whose host has proved to have the copy's key. Throws an OtherKey if the
    /// class here has another key and keeps it. A class that stays taught here is never changed this way.
    Ruling receive(const ClassCopy& copy);
    /// Makes this computer teach the class with a key of its own, from the data that it has. This is for a
    /// teacher who has lost the class's key.
    void takeOver(const QString& id);
    /// Makes this computer teach a class from a backup. One of the `secrets` must have signed the copy, and
    /// they must pass `checkKeys`. Returns a sentence for each way in which the copy differed from the class
    /// here.
    QStringList teachFrom(const ClassCopy& copy, const QList<crypto::SecretKey>& secrets);

    /// Throws a Problem unless a backup with these keys comes from the class's teacher as this computer knows
    /// them. The check is needed because anyone who has the class file can take the class over and back it
    /// up.
    void checkKeys(const QString& id, const ClassKeys& offered) const;
    bool hasAnyKey() const { return !m_secrets.isEmpty(); }

    /// Adds to a class that is taught here the pupils and tasks that only `copy` has. The class's own key
    /// must have signed the copy, or nothing happens. Returns a sentence for each difference. It does not
    /// change which class is current.
    QStringList recoverMembers(const ClassCopy& copy);

    // The next three functions are for the current class, which must be taught here.
    void change(const std::function<void(SchoolClass&)>& edit);
    /// Gives the class a new revision, so that it replaces the older copies on other computers.
    void bumpRevision() {
        change([](SchoolClass&) {});
    }
    /// Writes the class file. Results are then expected in the same folder.
    void saveAs(const QString& path);

    // The next two functions are the answers that a person can give when `looksCloned` is true.
    /// Declares this computer to be the teacher's.
    void keepForTeacher();
    /// Erases the keys, the PIN, the tournaments, and the results of the pupils who have never sat here.
    void giveToPupils();

    // The next two take an id, since a room can change the current class while the user is being asked to
    // confirm.
    /// Erases the class at once, with all that this computer has of its pupils.
    void erase(const QString& id);
    /// Hides a class that is not taught here; any pupil may ask for this. The class is erased after
    /// `Bin::daysKept` days, unless its file or its room brings it back first.
    void dismiss(const QString& id);

    /// Adds a pupil of the current class to the people of this computer.
    Person enrol(const QString& pupil);
    /// Makes these pupils the people who play here. With an empty list, no pupil of any class stays selected.
    void seat(const QStringList& pupils);
    /// Makes the pupils at this computer pick their names again.
    void standUp();

    /// Returns the tournament as it is after the change.
    Tournament changeTournament(const QString& id, const std::function<void(Tournament&)>& edit);
    void removeTournament(const QString& id);
    /// The pupils, tasks and tournaments that were removed, and can still be brought back.
    QList<DeletedThing> deleted();

signals:
    void changed();
    /// The result of `isSeated` or `present` may have changed.
    void seatingChanged();
    void tournamentChanged();
    /// Emitted just before the class with that id is hidden.
    void dismissing(const QString& id);
    /// Emitted with the id of a class or a pupil, just before their data is erased.
    void erasing(const QString& id);

private:
    using Edit = std::function<ClassCopy(const std::optional<ClassCopy>&)>;

    ClassFolder folderOf(const QString& id) const { return {m_games.saved().store(), id}; }
    /// Reads the class, and updates `m_secrets` with its key. Empty for a class that was dismissed.
    std::optional<SchoolClass> load(const ClassFolder& classFolder);
    /// Signs a class that release 2 created here, and adopts its PIN.
    void giveFirstKey(const ClassFolder& classFolder, const ClassCopy& copy);
    Ruling ruleOnCopy(const ClassCopy& offered, const std::optional<ClassCopy>& held) const;
    /// Merges the copies with `mergeClasses`, signs the result, and appends the merge's notes to `notes`.
    ClassCopy merged(const SchoolClass& here, const SchoolClass& other, const crypto::SecretKey& key,
                     QStringList& notes) const;
    /// Changes the class's file, and makes the class the current one. Pupils and tasks that the change
    /// removes go to the bin.
    void store(const QString& id, const Edit& edit);
    void eraseWhole(const SchoolClass& group);
    /// Sets aside the people of this computer who are nothing more than one of those pupils.
    void setAsidePeople(const QStringList& pupils);
    DeletedThing deletedThingFor(const Bin::Item& item);
    void eraseForGood(const SchoolClass& group, const Bin::Item& item);
    void eraseExpired(const SchoolClass& group);
    /// Bars the kinds of help that the classes of the pupils at this computer bar.
    void applyTerms();

    People& m_people;
    OpenGames& m_games;
    Settings& m_settings;
    Teacher m_teacher;
    QList<SchoolClass> m_classes;
    /// The secret key that signed each class, by the class's id.
    QMap<QString, crypto::SecretKey> m_secrets;
    QString m_currentId;
    QDate m_dayOfSeating; ///< Not valid while no pupils are seated.
};

} // namespace puntigato
