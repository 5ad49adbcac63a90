#pragma once

#include "school/access/class_keys.h"
#include "school/records/class_format.h"

/// Decides what to do when a copy of a class reaches a computer that already has that class, and merges such
/// copies.
namespace puntigato {

/// What to do with a copy of a class that has just arrived.
enum class ImportDecision {
    Ignore, ///< The copy is no newer than the class here, so it is ignored.
    /// The copy is unsigned, and is ignored because the class here is signed or is taught on this computer.
    Unsigned,
    Replace, ///< The copy replaces the class here.
    /// The copy is newer, but it lacks a pupil or task that this computer has and that was never removed.
    /// This happens after the teacher restores an old backup. The copy is ignored, and this computer sends
    /// its own class back to the teacher with the results.
    LacksPupilsOrTasks,
    /// The copy replaces the class here. The class had been taken over on this computer, but the copy shows
    /// that its former key is still in use, so the takeover is undone.
    UndoTakeover,
    /// The copy is merged into the class here. This happens on the teacher's computer, if the copy is newer
    /// or has a pupil or task that is unknown here.
    Merge,
    /// The copy is signed with a different key. The user must be asked, since only they can tell whether the
    /// teacher really made a new key.
    OtherKey,
};

/// Whether this is the teacher's computer for the class.
enum class TaughtHere { No, Yes };

/// Whether `group` has a pupil or a task that `other` neither has nor has removed.
bool hasPupilsOrTasksUnknownTo(const SchoolClass& group, const SchoolClass& other);

/// Decides what to do with `offered`, a copy that has just arrived. `localCopy` is the copy that this
/// computer already has.
ImportDecision decideImport(const ClassCopy& offered, const ClassCopy& localCopy, const ClassKeys& keys,
                            TaughtHere taught);

/// The result of merging two of a teacher's own copies of a class.
struct MergedClass {
    SchoolClass group;
    /// The pupils and tasks of the other copy that the merge left out, because this copy had removed them.
    /// Each is stored as a class that holds only that pupil or task (`SchoolClass::withOnly`).
    QList<SchoolClass> leftOut{};
    /// A sentence for each way in which the copies differed.
    QStringList notes{};
};

/// Merges two copies of a class. The result has every pupil and task of either copy, except those that the
/// later copy has removed. Where the copies disagree, the later one wins. Throws a Problem if there are too
/// many pupils or tasks.
MergedClass mergeClasses(const SchoolClass& here, const SchoolClass& other);

/// Returns a title such as "Alumno: Ana" or "Tarea: Las cadenas". `part` must hold just one pupil or task.
QString titleOfPupilOrTask(const SchoolClass& part);

} // namespace puntigato
