#include "school/classroom/classes.h"

#include "school/classroom/pupil_erasure.h"
#include "school/records/class_format.h"
#include "school/tournament/proposal.h"
#include "school/tournament/tournament_format.h"
#include "storage/formats/match_file.h"
#include "text/dates.h"
#include "text/problem.h"
#include "text/typed_text.h"

namespace puntigato {
namespace {

constexpr auto currentClassSettingKey = "class/current";

QString titleOfTournament(const Tournament& tournament) {
    return Classes::tr("Torneo: %1, del %2")
        .arg(GameAndBoard{tournament.game, tournament.board}.title(),
             describeDate(tournament.date.toLocalTime().date()));
}

} // namespace

Classes::Classes(People& people, OpenGames& games, Settings& settings,
                 ComputerIdentity::ListMacAddresses listMacAddresses)
    : m_people(people),
      m_games(games),
      m_settings(settings),
      m_teacher(games.saved().store(), std::move(listMacAddresses)),
      m_currentId(settings.text(currentClassSettingKey)) {
    connect(&people, &People::changed, this, &Classes::applyBarredHelp);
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
    m_secretKeys.removeIf([this](const auto& secret) { return !withId(secret.key()); });
    std::ranges::stable_sort(m_classes, {}, [](const SchoolClass& group) {
        return std::pair(group.settings.archivedOn.isValid(), looseMatchKey(group.settings.name));
    });
    for (const SchoolClass& group : std::as_const(classes))
        eraseExpired(group);
    applyBarredHelp();
    emit changed();
}

void Classes::choose(const QString& id) {
    m_settings.setText(currentClassSettingKey, m_currentId = id);
    reload();
}

void Classes::erase(const QString& id) {
    if (!withId(id))
        return;
    eraseClassAndItsPupils(SchoolClass(*withId(id)));
    if (m_secretKeys.remove(id) > 0 && m_secretKeys.isEmpty())
        m_teacher.erase();
    choose({});
}

void Classes::dismiss(const QString& id) {
    if (!withId(id) || teaches(id))
        return;
    const QStringList pupilsOrTasks = withId(id)->pupilAndTaskIds();
    emit dismissing(id);
    folderOf(id).changeLocalState(
        [](LocalClassState& localState) { localState.dismissedOn = QDate::currentDate(); });
    choose({});
    removePupilsFromRoster(pupilsOrTasks);
}

Person Classes::enrol(const QString& pupil) {
    // A clone refuses pupils, because they would see and keep the results that the teacher's computer had
    // collected.
    if (looksCloned())
        throw Problem(tr(
            "Esta computadora es una copia de la de tu docente, que tiene que prepararla antes en «Mi clase»."));
    if (!current()->pupil(pupil))
        throw Problem(tr("Esa persona ya no está en la lista."));
    m_people.enrol(current()->pupil(pupil)->person(), current()->settings.name);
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

void Classes::unseatPupils() {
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

QList<RestorableItem> Classes::itemsInBin() {
    QList<RestorableItem> items;
    for (const Bin::Item& item : folder().bin().items())
        items << restorableItemFor(item);
    return items;
}

std::optional<SchoolClass> Classes::load(const ClassFolder& classFolder) {
    ClassCopy copy = classFolder.read();
    try {
        const LocalClassState localState = classFolder.localState();
        if (localState.dismissedOn.isValid()) {
            if (localState.dismissedOn.addDays(Bin::daysKept) < QDate::currentDate())
                eraseClassAndItsPupils(copy.group);
            return std::nullopt;
        }
        if (!copy.key && localState.wasCreatedHereByRelease2) {
            giveFirstKey(classFolder, copy);
            copy = classFolder.read();
        }
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch): the next reload tries again.
    }
    try {
        const ClassKeys keys = classFolder.keys();
        m_secretKeys.remove(classFolder.id());
        if (const crypto::SecretKey* secret = keys.secretFor(copy.key))
            m_secretKeys.insert(classFolder.id(), *secret);
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch): the store reports the error.
    }
    return copy.group;
}

// A pupil who is removed goes to the bin, and their data is erased when that item of the bin expires. On a
// pupils' computer, this is done only for pupils who have data here.
void Classes::storeClass(const QString& id, const Edit& edit) {
    const ClassFolder classFolder = folderOf(id);
    QStringList gone;
    const QStringList pupilsOrTasks =
        classFolder
            .change([&](const std::optional<ClassCopy>& before) {
                ClassCopy after = edit(before);
                const QStringList staying = after.group.pupilAndTaskIds();
                for (const QString& pupilOrTask : before ? before->group.pupilAndTaskIds() : QStringList()) {
                    if (staying.contains(pupilOrTask) ||
                        !(hasKeyOf(id) || classFolder.hasRecord(pupilOrTask) ||
                          m_people.roster().withId(pupilOrTask)))
                        continue;
                    classFolder.bin().addNewFile(pupilOrTask + gameSuffix,
                                                 encodeUnsignedClass(before->group.withOnly(pupilOrTask)));
                    gone << pupilOrTask;
                }
                return after;
            })
            .group.pupilAndTaskIds();
    for (const Bin::Item& item : classFolder.bin().items())
        if (pupilsOrTasks.contains(item.stem())) // This pupil or task is back in the class.
            Bin::erase(item.path);
    if (!withId(id) && classFolder.localState().dismissedOn.isValid())
        classFolder.changeLocalState([](LocalClassState& localState) { localState.dismissedOn = {}; });
    choose(id);
    removePupilsFromRoster(gone);
}

void Classes::eraseClassAndItsPupils(const SchoolClass& group) {
    QSet<QString> pupils = group.removed;
    for (const Pupil& pupil : group.pupils)
        pupils << pupil.id;
    for (const Person& person : m_people.roster().people + m_people.roster().deleted)
        if (group.isIdInClass(person.id))
            pupils << person.id;
    emit erasing(group.id);
    erasePersonalDataOfPupils(pupils, m_people, m_games.saved(), m_settings);
    folderOf(group).erase();
}

void Classes::removePupilsFromRoster(const QStringList& pupils) {
    QStringList people = pupils;
    people.removeIf([this](const QString& pupil) {
        const Person* person = m_people.roster().withId(pupil);
        return !person || !isOnlyAPupil(*person, pupil);
    });
    if (!people.isEmpty())
        m_people.removeWithoutUndo(people);
}

RestorableItem Classes::restorableItemFor(const Bin::Item& item) {
    const SchoolClass group = *current();
    const auto erase = [=, this] { eraseForGood(group, item); };
    const auto restorePupilOrTask = [=, this] {
        choose(group.id);
        change([&](SchoolClass& changed) {
            changed.restore(decodeUnsignedClass(readClassroomFile(item.path)));
        });
    };
    const auto restoreTournament = [=, this] {
        folderOf(group).restoreTournament(item.path);
        emit tournamentChanged();
    };
    const bool isPupilOrTask = group.isIdInClass(item.stem());
    RestorableItem restorable{{}, item.deleted, restoreTournament, erase};
    if (isPupilOrTask)
        restorable.restore = restorePupilOrTask;
    try {
        restorable.title = isPupilOrTask
                               ? titleOfPupilOrTask(decodeUnsignedClass(readClassroomFile(item.path)))
                               : titleOfTournament(decodeTournament(readClassroomFile(item.path)));
    } catch (const Problem& problem) {
        restorable.title = problem.message();
    }
    return restorable;
}

// Erases an item of the bin. For a pupil it also erases their games and progress, unless someone has put them
// back on this computer's list of people.
void Classes::eraseForGood(const SchoolClass& group, const Bin::Item& item) {
    if (const QString pupilOrTask = item.stem(); group.removed.contains(pupilOrTask)) {
        emit erasing(pupilOrTask);
        folderOf(group).erasePupil(pupilOrTask);
        if (!m_people.roster().withId(pupilOrTask))
            erasePersonalDataOfPupils({pupilOrTask}, m_people, m_games.saved(), m_settings);
    }
    Bin::erase(item.path);
}

void Classes::eraseExpired(const SchoolClass& group) {
    try {
        for (const Bin::Item& item : folderOf(group).bin().items())
            if (item.hasExpired(QDate::currentDate()))
                eraseForGood(group, item);
    } catch (const Problem&) {
        return; // Leave the remaining items in the bin; the next reload tries to erase them again.
    }
}

void Classes::applyBarredHelp() {
    std::set<Help> barred;
    for (const Person& person : m_people.present())
        for (const QString& pupil : pupilsIn(person))
            barred.merge(std::set(ofPupil(pupil)->settings.barred));
    m_people.setBarred(barred);
    m_games.setBarred(barred);
}

} // namespace puntigato
