#include "school/classroom/classes.h"

#include "people/history/game_entry.h"
#include "school/classroom/class_format.h"
#include "school/classroom/results_folder.h"
#include "text/problem.h"
#include "text/typed_text.h"

namespace puntigato {
namespace {

constexpr auto currentKey = "class/current";
constexpr auto taughtHere = toggle("taught", false);

/// Those in which they play, and nobody else on the list does.
QStringList gamesOfOnly(const QStringList& people, const Roster& roster, SavedGames& saved) {
    QStringList paths;
    readGames(saved, nullptr, [&](const GameEntry& entry) {
        const QList<Player> players = entry.summary() ? entry.summary()->setup.players : QList<Player>();
        const auto isTheirs = [&](const Player& player) { return people.contains(player.person); };
        const auto isAnothers = [&](const Player& player) {
            return !isTheirs(player) && roster.withId(player.person);
        };
        if (std::ranges::any_of(players, isTheirs) && std::ranges::none_of(players, isAnothers))
            paths << entry.path;
        return true;
    });
    return paths;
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

QString Classes::trouble() const {
    for (const ClassFolder& folder : ClassFolder::allIn(m_games.saved().folder())) {
        try {
            folder.read();
        } catch (const Problem& problem) {
            return problem.message() + ' ' +
                   tr("Si tienes el archivo de esa clase, ábrelo para recuperarla.");
        }
    }
    return {};
}

QStringList Classes::pupilsIn(const Person& person) const {
    QStringList ids = person.ids();
    ids.removeIf([this](const QString& id) { return !ofPupil(id); });
    return ids;
}

bool Classes::isTaughtHere() const {
    return Settings(folder().settingsPath()).get(taughtHere);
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
    m_classes.clear();
    for (const ClassFolder& folder : ClassFolder::allIn(m_games.saved().folder())) {
        try {
            m_classes << folder.read();
        } catch (const Problem&) {
            continue; // `trouble` tells of it.
        }
    }
    std::ranges::stable_sort(m_classes, {},
                             [](const SchoolClass& group) { return folded(group.terms.name); });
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
    Settings(folderOf(group).settingsPath()).set(taughtHere, true);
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
    if (Settings(folderOf(copy).settingsPath()).get(taughtHere))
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
    forget(pupils);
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

void Classes::merge(const SchoolClass& copy) {
    const SchoolClass group = folderOf(copy).merge(copy);
    choose(group.id);
    forget(group.removed);
}

// Someone who was here before the class, and was merged with a pupil, stays.
void Classes::forget(const QSet<QString>& pupils) {
    QStringList ids;
    QStringList names;
    for (const Person& person : m_people.roster().people + m_people.roster().deleted) {
        if (pupils.contains(person.id) && person.formerIds.isEmpty() && !person.inherits.isValid()) {
            ids << person.id;
            names << person.name;
        }
    }
    if (ids.isEmpty())
        return;
    for (const QString& path : gamesOfOnly(ids, m_people.roster(), m_games.saved())) {
        m_games.saved().release(path);
        QFile::remove(path);
    }
    for (const Game game : allGames)
        if (std::ranges::any_of(m_settings.setup(game).players,
                                [&](const Player& player) { return names.contains(player.name.text()); }))
            m_settings.setSetup(defaultSetup(game));
    m_people.erase(ids);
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
