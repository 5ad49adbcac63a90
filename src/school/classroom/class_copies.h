#pragma once

#include "school/access/class_keys.h"
#include "school/records/class_format.h"

/// What becomes of a copy of a class that reaches a computer which has that class already.
namespace puntigato {

/// What to do with a copy of a class that has just arrived.
enum class Ruling {
    Keep, ///< The copy is no newer than the class here, so it is ignored.
    /// The copy is ignored, because it has no signature and the class has a key or is taught here.
    Unsigned,
    Replace, ///< The copy replaces the class here.
    /// The copy is newer, but has never had some pupil or task that is here, as after the teacher restores an
    /// old backup. The class here stays, and is sent back to the teacher with the results.
    LacksMembers,
    /// The class was taken over on this computer, but its former key turns out to be still in use. The copy
    /// replaces the class here.
    GiveBack,
    Merge, ///< The class is taught here, and the copy is newer or has a pupil or task that is unknown here.
    /// Another key signed the copy. Only a person can tell whether the teacher really had to make a new key.
    OtherKey,
};

enum class TaughtHere { No, Yes };

/// Whether `group` has a pupil or a task that `other` neither has nor has removed.
bool hasMembersUnknownTo(const SchoolClass& group, const SchoolClass& other);

/// `offered` is the copy that has arrived, and `held` is the one that this computer has.
Ruling ruleOn(const ClassCopy& offered, const ClassCopy& held, const ClassKeys& keys, TaughtHere taught);

/// The result of merging two of a teacher's own copies of a class.
struct MergedClass {
    SchoolClass group;
    /// The pupils and tasks that the other copy has but that stay removed, each as a class from
    /// `SchoolClass::withOnly`.
    QList<SchoolClass> leftOut{};
    /// A sentence for each way in which the copies differed.
    QStringList notes{};
};

/// The result has every pupil and task of either copy, except those that the later copy has removed. Where
/// the copies disagree, the later one wins. Throws a Problem if there are too many pupils or tasks.
MergedClass mergeClasses(const SchoolClass& here, const SchoolClass& other);

/// "Alumno: Ana" or "Tarea: Las cadenas", for a class that has just one pupil or task.
QString titleOfMember(const SchoolClass& part);

} // namespace puntigato
