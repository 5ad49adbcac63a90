#pragma once

#include "people/roster/roster.h"
#include "school/list/whole_name.h"
#include "school/records/task.h"

#include <QSet>

namespace puntigato {

/// The most pupils who can share one computer.
inline constexpr int mostAtAComputer = 3;

struct Pupil {
    QString id;   ///< Also the id of the pupil's `Person` on each computer where they sit.
    int place;    ///< Orders the class's list, and picks the pupil's first colour.
    QString name; ///< The short name that screens show. It is unique within the class.
    WholeName whole{};
    /// The id of the pupil's next step on the learning path, as of when the class was last set to go at its
    /// own pace.
    QString nextStep{};

    /// The `Person` that is added to a computer's people when the pupil first sits there.
    Person person() const { return {id, name, swatches()[place % swatches().size()]}; }
};

/// What the teacher has decided for the whole class.
struct Terms {
    QString name;            ///< The name of the class.
    std::set<Help> barred{}; ///< The kinds of help that its pupils may not use.
    int session = 0;         ///< The number of the last `ClassSession` that was set, or 0.
    /// If so, today's tasks also include each pupil's next steps on the learning path.
    bool isAtOwnPace = false;
    QDate archived{}; ///< The day when its school year was closed. Not valid while the class is active.
};

/// The pupils and the tasks of a class, which only its teacher changes. Both are called its members.
/// Variables of this type are named `group`, since `class` is a keyword.
struct SchoolClass {
    static constexpr int mostPupils = 500;
    static constexpr int mostTasks = 200;
    /// The highest `place` that a pupil or a task can have.
    static constexpr int lastPlace = 1'000'000'000;

    QString id;
    Terms terms;
    // Both lists are sorted by `place`.
    QList<Pupil> pupils{};
    QList<Task> tasks{};
    QSet<QString> removed{}; ///< The ids of the pupils and tasks that have been removed.
    qint64 revision = 0;     ///< It grows each time that the class is signed.
    /// The class was made by release 2, so its pupils may have handed in results that are not sealed.
    bool predatesKeys = false;
    /// Whether the class's key was made on another computer than the one that created the class. A computer
    /// that has an unsigned copy then asks a person before it accepts that key.
    bool wasTakenOver = false;

    /// A secret that lets whoever has the class file into the class's room without a code. `signClass`
    /// derives it from the class's key.
    QString roomPass{};

    /// The id that the class's room shows to the network. Without the class file, nobody can tell which class
    /// it belongs to.
    QString roomId() const;
    /// Whether `member` has the form of an id of this class, even if no such pupil or task is known here.
    bool owns(const QString& member) const { return member.startsWith(id + '-'); }
    /// Null if no pupil has that id.
    const Pupil* pupil(const QString& pupilId) const;
    // Both sort in the alphabetical order of the current language.
    QList<Pupil> pupilsByName() const;
    QList<Pupil> pupilsBySurname() const;

    QList<WholeName> wholeNames() const;
    /// The short names of the pupils.
    QStringList names() const;
    /// The pupil's short name, or "(ya no está)" for someone who is no longer in the class.
    QString nameOf(const QString& pupilId) const;
    /// The tasks, without those that name a unit which this version's course lacks.
    QList<Task> knownTasks() const;
    /// Whether that is the id of a step or a puzzle of the course, or of an exercise that this class has set.
    bool knowsExercise(const QString& exercise) const;

    // These four throw a Problem if a name is not valid, or if the class would have too many pupils or tasks.
    void addPupils(const QList<WholeName>& newNames);
    /// If `shortName` is empty, a short name is derived from the whole name.
    void renamePupil(const QString& pupilId, const WholeName& whole, const QString& shortName = {});
    void rename(const QString& name);
    void addTask(Task::Content content);

    void setForToday(const QString& taskId, bool forToday);
    void setBarred(Help help, bool barred);
    /// Removes the pupil or task with that id, and adds the id to `removed`.
    void remove(const QString& member);
    /// A class with nothing but that pupil or task, from which `restore` can bring it back.
    SchoolClass withOnly(const QString& member) const;
    /// Brings back the pupils and tasks that `part` has. Throws a Problem if there are then too many.
    void restore(const SchoolClass& part);
    /// The ids of its pupils and its tasks.
    QStringList members() const;
    /// Sorts the pupils and the tasks by `place`, and drops duplicates and those that are in `removed`.
    void tidy();
    /// Throws a Problem if there are too many pupils or tasks.
    void checkLimits() const;
};

} // namespace puntigato
