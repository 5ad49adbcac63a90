#pragma once

#include "people/roster/people.h"
#include "school/access/teacher.h"
#include "school/classroom/class_copies.h"
#include "school/classroom/class_folder.h"
#include "session/open_games.h"
#include "text/problem.h"

namespace puntigato {

/// Thrown when an imported copy of a class is signed with a different key from the copy that this computer
/// already has.
class OtherKeyProblem : public Problem {
public:
    explicit OtherKeyProblem(const SchoolClass& known);

    const QString& classId() const { return m_classId; }

private:
    QString m_classId;
};

/// The classes on this computer, one of which is the current class. The functions throw a Problem when they
/// fail.
///
/// A pupil joins this computer's list of people only on picking their name here. So importing a class at home
/// does not add all its pupils to the family's list.
class Classes : public QObject {
    Q_OBJECT
public:
    Classes(People& people, OpenGames& games, Settings& settings,
            ComputerIdentity::ListMacAddresses listMacAddresses = {});

    Teacher& teacher() { return m_teacher; }
    const Teacher& teacher() const { return m_teacher; }

    /// All the classes of this computer, sorted by name, with the archived classes last.
    const QList<SchoolClass>& all() const { return m_classes; }
    /// The class that is selected. Null if there are no classes. The pointer is valid until the next change.
    const SchoolClass* current() const;
    /// Null if no class has that id. The pointer is valid until the next change.
    const SchoolClass* withId(const QString& id) const;
    /// The pupil's class, or null for someone who is on no class's list.
    const SchoolClass* ofPupil(const QString& pupil) const;
    ClassFolder folderOf(const SchoolClass& group) const { return folderOf(group.id); }
    /// The ids of the pupils that this person of the roster stands for. There are several if the user has
    /// merged several pupils into one person.
    QStringList pupilsIn(const Person& person) const;

    /// Whether this computer has the secret key that signed the class with that id.
    bool hasKeyOf(const QString& id) const { return m_secretKeys.contains(id); }
    /// The class's secret key. Call it only if `hasKeyOf` is true.
    const crypto::SecretKey& keyOf(const QString& id) const { return *m_secretKeys.constFind(id); }
    /// Whether this computer may change that class, read its results and open its room.
    bool teaches(const QString& id) const { return hasKeyOf(id) && m_teacher.ownsThisComputer(); }
    /// Whether this computer seems to be a clone of the teacher's: it has class keys, but is not listed as
    /// one of the teacher's computers. A clone teaches no class.
    bool looksCloned() const { return !m_secretKeys.isEmpty() && !m_teacher.ownsThisComputer(); }

    // The folder of the current class.
    ClassFolder folder() const { return folderOf(*current()); }
    /// Whether this is the teacher's computer for the current class.
    bool isTaughtHere() const { return current() && teaches(current()->id); }
    /// The pupils of the current class who are at this computer now.
    QList<Pupil> present() const;
    /// Whether pupils have picked their names here today, in this run of the program. Yesterday's choice does
    /// not count, since other pupils may be at the computer now.
    bool hasSeatedPupils() const {
        return m_dayOfSeating == QDate::currentDate() && current() && !present().isEmpty();
    }

    /// Reads the classes again, to pick up changes by other running copies of the program. It also erases
    /// what has been in the bin for too long.
    void reload();
    /// Makes that class the current one.
    void choose(const QString& id);

    // Creates a class with a new key, which makes this the teacher's computer for the class. This function
    // and the five after it also make their class the current one.
    void create(const QString& name, const QList<WholeName>& pupils);
    /// Imports a class file, whose class may be here already. Returns sentences to show to the user, if there
    /// is anything to tell. If the file is signed with an unexpected key, it throws an OtherKeyProblem and
    /// changes nothing.
    QStringList importFile(const QString& path);
    /// Imports a file for which `importFile` threw an OtherKeyProblem. Call it once the user has confirmed
    /// that the file's key is the teacher's.
    void importFileWithNewKey(const QString& path);
    /// Imports a copy of a class without asking the user, and returns what was done with it. Use it for a
    /// copy from the class's usual folder, or from a room whose host has proved to hold the copy's key.
    ///
    /// It never merges copies, even on the teacher's computer. It throws an OtherKeyProblem if the copy is
    /// refused and the class here has another key.
    ImportDecision importCopy(const ClassCopy& copy);
    /// Gives the class a new key that this computer holds, so that this becomes the teacher's computer for
    /// the class. It is for a teacher who has lost the class's key.
    void takeOver(const QString& id);
    /// Restores a class and its keys from a backup, so that this becomes the teacher's computer for the
    /// class. One of the `secrets` must have signed the copy, and the `secrets` must pass `checkBackupKeys`.
    /// Returns a sentence for each way in which the copy differed from the class here.
    QStringList teachFromBackup(const ClassCopy& copy, const QList<crypto::SecretKey>& secrets);

