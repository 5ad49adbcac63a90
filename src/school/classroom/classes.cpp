#include "school/classroom/classes.h"

#include "school/classroom/class_format.h"
#include "school/classroom/pupil_erasure.h"
#include "school/classroom/results_folder.h"
#include "school/tournament/proposal.h"
#include "school/tournament/tournament_format.h"
#include "text/problem.h"
#include "text/typed_text.h"

namespace puntigato {
namespace {

constexpr auto currentKey = "class/current";

/// For a class that has just one pupil or task.
QString titleOfMember(const SchoolClass& part) {
    return part.tasks.isEmpty() ? Classes::tr("Alumno: %1").arg(part.names().value(0))
                                : Classes::tr("Tarea: %1").arg(part.tasks.first().title());
}

QString titleOfTournament(const Tournament& tournament) {
    return Classes::tr("Torneo: %1, del %2")
        .arg(Field{tournament.game, tournament.board}.title(),
             QLocale().toString(tournament.date.toLocalTime().date(), QLocale::ShortFormat));
}

} // namespace

Classes::Classes(People& people, OpenGames& games, Settings& settings)
    : m_people(people), m_games(games), m_settings(settings), m_currentId(settings.text(currentKey)) {
    connect(&people, &People::changed, this, &Classes::applyTerms);
    reload();
}

const SchoolClass* Classes::current() const {
    const SchoolClass* chosen = withId(m_currentId);
    return chosen || m_classes.isEmpty() ? chosen : &m_classes.first();
}

const SchoolClass* Classes::withId(const QString& id) const {
    const auto found = std::ranges::find(m_classes, id, &SchoolClass::id);
    return found == m_classes.end() ? nullptr : &*found;
}

const SchoolClass* Classes::ofPupil(const QString& pupil) const {
    const auto found = std::ranges::find_if(
        m_classes, [&](const SchoolClass& group) { return group.pupil(pupil) != nullptr; });
    return found == m_classes.end() ? nullptr : &*found;
}

QStringList Classes::pupilsIn(const Person& person) const {
    QStringList ids = person.ids();
    ids.removeIf([this](const QString& id) { return !ofPupil(id); });
    return ids;
}

bool Classes::isTaughtHere() const {
    try {
        return folder().here().isTaught;
    } catch (const Problem&) {
        return false;
    }
}

QList<Pupil> Classes::present() const {
    QList<Pupil> pupils;
    for (const Person& person : m_people.present())
        for (const QString& id : pupilsIn(person))
            if (const Pupil* pupil = current()->pupil(id))
                pupils << *pupil;
    return pupils;
}

void Classes::reload() {
    QList<SchoolClass> classes;
    for (const ClassFolder& folder : ClassFolder::allIn(m_games.saved().store())) {
        try {
            classes << folder.read();
        } catch (const Problem&) { // The store tells of it.
            if (const SchoolClass* known = withId(folder.id()))
                classes << *known;
        }
    }
    m_classes = classes;
    std::ranges::stable_sort(m_classes, {},
                             [](const SchoolClass& group) { return folded(group.terms.name); });
    for (const SchoolClass& group : std::as_const(classes))
        eraseExpired(group);
    applyTerms();
    emit changed();
}

void Classes::choose(const QString& id) {
    m_settings.setText(currentKey, m_currentId = id);
    reload();
}

void Classes::create(const QString& name, const QStringList& pupils) {
    SchoolClass group{randomId(), {}};
    group.rename(distinctName(
        name.trimmed().isEmpty() ? tr("Mi clase") : name.simplified(), {}, [this](const QString& tried) {
            return std::ranges::none_of(m_classes,
                                        [&](const SchoolClass& other) { return other.terms.name == tried; });
        }));
    group.addPupils(pupils);
    folderOf(group).changeHere([](ClassHere& here) { here.isTaught = true; });
    merge(group);
}

void Classes::open(const QString& path) {
    const SchoolClass group = decodeClass(readClassFile(path));
    merge(group);
    rememberResultsFolder(folderOf(group), QFileInfo(path).absolutePath());
}

void Classes::saveAs(const QString& path) const {
    writeOrThrow(path, encodeClass(*current()));
    rememberResultsFolder(folder(), QFileInfo(path).absolutePath());
}

void Classes::receive(const SchoolClass& copy) {
    if (folderOf(copy).here().isTaught)
        choose(copy.id);
    else
        merge(copy);
}

void Classes::change(const std::function<void(SchoolClass&)>& edit) {
    if (!current())
        throw Problem(tr("Esa clase ya no está en esta computadora."));
    SchoolClass group = *current();
    edit(group);
    merge(group);
}

void Classes::erase(const QString& id) {
    const SchoolClass* found = withId(id);
    if (!found)
        return;
    const ClassFolder kept = folderOf(*found);
    QSet<QString> pupils = found->removed;
    for (const Pupil& pupil : std::as_const(found->pupils))
        pupils << pupil.id;
    emit erasing(id);
    erasePupilsAsPeople(pupils, m_people, m_games.saved(), m_settings);
    kept.erase();
    choose({});
}

Person Classes::enrol(const QString& pupil) {
    if (!current()->pupil(pupil))
        throw Problem(tr("Esa persona ya no está en la lista."));
    m_people.enrol(current()->pupil(pupil)->person(), current()->terms.name);
    return *m_people.roster().withId(pupil);
}

void Classes::seat(const QStringList& pupils) {
    for (const QString& pupil : pupils)
        enrol(pupil);
    if (!pupils.isEmpty())
        m_people.chooseTogether(pupils);
    else if (m_people.current() && !pupilsIn(*m_people.current()).isEmpty())
        m_people.choose({});
    m_hasSeated = !pupils.isEmpty();
}

Tournament Classes::changeTournament(const QString& id, const std::function<void(Tournament&)>& edit) {
    Tournament changed = folder().changeTournament(id, edit);
    emit tournamentChanged();
    return changed;
}

void Classes::removeTournament(const QString& id) {
    folder().removeTournament(id);
    emit tournamentChanged();
}

QList<DeletedThing> Classes::deleted() {
    QList<DeletedThing> things;
    for (const Bin::Item& item : folder().bin().items())
        things << thingIn(item);
    return things;
}

void Classes::merge(const SchoolClass& copy) {
    const QStringList before = withId(copy.id) ? withId(copy.id)->members() : QStringList();
    const SchoolClass group = folderOf(copy).merge(copy);
    QStringList gone;
    for (const QString& member : before)
        if (const Person* person = m_people.roster().withId(member);
            group.removed.contains(member) && person && isOnlyAPupil(*person, member))
            gone << member;
    const QStringList after = group.members();
    for (const Bin::Item& item : folderOf(group).bin().items())
        if (after.contains(item.stem())) // It has been brought back.
            Bin::erase(item.path);
    choose(group.id);
    if (!gone.isEmpty())
        m_people.setAside(gone);
}

DeletedThing Classes::thingIn(const Bin::Item& item) {
    const SchoolClass group = *current();
    const auto erase = [=, this] { eraseForGood(group, item); };
    const auto restoreMember = [=, this] {
        SchoolClass changed = folderOf(group).read();
        changed.restore(decodeClass(readClassFile(item.path)));
        merge(changed);
    };
    const auto restoreTournament = [=, this] {
        folderOf(group).restoreTournament(item.path);
        emit tournamentChanged();
    };
    const bool isMember = group.owns(item.stem());
    DeletedThing thing{{}, item.deleted, restoreTournament, erase};
    if (isMember)
        thing.restore = restoreMember;
    try {
        thing.title = isMember ? titleOfMember(decodeClass(readClassFile(item.path)))
                               : titleOfTournament(decodeTournament(readClassFile(item.path)));
    } catch (const Problem& problem) {
        thing.title = problem.message();
    }
    return thing;
}

// A pupil whom someone has brought back among the people of this computer keeps their games and progress.
void Classes::eraseForGood(const SchoolClass& group, const Bin::Item& item) {
    if (const QString member = item.stem(); group.removed.contains(member)) {
        emit erasing(member);
        folderOf(group).erasePupil(member);
        if (!m_people.roster().withId(member))
            erasePupilsAsPeople({member}, m_people, m_games.saved(), m_settings);
    }
    Bin::erase(item.path);
}

void Classes::eraseExpired(const SchoolClass& group) {
    try {
        for (const Bin::Item& item : folderOf(group).bin().items())
            if (item.hasExpired(QDate::currentDate()))
                eraseForGood(group, item);
    } catch (const Problem&) {
        return; // It is tried again at the next reload.
    }
}

void Classes::applyTerms() {
    std::set<Help> barred;
    for (const Person& person : m_people.present())
        for (const QString& pupil : pupilsIn(person))
            barred.merge(std::set(ofPupil(pupil)->terms.barred));
    m_people.setBarred(barred);
    m_games.setBarred(barred);
}

} // namespace puntigato
