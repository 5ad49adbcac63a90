#include "school/classroom/class_copies.h"

#include "text/tr.h"

namespace puntigato {
namespace {

/// Returns a sentence for each name or setting in which the later copy overrules the earlier one.
QStringList describeOverruledSettings(const SchoolClass& earlier, const SchoolClass& later) {
    const QString otherName = Text::tr("Queda el nombre «%1». La otra copia decía «%2».");
    QStringList notes;
    if (earlier.settings.name != later.settings.name)
        notes << otherName.arg(later.settings.name, earlier.settings.name);
    for (const Pupil& pupil : earlier.pupils)
        if (const Pupil* same = later.pupil(pupil.id); same && same->wholeName != pupil.wholeName)
            notes << otherName.arg(same->wholeName.text(), pupil.wholeName.text());
        else if (same && same->name != pupil.name)
            notes << otherName.arg(same->name, pupil.name);
    const bool setsOtherWork = std::ranges::any_of(earlier.tasks, [&](const Task& task) {
        const auto same = std::ranges::find(later.tasks, task.id, &Task::id);
        return same != later.tasks.end() && same->isForToday != task.isForToday;
    });
    if (setsOtherWork || earlier.settings.barred != later.settings.barred)
        notes << Text::tr("Las tareas de hoy y las ayudas permitidas quedan como en la copia más reciente.");
    return notes;
}

} // namespace

bool hasPupilsOrTasksUnknownTo(const SchoolClass& group, const SchoolClass& other) {
    const QStringList pupilsOrTasks = other.pupilAndTaskIds();
    const QSet<QString> known = QSet(pupilsOrTasks.begin(), pupilsOrTasks.end()) + other.removed;
    return std::ranges::any_of(group.pupilAndTaskIds(),
                               [&](const QString& pupilOrTask) { return !known.contains(pupilOrTask); });
}

ImportDecision decideImport(const ClassCopy& offered, const ClassCopy& localCopy, const ClassKeys& keys,
                            TaughtHere taught) {
    const bool isTaught = taught == TaughtHere::Yes;
    if (!offered.key && (localCopy.key || isTaught))
        return ImportDecision::Unsigned;
    if (offered.key == localCopy.key) {
        const bool isLater = offered.group.revision > localCopy.group.revision;
        if (isTaught)
            return isLater || hasPupilsOrTasksUnknownTo(offered.group, localCopy.group)
                       ? ImportDecision::Merge
                       : ImportDecision::Ignore;
        if (!isLater)
            return ImportDecision::Ignore;
        return localCopy.key && hasPupilsOrTasksUnknownTo(localCopy.group, offered.group)
                   ? ImportDecision::LacksPupilsOrTasks
                   : ImportDecision::Replace;
    }
    if (!localCopy.key && !isTaught && !offered.group.wasTakenOver)
        return ImportDecision::Replace;
    if (isTaught && keys.secretFor(offered.key))
        return ImportDecision::Ignore;
    if (!keys.formerKey || keys.formerKey->key != offered.key)
        return ImportDecision::OtherKey;
    if (offered.group.revision <= keys.formerKey->revision)
        return ImportDecision::Ignore;
    return isTaught ? ImportDecision::UndoTakeover : ImportDecision::OtherKey;
}

MergedClass mergeClasses(const SchoolClass& here, const SchoolClass& other) {
    const bool isOtherLater = other.revision > here.revision;
    const SchoolClass& later = isOtherLater ? other : here;
    const SchoolClass& earlier = isOtherLater ? here : other;
    MergedClass merged{later, {}, describeOverruledSettings(earlier, later)};
    SchoolClass& group = merged.group;
    const QStringList ofLater = later.pupilAndTaskIds();
    for (const QString& pupilOrTask : earlier.removed)
        if (!ofLater.contains(pupilOrTask))
            group.removed << pupilOrTask;
    for (const QString& pupilOrTask : earlier.pupilAndTaskIds())
        if (!ofLater.contains(pupilOrTask) && !later.removed.contains(pupilOrTask))
            group.restore(earlier.withOnly(pupilOrTask));
    group.predatesKeys = here.predatesKeys || other.predatesKeys;

    const QStringList before = here.pupilAndTaskIds();
    const QStringList after = group.pupilAndTaskIds();
    const QString inBin = Text::tr("%1. Una de las dos copias ya no lo tenía: está en la papelera.");
    for (const QString& pupilOrTask : after)
        if (!before.contains(pupilOrTask))
            merged.notes << Text::tr("%1. Faltaba aquí, y se añadió.")
                                .arg(titleOfPupilOrTask(group.withOnly(pupilOrTask)));
    for (const QString& pupilOrTask : earlier.pupilAndTaskIds()) {
        if (after.contains(pupilOrTask))
            continue;
        merged.notes << inBin.arg(titleOfPupilOrTask(earlier.withOnly(pupilOrTask)));
        if (!isOtherLater)
            merged.leftOut << other.withOnly(pupilOrTask);
    }
    return merged;
}

QString titleOfPupilOrTask(const SchoolClass& part) {
    if (part.tasks.isEmpty())
        return Text::tr("Alumno: %1").arg(part.names().value(0));
    const Task& task = part.tasks.first();
    return Text::tr("Tarea: %1").arg(task.isKnown() ? task.title() : Text::tr("(de una versión más nueva)"));
}

} // namespace puntigato