    /// Throws a Problem unless the keys in a backup, `offered`, include the one that this computer trusts for
    /// the class with that id. The check is needed because anyone with the class file can take the class over
    /// and make a backup of it.
    void checkBackupKeys(const QString& id, const ClassKeys& offered) const;
    bool hasAnyKey() const { return !m_secretKeys.isEmpty(); }

    /// On the teacher's computer, adds to the class the pupils and tasks that only `copy` has. The class's
    /// own key must have signed the copy, or nothing happens. Returns a sentence for each difference. It does
    /// not change which class is current.
    QStringList recoverPupilsAndTasks(const ClassCopy& copy);

    // Applies `edit` to the current class, and signs and saves the result. Only the teacher's computer may
    // call this, `bumpRevision` and `saveAs`.
    void change(const std::function<void(SchoolClass&)>& edit);
    /// Gives the class a new revision, so that other computers take this copy in place of their older ones.
    void bumpRevision() {
        change([](SchoolClass&) {});
    }
    /// Writes the class file to `path`, and notes its folder as the place where pupils will hand in results.
    void saveAs(const QString& path);

    // Declares this computer to be the teacher's. When `looksCloned` is true, the user chooses between this
    // and `convertCloneForPupils`.
    void keepCloneForTeacher();
    /// Turns a clone into a pupils' computer. It erases the keys, the PIN, the tournaments, and the results
    /// of the pupils who have never sat here.
    void convertCloneForPupils();

    // Erases the class at once, with all that this computer has of its pupils. Like `dismiss`, it takes an
    // id, because a room can change the current class while the user is being asked to confirm.
    void erase(const QString& id);
    /// Hides a class on a computer that is not its teacher's; any pupil may ask for this. The class is erased
    /// after `Bin::daysKept` days, unless it is imported again first, from its file or its room.
    void dismiss(const QString& id);

    /// Adds a pupil of the current class to this computer's list of people, and returns that person.
    Person enrol(const QString& pupil);
    /// Makes these pupils the people who are playing at this computer. An empty list deselects the current
    /// person, if that is a pupil of any class.
    void seat(const QStringList& pupils);
    /// Makes the pupils at this computer pick their names again.
    void unseatPupils();

    /// Applies `edit` to the current class's tournament with that id, saves it, and returns the result.
    Tournament changeTournament(const QString& id, const std::function<void(Tournament&)>& edit);
    void removeTournament(const QString& id);
    /// The pupils, tasks and tournaments in the current class's bin.
    QList<RestorableItem> itemsInBin();

signals:
    void changed();
    /// Emitted when the result of `hasSeatedPupils` or `present` may have changed.
    void seatingChanged();
    void tournamentChanged();
    /// Emitted just before the class with that id is hidden.
    void dismissing(const QString& id);
    /// Emitted with the id of a class or a pupil, just before their data is erased.
    void erasing(const QString& id);

private:
    using Edit = std::function<ClassCopy(const std::optional<ClassCopy>&)>;

    ClassFolder folderOf(const QString& id) const { return {m_games.saved().store(), id}; }
    /// Reads the class, and updates `m_secretKeys` with its key. Empty for a class that `dismiss` has hidden.
    std::optional<SchoolClass> load(const ClassFolder& classFolder);
    /// Gives a key to a class that was created here with release 2, which had no keys. It signs the class,
    /// and makes the class's PIN valid as the teacher's.
    void giveFirstKey(const ClassFolder& classFolder, const ClassCopy& copy);
    ImportDecision decideImportHere(const ClassCopy& offered,
                                    const std::optional<ClassCopy>& localCopy) const;
    /// Merges the copies with `mergeClasses`, signs the result, and appends the merge's notes to `notes`.
    ClassCopy mergeAndSign(const SchoolClass& here, const SchoolClass& other, const crypto::SecretKey& key,
                           QStringList& notes) const;
    /// Changes the class's file, and makes the class the current one. Pupils and tasks that the change
    /// removes go to the bin.
    void storeClass(const QString& id, const Edit& edit);
    void eraseClassAndItsPupils(const SchoolClass& group);
    /// Removes these pupils from this computer's roster, with `People::removeWithoutUndo`. A pupil who is not
    /// on the roster, or has been merged with another person, is skipped.
    void removePupilsFromRoster(const QStringList& pupils);
    /// Describes an item of the current class's bin, with the functions that restore it and erase it.
    RestorableItem restorableItemFor(const Bin::Item& item);
    void eraseForGood(const SchoolClass& group, const Bin::Item& item);
    void eraseExpired(const SchoolClass& group);
    /// Disables every kind of help that is barred in the class of any pupil now at this computer.
    void applyBarredHelp();

    People& m_people;
    OpenGames& m_games;
    Settings& m_settings;
    Teacher m_teacher;
    QList<SchoolClass> m_classes;
    /// The secret key that signed each class, by the class's id.
    QMap<QString, crypto::SecretKey> m_secretKeys;
    QString m_currentId;
    /// The day when pupils last picked their names here. Invalid while no pupils are seated.
    QDate m_dayOfSeating;
};

} // namespace puntigato
