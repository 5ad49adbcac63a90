#include "school/classroom/classes.h"

#include "school/classroom/pupil_erasure.h"
#include "school/records/class_format.h"
#include "school/tournament/proposal.h"
#include "school/tournament/tournament_format.h"
#include "storage/formats/match_file.h"
#include "text/problem.h"
#include "text/typed_text.h"

namespace puntigato {
namespace {

constexpr auto currentKey = "class/current";

QString titleOfTournament(const Tournament& tournament) {
    return Classes::tr("Torneo: %1, del %2")
        .arg(GameAndBoard{tournament.game, tournament.board}.title(),
             QLocale().toString(tournament.date.toLocalTime().date(), QLocale::ShortFormat));
}

} // namespace

Classes::Classes(People& people, OpenGames& games, Settings& settings, ComputerIdentity::ListCards listCards)
    : m_people(people),
      m_games(games),
      m_settings(settings),
      m_teacher(games.saved().store(), std::move(listCards)),
      m_currentId(settings.text(currentKey)) {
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

QList<Pupil> Classes::present() const {
    QList<Pupil> pupils;
    for (const Person& person : m_people.present())
        for (const QString& id : pupilsIn(person))
            if (const Pupil* pupil = current()->pupil(id))
                pupils << *pupil;
    return pupils;
}

void Classes::reload() {
    m_teacher.reload();
    QList<SchoolClass> classes;
    for (const ClassFolder& folder : ClassFolder::allIn(m_games.saved().store())) {
        try {
            if (const auto group = load(folder))
                classes << *group;
        } catch (const Problem&) { // The store reports the error to the user.
            if (const SchoolClass* known = withId(folder.id()))
                classes << *known;
        }
    }
    m_classes = classes;
    m_secrets.removeIf([this](const auto& secret) { return !withId(secret.key()); });
    std::ranges::stable_sort(m_classes, {}, [](const SchoolClass& group) {
        return std::pair(group.terms.archived.isValid(), folded(group.terms.name));
    });
    for (const SchoolClass& group : std::as_const(classes))
        eraseExpired(group);
    applyTerms();
    emit changed();
}

void Classes::choose(const QString& id) {
    m_settings.setText(currentKey, m_currentId = id);
    reload();
}

void Classes::erase(const QString& id) {
    if (!withId(id))
        return;
    eraseWhole(SchoolClass(*withId(id)));
    if (m_secrets.remove(id) > 0 && m_secrets.isEmpty())
        m_teacher.erase();
    choose({});
}

void Classes::dismiss(const QString& id) {
    if (!withId(id) || teaches(id))
        return;
    const QStringList members = withId(id)->members();
    emit dismissing(id);
    folderOf(id).changeHere([](ClassHere& here) { here.dismissed = QDate::currentDate(); });
    choose({});
    setAsidePeople(members);
}

Person Classes::enrol(const QString& pupil) {
    // A pupil who sat down would see and keep the results that the teacher's computer had collected.
    if (looksCloned())
        throw Problem(tr(
            "Esta computadora es una copia de la de tu docente, que tiene que prepararla antes en «Mi clase»."));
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
    m_dayOfSeating = pupils.isEmpty() ? QDate() : QDate::currentDate();
    emit seatingChanged();
}

void Classes::standUp() {
    m_dayOfSeating = {};
    emit seatingChanged();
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
        things << deletedThingFor(item);
    return things;
}

std::optional<SchoolClass> Classes::load(const ClassFolder& classFolder) {
    ClassCopy copy = classFolder.read();
    try {
        const ClassHere here = classFolder.here();
        if (here.dismissed.isValid()) {
            if (here.dismissed.addDays(Bin::daysKept) < QDate::currentDate())
                eraseWhole(copy.group);
            return std::nullopt;
        }
        if (!copy.key && here.wasMadeHere) {
            giveFirstKey(classFolder, copy);
            copy = classFolder.read();
        }
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch): the class still opens. It is tried again.
    }
    try {
        const ClassKeys keys = classFolder.keys();
        m_secrets.remove(classFolder.id());
        if (const crypto::SecretKey* secret = keys.secretFor(copy.key))
            m_secrets.insert(classFolder.id(), *secret);
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch): the store tells of it, and a known key stays.
    }
    return copy.group;
}

// On a computer without the class's key, a removed pupil goes to the bin only if they have data here. That
// entry is what gets their data erased when it expires.
void Classes::store(const QString& id, const Edit& edit) {
    const ClassFolder classFolder = folderOf(id);
    QStringList gone;
    const QStringList members =
        classFolder
            .change([&](const std::optional<ClassCopy>& before) {
                ClassCopy after = edit(before);
                const QStringList staying = after.group.members();
                for (const QString& member : before ? before->group.members() : QStringList()) {
                    if (staying.contains(member) ||
                        !(hasKeyOf(id) || classFolder.hasRecord(member) || m_people.roster().withId(member)))
                        continue;
                    classFolder.bin().add(member + gameSuffix,
                                          encodeContents(before->group.withOnly(member)));
                    gone << member;
                }
                return after;
            })
            .group.members();
    for (const Bin::Item& item : classFolder.bin().items())
        if (members.contains(item.stem())) // This pupil or task is back in the class.
            Bin::erase(item.path);
    if (!withId(id) && classFolder.here().dismissed.isValid())
        classFolder.changeHere([](ClassHere& here) { here.dismissed = {}; });
    choose(id);
    setAsidePeople(gone);
}

void Classes::eraseWhole(const SchoolClass& group) {
    QSet<QString> pupils = group.removed;
    for (const Pupil& pupil : group.pupils)
        pupils << pupil.id;
    for (const Person& person : m_people.roster().people + m_people.roster().deleted)
        if (group.owns(person.id))
            pupils << person.id;
    emit erasing(group.id);
    erasePupilsAsPeople(pupils, m_people, m_games.saved(), m_settings);
    folderOf(group).erase();
}

void Classes::setAsidePeople(const QStringList& pupils) {
    QStringList people = pupils;
    people.removeIf([this](const QString& pupil) {
        const Person* person = m_people.roster().withId(pupil);
        return !person || !isOnlyAPupil(*person, pupil);
    });
    if (!people.isEmpty())
        m_people.setAside(people);
}

DeletedThing Classes::deletedThingFor(const Bin::Item& item) {
    const SchoolClass group = *current();
    const auto erase = [=, this] { eraseForGood(group, item); };
    const auto restoreMember = [=, this] {
        choose(group.id);
        change([&](SchoolClass& changed) { changed.restore(decodeContents(readClassFile(item.path))); });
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
        thing.title = isMember ? titleOfMember(decodeContents(readClassFile(item.path)))
                               : titleOfTournament(decodeTournament(readClassFile(item.path)));
    } catch (const Problem& problem) {
        thing.title = problem.message();
    }
    return thing;
}

// A removed pupil whom someone has restored among the people of this computer keeps their games and progress.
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
        return; // The next reload tries again.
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
