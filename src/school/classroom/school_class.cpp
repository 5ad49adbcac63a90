#include "school/classroom/school_class.h"

#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace puntigato {
namespace {

template <typename Member>
int nextPlace(const QList<Member>& members) {
    return members.isEmpty() ? 0 : std::min(members.last().place + 1, Revision::most);
}

template <typename Member>
QList<Member> merged(const QList<Member>& all, const QSet<QString>& removed) {
    QMap<QString, const Member*> latest;
    for (const Member& member : all)
        if (!removed.contains(member.id) &&
            (!latest.contains(member.id) || latest[member.id]->revision < member.revision))
            latest[member.id] = &member;
    QList<Member> members;
    for (const Member* member : std::as_const(latest))
        members << *member;
    std::ranges::stable_sort(members, {}, &Member::place);
    return members;
}

QString checkedName(const QString& name) {
    if (const auto fault = Name(name).fault())
        throw Problem(*fault);
    return name.simplified();
}

QString hashOf(const QString& classId, const QString& pin) {
    return QCryptographicHash::hash(QString(classId + pin).toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

const Pupil* SchoolClass::pupil(const QString& pupilId) const {
    const auto found = std::ranges::find(pupils, pupilId, &Pupil::id);
    return found == pupils.end() ? nullptr : &*found;
}

QList<Pupil> SchoolClass::pupilsByName() const {
    QList<Pupil> sorted = pupils;
    std::ranges::stable_sort(sorted, {}, [](const Pupil& each) { return folded(each.name); });
    return sorted;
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

bool SchoolClass::accepts(const QString& pin) const {
    return terms.pin == hashOf(id, pin);
}

void SchoolClass::addPupils(const QStringList& newNames) {
    for (const QString& name : newNames)
        pupils << Pupil{id + '-' + randomId(), nextPlace(pupils), Revision().next(), checkedName(name)};
    checkLimits();
}

void SchoolClass::renamePupil(const QString& pupilId, const QString& name) {
    for (const Pupil& other : std::as_const(pupils))
        if (other.id != pupilId && folded(other.name) == folded(name))
            throw Problem(Text::tr("Ya hay alguien que se llama «%1». Añade un apellido para distinguirlos.")
                              .arg(other.name));
    for (Pupil& each : pupils)
        if (each.id == pupilId)
            each = {each.id, each.place, each.revision.next(), checkedName(name)};
}

void SchoolClass::rename(const QString& name) {
    terms.name = checkedName(name);
    terms.revision = terms.revision.next();
}

void SchoolClass::addTask(Task::Content content) {
    const QString taskId = id + '-' + randomId();
    if (const auto* own = std::get_if<Task::Own>(&content))
        content = Task::own(*(*own)->exercises.front().source, taskId);
    tasks << Task{taskId, nextPlace(tasks), Revision().next(), content};
    checkLimits();
}

SchoolClass& SchoolClass::operator+=(const SchoolClass& other) {
    if (terms.revision < other.terms.revision)
        terms = other.terms;
    for (const auto& [member, times] : other.restored.asKeyValueRange()) {
        if (times > restored.value(member)) {
            restored[member] = times;
            removed.remove(member);
        }
    }
    for (const QString& member : other.removed)
        if (other.restored.value(member) == restored.value(member))
            removed << member;
    pupils = merged(pupils + other.pupils, removed);
    tasks = merged(tasks + other.tasks, removed);
    checkLimits();
    return *this;
}

void SchoolClass::setForToday(const QString& taskId, bool forToday) {
    for (Task& task : tasks) {
        if (task.id == taskId && task.isForToday != forToday) {
            task.isForToday = forToday;
            task.revision = task.revision.next();
        }
    }
}

void SchoolClass::setBarred(Help help, bool barred) {
    terms.barred.erase(help);
    if (barred)
        terms.barred.insert(help);
    terms.revision = terms.revision.next();
}

void SchoolClass::setPin(const QString& pin) {
    if (!pin.contains(QRegularExpression("^([0-9]{4,8})?$")))
        throw Problem(Text::tr("El PIN lleva de 4 a 8 cifras."));
    terms.pin = pin.isEmpty() ? QString() : hashOf(id, pin);
    terms.revision = terms.revision.next();
}

void SchoolClass::remove(const QString& member) {
    removed << member;
    pupils = merged(pupils, removed);
    tasks = merged(tasks, removed);
}

SchoolClass SchoolClass::withOnly(const QString& member) const {
    SchoolClass part{id, {terms.revision, terms.name}, pupils, tasks};
    part.pupils.removeIf([&](const Pupil& each) { return each.id != member; });
    part.tasks.removeIf([&](const Task& task) { return task.id != member; });
    return part;
}

void SchoolClass::restore(const SchoolClass& part) {
    for (const QString& member : part.members())
        if (removed.remove(member))
            restored[member] = std::min(restored.value(member) + 1, Revision::most);
    pupils = merged(pupils + part.pupils, removed);
    tasks = merged(tasks + part.tasks, removed);
    checkLimits();
}

QStringList SchoolClass::members() const {
    QStringList ids;
    for (const Pupil& each : pupils)
        ids << each.id;
    for (const Task& task : tasks)
        ids << task.id;
    return ids;
}

void SchoolClass::checkLimits() const {
    if (pupils.size() > mostPupils)
        throw Problem(Text::tr("En una clase caben %1 alumnos.").arg(mostPupils));
    if (tasks.size() > mostTasks)
        throw Problem(Text::tr("En una clase caben %1 tareas: quita alguna.").arg(mostTasks));
}

} // namespace puntigato
