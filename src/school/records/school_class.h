#pragma once

#include "people/roster/roster.h"
#include "school/list/whole_name.h"
#include "school/records/task.h"

#include <QSet>

namespace puntigato {

inline constexpr int mostAtAComputer = 3;

struct Pupil {
    QString id; ///< Also that of their Person, on each computer where they sit.
    int place;
    QString name; ///< The short one, for screens. No two in a class have the same.
    WholeName whole{};
    QString nextStep{}; ///< Its id on the path, when the class was last set to go at its own pace.

    /// As they first join a computer's people.
    Person person() const { return {id, name, swatches()[place % swatches().size()]}; }
};

/// What the teacher has decided for the whole class.
struct Terms {
    QString name;
    std::set<Help> barred{};
    int session = 0;          ///< The number of the last session that was set, or 0.
    bool isAtOwnPace = false; ///< Each pupil also has their next steps on the path for today.
    QDate archived{};         ///< When its school year was closed.
};

/// The list and the work of a class, which only its teacher changes.
struct SchoolClass {
    static constexpr int mostPupils = 500;
    static constexpr int mostTasks = 200;
    static constexpr int lastPlace = 1'000'000'000;

    QString id;
    Terms terms;
    // By their places.
    QList<Pupil> pupils{};
    QList<Task> tasks{};
    QSet<QString> removed{}; ///< The ids of both.
    qint64 revision = 0;     ///< It grows each time that the class is signed.
    /// The class was made by release 2, so its pupils may have handed in results that are not sealed.
    bool predatesKeys = false;
    /// Its key was not made where the class was, so no computer with an unsigned copy follows that key
    /// unasked.
    bool wasTakenOver = false;

    /// Lets whoever has the class file into its room, with no code. Signing sets it, and it follows the key.
    QString roomPass{};

    /// The id that its room shows to the network. It tells nothing to whoever lacks the class file.
    QString roomId() const;
    /// Whether that is the id of a pupil or a task of this class, even one that it has not heard of.
    bool owns(const QString& member) const { return member.startsWith(id + '-'); }
    /// Null for none.
    const Pupil* pupil(const QString& pupilId) const;
    // In the order of the current language.
    QList<Pupil> pupilsByName() const;
    QList<Pupil> pupilsBySurname() const;

    QList<WholeName> wholeNames() const;
    QStringList names() const;
    /// Also of someone who has left.
    QString nameOf(const QString& pupilId) const;
    /// Those that this version can set.
    QList<Task> knownTasks() const;
    /// Whether that is the id of a step or a puzzle of the course, or of an exercise that this class has set.
    bool knowsExercise(const QString& exercise) const;

    // These throw a Problem for a name that will not do, or past a limit.
    void addPupils(const QList<WholeName>& newNames);
    /// With no short name, the pupil is given one.
    void renamePupil(const QString& pupilId, const WholeName& whole, const QString& shortName = {});
    void rename(const QString& name);
    void addTask(Task::Content content);

    void setForToday(const QString& taskId, bool forToday);
    void setBarred(Help help, bool barred);
    void remove(const QString& member);
    /// A class with nothing but that pupil or task, from which `restore` can bring it back.
    SchoolClass withOnly(const QString& member) const;
    /// Brings back the pupils and tasks that `part` has. Throws a Problem past a limit.
    void restore(const SchoolClass& part);
    /// The ids of its pupils and its tasks.
    QStringList members() const;
    /// Puts the pupils and the tasks in order, once each, and without those that were removed.
    void tidy();
    /// Throws a Problem past a limit.
    void checkLimits() const;
};

} // namespace puntigato
