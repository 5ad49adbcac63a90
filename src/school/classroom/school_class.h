#pragma once

#include "people/roster/roster.h"
#include "school/classroom/task.h"

#include <QSet>

namespace puntigato {

inline constexpr int mostAtAComputer = 3;

struct Pupil {
    QString id; ///< Also that of their Person, on each computer where they sit.
    int place;
    Revision revision;
    QString name;

    /// As they first join a computer's people.
    Person person() const { return {id, name, swatches()[place % swatches().size()]}; }
};

/// What the teacher has decided for the whole class.
struct Terms {
    Revision revision;
    QString name;
    std::set<Help> barred{};
    QString pin{}; ///< Its hash; empty for none.
};

/// All that a class file holds. Copies may be changed apart, and merged in any order.
struct SchoolClass {
    static constexpr int mostPupils = 500;
    static constexpr int mostTasks = 200;

    QString id;
    Terms terms;
    // By their places.
    QList<Pupil> pupils{};
    QList<Task> tasks{};
    QSet<QString> removed{}; ///< The ids of both.
    /// How often each of those ids has been brought back. A copy that has seen more of that decides whether
    /// it is removed; between equals, a removal stands.
    QMap<QString, int> restored{};

    /// Whether that is the id of a pupil or a task of this class, even one that it has not heard of.
    bool owns(const QString& member) const { return member.startsWith(id + '-'); }
    /// Null for none.
    const Pupil* pupil(const QString& pupilId) const;
    QList<Pupil> pupilsByName() const;
    QStringList names() const;
    /// Also of someone who has left.
    QString nameOf(const QString& pupilId) const;
    /// Those that this version can set.
    QList<Task> knownTasks() const;
    bool accepts(const QString& pin) const;

    // These throw a Problem for a name that will not do, or past a limit.
    void addPupils(const QStringList& newNames);
    void renamePupil(const QString& pupilId, const QString& name);
    void rename(const QString& name);
    void addTask(Task::Content content);
    /// Of each pupil, each task and the terms, it keeps the later revision.
    SchoolClass& operator+=(const SchoolClass& other);

    void setForToday(const QString& taskId, bool forToday);
    void setBarred(Help help, bool barred);
    /// An empty one removes it. Any other needs 4 to 8 digits.
    void setPin(const QString& pin);
    void remove(const QString& member);
    /// A class with nothing but that pupil or task, from which `restore` can bring it back.
    SchoolClass withOnly(const QString& member) const;
    /// Brings back the pupils and tasks that `part` has. Throws a Problem past a limit.
    void restore(const SchoolClass& part);
    /// The ids of its pupils and its tasks.
    QStringList members() const;
    void checkLimits() const;
};

} // namespace puntigato
