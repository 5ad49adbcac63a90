#pragma once

#include "people/roster/roster.h"
#include "school/list/whole_name.h"
#include "school/records/task.h"

#include <QSet>

namespace puntigato {

inline constexpr int maxPupilsPerComputer = 3;

struct Pupil {
    /// The pupil's id. On each computer where the pupil sits, their `Person` has the same id.
    QString id;
    /// The sort key of the pupil in the class's list. It also picks the pupil's initial colour.
    int place;
    QString name; ///< The short name that screens show. It is unique within the class.
    WholeName wholeName{};
    /// The id of the step of the learning path that the pupil had reached when the teacher last called
    /// `setOwnPace`. It is not updated as the pupil advances.
    QString nextStep{};

    /// The `Person` that is added to a computer's people when the pupil first sits there.
    Person person() const { return {id, name, swatches()[place % swatches().size()]}; }
};

/// What the teacher has decided for the whole class.
struct ClassSettings {
    QString name;            ///< The name of the class.
    std::set<Help> barred{}; ///< The kinds of help that its pupils may not use.
    /// The number of the `ClassSession` that the teacher last chose, or 0 if none.
    int session = 0;
    /// Whether today's tasks also include each pupil's own next steps on the learning path.
    bool isAtOwnPace = false;
    /// The day when the teacher archived the class. An invalid date while the class is active.
    QDate archivedOn{};
};

/// The pupils and the tasks of a class, which only its teacher changes. Variables of this type are named
/// `group`, since `class` is a keyword.
struct SchoolClass {
    static constexpr int maxPupils = 500;
    static constexpr int maxTasks = 200;
    /// The highest `place` that a pupil or a task can have.
    static constexpr int maxPlace = 1'000'000'000;

    QString id;
    ClassSettings settings;
    // Both lists are sorted by `place`.
    QList<Pupil> pupils{};
    QList<Task> tasks{};
    QSet<QString> removed{}; ///< The ids of the pupils and tasks that have been removed.
    /// The class's version number, which grows each time that the class is signed.
    qint64 revision = 0;
    /// Whether the class was created by release 2, which had no keys. If so, unencrypted files of results
    /// count without the teacher's approval.
    bool predatesKeys = false;
    /// Whether the class's key was made in a takeover, and not by the computer that created the class. A
    /// computer that has an unsigned copy of the class asks its user before it accepts such a key.
    bool wasTakenOver = false;

    /// A secret that lets whoever has the class file into the class's room without a code. `signClass`
    /// derives it from the class's key.
    QString roomPass{};

    /// The id by which pupils' computers recognise the class's room on the network. Without the class file,
    /// nobody can tell which class the id belongs to.
    QString roomId() const;
    /// Whether the id starts with this class's id, as those of all its pupils and tasks do. It does not check
    /// that such a pupil or task exists.
    bool isIdInClass(const QString& pupilOrTask) const { return pupilOrTask.startsWith(id + '-'); }
    /// Null if no pupil has that id.
    const Pupil* pupil(const QString& pupilId) const;
    // The pupils, sorted by short name or by surname in the alphabetical order of the current language.
    QList<Pupil> pupilsByName() const;
    QList<Pupil> pupilsBySurname() const;

    QList<WholeName> wholeNames() const;
    /// The short names of the pupils.
    QStringList names() const;
    /// The pupil's short name, or "(ya no está)" for someone who is no longer in the class.
    QString nameOf(const QString& pupilId) const;
    /// The class's tasks, except those that refer to a lesson or puzzles which this version of the program
    /// lacks.
    QList<Task> knownTasks() const;
    /// Whether `exercise` is the id of a lesson's step, of a puzzle, or of an exercise that the teacher made
    /// for this class.
    bool knowsExercise(const QString& exercise) const;

    // `addPupils`, `renamePupil`, `rename` and `addTask` throw a Problem if a name is not valid, or if the
    // class would have too many pupils or tasks.
    void addPupils(const QList<WholeName>& newNames);
    /// If `shortName` is empty, a short name is derived from the whole name.
    void renamePupil(const QString& pupilId, const WholeName& wholeName, const QString& shortName = {});
    void rename(const QString& name);
    void addTask(Task::Content content);

    void setForToday(const QString& taskId, bool forToday);
    void setBarred(Help help, bool barred);
    /// Removes the pupil or task with that id, and adds the id to `removed`.
    void remove(const QString& pupilOrTask);
    /// Returns a class that holds only that pupil or task. The bin stores this, so that `restore` can bring
    /// the pupil or task back.
    SchoolClass withOnly(const QString& pupilOrTask) const;
    /// Puts removed pupils and tasks back into the class. `part` holds them, as `withOnly` returned it.
    /// Throws a Problem if the class would then have too many.
    void restore(const SchoolClass& part);
    QStringList pupilAndTaskIds() const;
    /// Sorts the pupils and the tasks by `place`, and drops duplicates and those that are in `removed`.
    void sortAndDropRemoved();
    /// Throws a Problem if there are too many pupils or tasks.
    void checkLimits() const;
};

} // namespace puntigato
