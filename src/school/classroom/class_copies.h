#pragma once

#include "school/access/class_keys.h"
#include "school/records/class_format.h"

/// What becomes of a copy of a class that reaches a computer which has that class already.
namespace puntigato {

enum class Ruling {
    Keep,     ///< It is no newer than the one here.
    Unsigned, ///< The class has a key, and the copy has no signature.
    Replace,
    /// It is newer, but has never heard of a pupil or a task that is here, as after an old backup is
    /// restored. The one here stays, and goes back to the teacher with the results.
    Forgetful,
    /// The class was taken over here, and its former key turns out to be in use. The copy replaces it.
    GiveBack,
    Merge,    ///< The class is taught here, and the copy is later or has something that is unknown here.
    OtherKey, ///< Only a person can tell whether the class's teacher has had to make a new one.
};

enum class TaughtHere { No, Yes };

/// Whether it has a pupil or a task that the other neither has nor has removed.
bool hasNewsFor(const SchoolClass& group, const SchoolClass& other);

Ruling ruleOn(const ClassCopy& offered, const ClassCopy& held, const ClassKeys& keys, TaughtHere taught);

/// Two of a teacher's own copies of a class, as one.
struct MergedClass {
    SchoolClass group;
    /// The pupils and tasks that the other copy has, and that stay removed.
    QList<SchoolClass> leftOut{};
    /// A sentence for each way in which the copies differed.
    QStringList notes{};
};

/// It has every pupil and task of either, unless the later one has removed them. Where both say something,
/// the later one stands. Throws a Problem past a limit.
MergedClass mergeClasses(const SchoolClass& here, const SchoolClass& other);

/// "Alumno: Ana" or "Tarea: Las cadenas", for a class that has just one pupil or task.
QString titleOfMember(const SchoolClass& part);

} // namespace puntigato
