#include "people/roster/people.h"

#include "people/roster/roster_format.h"
#include "storage/store/spare_copy.h"
#include "text/problem.h"
#include "text/typed_text.h"

namespace puntigato {

namespace {

constexpr auto currentPersonSettingKey = "people/current";
constexpr auto partnersSettingKey = "people/partners";

void checkPersonName(const Roster& roster, const Person& person) {
    if (const auto fault = roster.nameFault(person.name, person.id))
        throw Problem(*fault);
}

void checkRosterNotFull(const Roster& roster) {
    if (roster.people.size() >= Roster::maxPeople)
        throw Problem(People::tr("En la lista caben %1 personas.").arg(Roster::maxPeople));
}

void addFormerNames(Person& person, const QStringList& names) {
    constexpr qsizetype maxFormerNames = 8;
    person.formerNames = names + person.formerNames;
    person.formerNames.removeIf(
        [&](const QString& name) { return looseMatchKey(name) == looseMatchKey(person.name); });
    person.formerNames.removeDuplicates();
    person.formerNames = person.formerNames.mid(0, maxFormerNames);
}

void eraseExpiredDeletions(Roster& roster) {
    const QDateTime limit = QDateTime::currentDateTime().addDays(-Bin::daysKept);
    while (!roster.deleted.isEmpty() && (roster.deleted.first().deleted < limit ||
                                         roster.people.size() + roster.deleted.size() > Roster::maxPeople))
        roster.deleted.removeFirst();
}

void setInheritance(const Roster& roster, Person& person, People::NamelessPlay namelessPlay) {
    if (namelessPlay == People::NamelessPlay::NotInherited)
        person.inheritsUntil = {};
    else if (!roster.heir())
        person.inheritsUntil = QDateTime::currentDateTime();
}

QList<Bin::Item> deletedProgressOf(const DataFolder& folder, const QStringList& ids) {
    QList<Bin::Item> items = folder.bin().items();
    items.removeIf([&](const Bin::Item& item) {
        return !item.path.endsWith(".json") || std::ranges::none_of(ids, [&](const QString& id) {
            return item.stem() == QFileInfo(folder.progressPath(id)).baseName();
        });
    });
    return items;
}

} // namespace

People::People(Store& store, Settings& settings)
    : m_store(store),
      m_file(store, store.folder().peoplePath(), {decodeRoster, encodeRoster},
             [] { return tr("la lista de personas"); }),
      m_settings(settings),
      m_currentId(settings.text(currentPersonSettingKey)),
      m_partnerIds(settings.text(partnersSettingKey).split(' ', Qt::SkipEmptyParts)) {
    reload();
    for (Person person : std::as_const(m_roster.deleted)) {
        person.deleted = {};
        m_undoHistory << QList{person};
    }
}

bool People::hasUnclaimedNamelessPlay() {
    return !m_roster.heir() &&
           (!progressOf(nullptr).isEmpty() || !m_store.folder().savedGamePaths().isEmpty());
}

QList<RestorableItem> People::deleted() {
    QList<RestorableItem> items;
    for (Person person : std::as_const(m_roster.deleted)) {
        const QDate day = std::exchange(person.deleted, {}).toLocalTime().date();
        items << RestorableItem{tr("Persona: %1").arg(person.name), day, [this, person] {
                                    restorePeople({person});
                                    dropUndosOf({person.id});
                                }};
    }
    const QStringList ids = current() ? current()->ids() : QStringList{QString()};
    const QString progress =
        current() ? tr("Progreso de %1 en el camino").arg(current()->name) : tr("Progreso en el camino");
    for (const Bin::Item& item : deletedProgressOf(m_store.folder(), ids))
        items << RestorableItem{progress, item.deleted, [this, item, id = currentId()] {
                                    progressOf(m_roster.withId(id)).restore(item.path);
                                }};
    return items;
}

void People::reload() {
    try {
        setRoster(m_file.read().value_or(m_roster));
        // If the file cannot be read, keep the roster in memory. The store has already told the user.
    } catch (const Problem&) {
        return;
    }
}

QList<Person> People::present() const {
    QList<Person> all;
    for (const QString& id : current() ? QStringList{m_currentId} + m_partnerIds : QStringList())
        if (const Person* person = m_roster.withId(id); person && !all.contains(*person))
            all << *person;
    return all;
}

void People::chooseTogether(const QStringList& ids) {
    const QStringList before = QStringList{m_currentId} + m_partnerIds;
    m_currentId = ids.value(0);
    m_partnerIds = ids.mid(1);
    m_settings.setText(currentPersonSettingKey, m_currentId);
    if (before.mid(1) != m_partnerIds)
        m_settings.setText(partnersSettingKey, m_partnerIds.join(' '));
    if (before != ids)
        emit changed();
}

void People::setBarred(const std::set<Help>& barred) {
    if (std::exchange(m_barred, barred) != barred)
        emit barredChanged();
}

void People::markSolved(const Exercise& exercise) {
    progress().markSolved(exercise);
    for (const Person& partner : present().mid(1))
        progressOf(&partner).markSolved(exercise);
    emit solved(exercise);
}

void People::markMissed(const Exercise& exercise) {
    progress().markMissed(exercise);
    for (const Person& partner : present().mid(1))
        progressOf(&partner).markMissed(exercise);
    emit missed(exercise);
}

void People::awardStars(const Step& step, int stars) {
    progress().awardStars(step, stars);
    for (const Person& partner : present().mid(1))
        progressOf(&partner).awardStars(step, stars);
}

QString People::add(const QString& name, const Colour& colour, NamelessPlay namelessPlay) {
    Person person{MatchHeader::newId(), name.trimmed(), colour};
    change([&](Roster& roster) {
        checkPersonName(roster, person);
        checkRosterNotFull(roster);
        setInheritance(roster, person, namelessPlay);
        roster.put(person);
    });
    if (person.inheritsUntil.isValid())
        inheritNamelessProgress(person.id);
    return person.id;
}

void People::enrol(const Person& newcomer, const QString& tag) {
    const QString& id = newcomer.id;
    if (const Person* known = m_roster.withId(id); known && known->name == newcomer.name)
        return;
    change([&](Roster& roster) {
        const Person* known = roster.withId(id);
        if (known && known->id != id) // This id was merged into another person, who keeps their own name.
            return;
        if (!known)
            checkRosterNotFull(roster);
        Person person = known ? *known : newcomer;
        if (const auto gone = std::ranges::find(roster.deleted, id, &Person::id);
            gone != roster.deleted.end()) {
            person.formerIds = gone->formerIds;
            person.formerNames = gone->formerNames;
        }
        person.name = distinctName(newcomer.name, tag,
                                   [&](const QString& tried) { return !roster.nameFault(tried, id); });
        roster.put(person);
    });
}

void People::edit(const QString& id, const QString& name, const Colour& colour, NamelessPlay namelessPlay) {
    bool becomesHeir = false;
    changeUndoably({id}, [&](Roster& roster, QList<Person> affected) {
        Person& person = affected.first();
        const QString before = std::exchange(person.name, name.trimmed());
        checkPersonName(roster, person);
        addFormerNames(person, {before});
        person.colour = colour;
        becomesHeir = namelessPlay == NamelessPlay::Inherited && !roster.heir();
        setInheritance(roster, person, namelessPlay);
        roster.put(person);
    });
    if (becomesHeir)
        inheritNamelessProgress(id);
}

void People::setColour(const QString& id, const Colour& colour) {
    changeUndoably({id}, [&](Roster& roster, QList<Person> affected) {
        affected.first().colour = colour;
        roster.put(affected.first());
    });
}

void People::merge(const QString& id, const QString& into) {
    changeUndoably({id, into}, [](Roster& roster, QList<Person> affected) {
        const Person& gone = affected.first();
        Person& kept = affected.last();
        if (gone.id == kept.id)
            return;
        kept.formerIds << gone.ids();
        addFormerNames(kept, QStringList{gone.name} + gone.formerNames);
        if (gone.inheritsUntil.isValid())
            kept.inheritsUntil = gone.inheritsUntil;
        roster.put(kept);
    });
}

void People::remove(const QString& id) {
    changeUndoably({id}, [](Roster& roster, QList<Person> affected) {
        affected.first().deleted = QDateTime::currentDateTime();
        roster.put(affected.first());
    });
}

void People::removeWithoutUndo(const QStringList& ids) {
    change([&](Roster& roster) {
        for (Person person : QList(roster.people)) {
            person.deleted = QDateTime::currentDateTime();
            if (ids.contains(person.id))
                roster.put(person);
        }
    });
}

void People::erase(const QStringList& ids) {
    change([&](Roster& roster) {
        for (const QString& id : ids)
            roster.remove(id);
    });
    QStringList seated = QStringList{m_currentId} + m_partnerIds;
    if (seated.removeIf([&](const QString& id) { return ids.contains(id); }) > 0)
        chooseTogether(seated);
    dropUndosOf(ids);
    for (const QString& id : ids) {
        m_progress.erase({id});
        m_store.stopRetrying(m_store.folder().progressPath(id));
        eraseWithCopies(m_store.folder().progressPath(id));
    }
    for (const Bin::Item& item : deletedProgressOf(m_store.folder(), ids))
        Bin::erase(item.path);
}

const Person* People::restoredByUndo() const {
    if (!canUndo())
        return nullptr;
    const auto person = std::ranges::find(m_roster.deleted, m_undoHistory.last().first().id, &Person::id);
    return person == m_roster.deleted.end() ? nullptr : &*person;
}

void People::undo() {
    restorePeople(m_undoHistory.last());
    m_undoHistory.removeLast();
}

void People::restorePeople(const QList<Person>& people) {
    change([&](Roster& roster) {
        for (const Person& person : people)
            roster.remove(person.id);
        for (Person person : people) {
            checkPersonName(roster, person);
            if (std::ranges::any_of(person.ids(), [&](const QString& id) { return roster.withId(id); }) ||
                roster.people.size() >= Roster::maxPeople)
                throw Problem(tr("La lista ha cambiado desde entonces."));
            if (roster.heir())
                person.inheritsUntil = {};
            roster.put(person);
        }
    });
}

void People::dropUndosOf(const QStringList& ids) {
    m_undoHistory.removeIf([&](const QList<Person>& affected) {
        return std::ranges::any_of(affected, [&](const Person& person) { return ids.contains(person.id); });
    });
}

void People::change(const std::function<void(Roster&)>& edit) {
    setRoster(m_file.change([&](const std::optional<Roster>& stored) {
        // If the file was deleted, start from the roster in memory.
        Roster roster = stored.value_or(m_roster);
        edit(roster);
        eraseExpiredDeletions(roster);
        return roster;
    }));
}

void People::changeUndoably(const QStringList& ids, const std::function<void(Roster&, QList<Person>)>& edit) {
    QList<Person> affected;
    change([&](Roster& roster) {
        for (const QString& id : ids) {
            if (!roster.withId(id))
                throw Problem(tr("Esa persona ya no está en la lista."));
            affected << *roster.withId(id);
        }
        edit(roster, affected);
    });
    m_undoHistory << affected;
}

void People::setRoster(const Roster& roster) {
    if (std::exchange(m_roster, roster) == roster)
        return;
    // Drop the progress that is safely in its file, so that it is read again when it is next needed.
    std::erase_if(m_progress, [](const auto& entry) { return entry.second.isWritten(); });
    emit changed();
}

// Players who are not on the roster all share the nameless player's progress. So their mistakes are recorded
// only if they played alone and no person is chosen. Otherwise one player could be asked to correct another's
// mistakes.
void People::noteMistakes(const Match& match, const coach::StagedReview& review) {
    const bool playsAlone = !current() && match.setup.humanSeats().size() == 1;
    for (const Seat seat : match.setup.humanSeats())
        if (const Person* owner = m_roster.ownerOf(match.setup, seat, match.header.date); owner || playsAlone)
            progressOf(owner).noteMistakes(mistakesOf(match.record, review, seat, QDate::currentDate()));
}

// The nameless player's progress is copied, not moved, so that it is not lost if the person is deleted.
void People::inheritNamelessProgress(const QString& id) {
    progressOf(m_roster.withId(id)).copyFrom(progressOf(nullptr));
}

Progress& People::progressOf(const Person* person) const {
    const QStringList ids = person ? person->ids() : QStringList();
    return m_progress.try_emplace(ids, m_store, ids, person ? person->name : QString()).first->second;
}

} // namespace puntigato
