#include "school/records/school_class.h"

#include "crypto/hashing.h"
#include "play/entropy.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QCollator>

namespace puntigato {
namespace {

template <typename PupilOrTask>
int nextPlace(const QList<PupilOrTask>& pupilsOrTasks) {
    return pupilsOrTasks.isEmpty() ? 0 : std::min(pupilsOrTasks.last().place + 1, SchoolClass::maxPlace);
}

/// Sorts the pupils or tasks by `place`, after dropping duplicates and those whose ids are in `unwanted`.
template <typename PupilOrTask>
void sortByPlaceWithout(QList<PupilOrTask>& pupilsOrTasks, QSet<QString> unwanted) {
    pupilsOrTasks.removeIf([&](const PupilOrTask& pupilOrTask) {
        const bool isUnwanted = unwanted.contains(pupilOrTask.id);
        unwanted << pupilOrTask.id;
        return isUnwanted;
    });
    std::ranges::sort(pupilsOrTasks, {}, [](const PupilOrTask& pupilOrTask) {
        return std::tie(pupilOrTask.place, pupilOrTask.id);
    });
}

QString checkedName(const QString& name) {
    if (const auto fault = Name(name).fault())
        throw Problem(*fault);
    if (const auto fault = WholeName{name}.fault())
        throw Problem(*fault);
    return name.simplified();
}

void checkName(const WholeName& name) {
    if (const auto fault = name.fault())
        throw Problem(*fault);
}

template <typename KeyOf>
QList<Pupil> sortedBy(QList<Pupil> pupils, KeyOf keyOf) {
    std::ranges::stable_sort(pupils, QCollator(QLocale(codeOf(currentLanguage()))), keyOf);
    return pupils;
}

const QSet<QString>& exercisesOfCourse() {
    static const QSet<QString> ids = [] {
        QSet<QString> all;
        for (const auto units : {lessons, puzzleSets})
            for (const Unit& unit : units())
                for (const Exercise& exercise : unit.exercises)
                    all << exercise.id;
        return all;
    }();
    return ids;
}

} // namespace

QString SchoolClass::roomId() const {
    return crypto::hmac(roomPass.toUtf8(), "room id").toHex().first(32);
}

const Pupil* SchoolClass::pupil(const QString& pupilId) const {
    const auto found = std::ranges::find(pupils, pupilId, &Pupil::id);
    return found == pupils.end() ? nullptr : &*found;
}

QList<Pupil> SchoolClass::pupilsByName() const {
    return sortedBy(pupils, &Pupil::name);
}

QList<Pupil> SchoolClass::pupilsBySurname() const {
    return sortedBy(pupils, [](const Pupil& each) { return each.wholeName.sortKey(); });
}

QList<WholeName> SchoolClass::wholeNames() const {
    QList<WholeName> all;
    for (const Pupil& each : pupils)
        all << each.wholeName;
    return all;
}

QStringList SchoolClass::names() const {
    QStringList all;
    for (const Pupil& each : pupils)
        all << each.name;
    return all;
}

QString SchoolClass::nameOf(const QString& pupilId) const {
    return pupil(pupilId) ? pupil(pupilId)->name : Text::tr("(ya no está)");
}

QList<Task> SchoolClass::knownTasks() const {
    QList<Task> known = tasks;
    known.removeIf([](const Task& task) { return !task.isKnown(); });
    return known;
}

// An exercise that the teacher made has the id of its task. That task may have been removed since.
bool SchoolClass::knowsExercise(const QString& exercise) const {
    return exercisesOfCourse().contains(exercise) || removed.contains(exercise) ||
           std::ranges::count(tasks, exercise, &Task::id) > 0;
}

void SchoolClass::addPupils(const QList<WholeName>& newNames) {
    std::ranges::for_each(newNames, checkName);
    for (qsizetype index = 0; const QString& name : shortNamesFor(newNames, wholeNames(), names()))
        pupils << Pupil{id + '-' + randomId(), nextPlace(pupils), checkedName(name), newNames[index++]};
    checkLimits();
}

void SchoolClass::renamePupil(const QString& pupilId, const WholeName& wholeName, const QString& shortName) {
    checkName(wholeName);
    SchoolClass others = *this;
    others.remove(pupilId);
    const QString name = checkedName(
        shortName.isEmpty() ? shortNamesFor({wholeName}, others.wholeNames(), others.names()).first()
                            : shortName);
    for (const Pupil& other : std::as_const(others.pupils))
        if (looseMatchKey(other.name) == looseMatchKey(name))
            throw Problem(Text::tr("Ya hay alguien que se llama «%1». Añade un apellido para distinguirlos.")
                              .arg(other.name));
    for (Pupil& each : pupils)
        if (each.id == pupilId)
            each = {each.id, each.place, name, wholeName, each.nextStep};
}

void SchoolClass::rename(const QString& name) {
    settings.name = checkedName(name);
}

void SchoolClass::addTask(Task::Content content) {
    const QString taskId = id + '-' + randomId();
    if (const auto* own = std::get_if<Task::CustomExercise>(&content))
        content = Task::makeCustomExercise(*(*own)->exercises.front().source, taskId);
    tasks << Task{taskId, nextPlace(tasks), content};
    checkLimits();
}

void SchoolClass::setForToday(const QString& taskId, bool forToday) {
    for (Task& task : tasks)
        if (task.id == taskId)
            task.isForToday = forToday;
}

void SchoolClass::setBarred(Help help, bool barred) {
    settings.barred.erase(help);
    if (barred)
        settings.barred.insert(help);
}

void SchoolClass::remove(const QString& pupilOrTask) {
    removed << pupilOrTask;
    sortAndDropRemoved();
}

SchoolClass SchoolClass::withOnly(const QString& pupilOrTask) const {
    SchoolClass part{id, {settings.name}, pupils, tasks};
    part.pupils.removeIf([&](const Pupil& each) { return each.id != pupilOrTask; });
    part.tasks.removeIf([&](const Task& task) { return task.id != pupilOrTask; });
    return part;
}

void SchoolClass::restore(const SchoolClass& part) {
    for (const QString& pupilOrTask : part.pupilAndTaskIds())
        removed.remove(pupilOrTask);
    pupils += part.pupils;
    tasks += part.tasks;
    sortAndDropRemoved();
    checkLimits();
}

QStringList SchoolClass::pupilAndTaskIds() const {
    QStringList ids;
    for (const Pupil& each : pupils)
        ids << each.id;
    for (const Task& task : tasks)
        ids << task.id;
    return ids;
}

void SchoolClass::sortAndDropRemoved() {
    sortByPlaceWithout(pupils, removed);
    sortByPlaceWithout(tasks, removed);
}

void SchoolClass::checkLimits() const {
    if (pupils.size() > maxPupils)
        throw Problem(Text::tr("En una clase caben %1 alumnos.").arg(maxPupils));
    if (tasks.size() > maxTasks)
        throw Problem(Text::tr("En una clase caben %1 tareas: quita alguna.").arg(maxTasks));
}

} // namespace puntigato
