#include "school/classroom/class_folder.h"

#include "school/records/class_format.h"
#include "school/records/results_format.h"
#include "school/tournament/tournament_format.h"
#include "storage/formats/match_file.h"
#include "storage/store/spare_copy.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QDir>

namespace puntigato {
namespace {

constexpr FileRules recordFileRules{.maxMebibytes = maxClassMebibytes};
/// How the files of classes and tournaments are read. Reading fails if such a file is damaged beyond repair.
/// A pupil's damaged record, in contrast, is replaced by an empty one.
constexpr FileRules classFileRules{.maxMebibytes = maxClassMebibytes,
                                   .ifUnrecoverable = FileRules::IfUnrecoverable::Refuse};

template <typename Value>
Value valueOrThrow(std::optional<Value> value) {
    if (!value)
        throw Problem(Text::tr("El archivo ya no existe."));
    return std::move(*value);
}

} // namespace

QList<ClassFolder> ClassFolder::allIn(Store& store) {
    QList<ClassFolder> folders;
    for (const QString& id : QDir(store.folder().classesPath()).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (const ClassFolder folder(store, id); !isKnownAbsent(folder.classFile().path()))
            folders << folder;
    return folders;
}

ClassCopy ClassFolder::read() const {
    ClassCopy copy = valueOrThrow(classFile().read());
    if (copy.group.id != m_id)
        throw Problem(Text::tr("La carpeta %1 debe llamarse %2.").arg(pathForDisplay(m_path), copy.group.id));
    return copy;
}

ClassCopy ClassFolder::change(const std::function<ClassCopy(std::optional<ClassCopy>)>& edit) const {
    return classFile().change(edit);
}

ClassKeys ClassFolder::keys() const {
    return keysFile().read().value_or(ClassKeys());
}

ClassKeys ClassFolder::changeKeys(const std::function<void(ClassKeys&)>& edit) const {
    QDir().mkpath(m_path);
    QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return keysFile().change([&](const std::optional<ClassKeys>& stored) {
        ClassKeys changed = stored.value_or(ClassKeys());
        edit(changed);
        return changed;
    });
}

void ClassFolder::eraseKeys() const {
    eraseWithCopies(keysFile().path());
}

LocalClassState ClassFolder::localState() const {
    if (const auto stored = localStateFile().read())
        return *stored;
    const QString ofRelease2 = m_path + "/here.ini";
    return isKnownAbsent(ofRelease2) ? LocalClassState() : readLocalClassStateOfRelease2(ofRelease2);
}

void ClassFolder::changeLocalState(const std::function<void(LocalClassState&)>& edit) const {
    const LocalClassState known = localState();
    localStateFile().change([&](const std::optional<LocalClassState>& stored) {
        LocalClassState changed = stored.value_or(known);
        edit(changed);
        return changed;
    });
}

LocalClassState ClassFolder::localStateOrDefault() const {
    try {
        return localState();
    } catch (const Problem&) {
        return {};
    }
}

void ClassFolder::tryToChangeLocalState(const std::function<void(LocalClassState&)>& edit) const {
    try {
        changeLocalState(edit);
    } catch (const Problem&) {
        return;
    }
}

PupilScores ClassFolder::scoresOf(const QString& pupil) const {
    const auto stored = scoresFile(pupil).read();
    return stored ? *stored : PupilRecord{{}, gamesOf(pupil)}.scores();
}

PupilRecord ClassFolder::recordOf(const QString& pupil) const {
    return {scoresOf(pupil).attempts, gamesOf(pupil)};
}

// The games are written before the scores. If the program is killed between the two writes, the games are
// counted when the next game is added.
void ClassFolder::add(const QString& pupil, const PupilRecord& additions) const {
    PupilRecord record{additions.attempts};
    if (!additions.games.isEmpty())
        record.games = gamesFile(pupil).change([&](const std::optional<Games>& stored) {
            return (PupilRecord{{}, stored.value_or(Games())} += additions).games;
        });
    addToScores(pupil, record.scores());
}

void ClassFolder::removeFromRecord(const QString& pupil, const ResultsInventory& items) const {
    PupilRecord gone;
    if (!items.games.isEmpty())
        gamesFile(pupil).change([&](const std::optional<Games>& stored) {
            const PupilRecord before{{}, stored.value_or(Games())};
            const PupilRecord after = before.without(items);
            gone = before.without(after.inventory());
            return after.games;
        });
    scoresFile(pupil).change([&](const std::optional<PupilScores>& stored) {
        if (!stored)
            return PupilRecord{{}, gamesOf(pupil)}.scores();
        PupilScores scores{PupilRecord{stored->attempts}.without(items).attempts, stored->games};
        for (const auto& [gameAndRival, count] : gone.scores().games) {
            PupilScores::GameCount& left = scores.games[gameAndRival];
            left = {std::max(0, left.played - count.played), std::max(0, left.won - count.won)};
        }
        std::erase_if(scores.games, [](const auto& entry) { return entry.second.played == 0; });
        return scores;
    });
}

bool ClassFolder::hasRecord(const QString& pupil) const {
    return !isKnownAbsent(scoresFile(pupil).path()) || !isKnownAbsent(gamesFile(pupil).path());
}

QStringList ClassFolder::storedGamesAmong(const QString& pupil, QStringList keys) const {
    const Games games = gamesOf(pupil);
    // Bring the scores up to date with the stored games, in case an `add` was interrupted before it counted
    // them. The guest will not send these games again.
    if (!games.isEmpty())
        addToScores(pupil, PupilRecord{{}, games}.scores());
    keys.removeIf([&](const QString& key) { return !games.contains(key); });
    return keys;
}

void ClassFolder::erasePupil(const QString& pupil) const {
    eraseWithCopies(deliveriesFile(pupil).path());
    eraseWithCopies(gamesFile(pupil).path());
    eraseWithCopies(scoresFile(pupil).path());
}

QStringList ClassFolder::tournamentIds() const {
    QStringList ids;
    for (const QString& name : fileNamesIn(m_path + "/tournaments"))
        if (name.section('.', 1) == "json")
            ids << name.section('.', 0, 0);
    return ids;
}

Tournament ClassFolder::tournament(const QString& id) const {
    Tournament tournament = valueOrThrow(tournamentFile(id).read());
    // Take the id from the file's name, so that a copy of the file is a separate tournament.
    tournament.id = id;
    return tournament;
}

void ClassFolder::saveTournament(const Tournament& tournament) const {
    tournamentFile(tournament.id).write(tournament);
}

Tournament ClassFolder::changeTournament(const QString& id,
                                         const std::function<void(Tournament&)>& edit) const {
    return tournamentFile(id).change([&](std::optional<Tournament> stored) {
        Tournament changed = valueOrThrow(std::move(stored));
        changed.id = id;
        edit(changed);
        return changed;
    });
}

void ClassFolder::removeTournament(const QString& id) const {
    bin().moveIntoBin(tournamentFile(id).path());
}

void ClassFolder::restoreTournament(const QString& deleted) const {
    Bin::restoreTo(deleted, m_path + "/tournaments");
}

void ClassFolder::eraseTeacherOnlyFiles() const {
    eraseFolders({"/deliveries", "/tournaments", "/room"});
    for (const Bin::Item& item : bin().items())
        if (!item.stem().startsWith(m_id))
            Bin::erase(item.path);
}

void ClassFolder::erase() const {
    eraseTeacherOnlyFiles();
    eraseFolders({"/pupils", "/deleted", ""});
}

void ClassFolder::eraseFolders(std::initializer_list<const char*> names) const {
    for (const char* part : names)
        if (!QDir(m_path + part).removeRecursively())
            throw Problem(Text::tr("No se pudo borrar %1.").arg(pathForDisplay(m_path + part)));
}

std::optional<ClassCopy> ClassFolder::readQuietly() const {
    for (const QString& path : {classFile().path(), sparePathOf(classFile().path())}) {
        try {
            return decodeClass(readClassroomFile(path));
        } catch (const Problem&) {
            continue;
        }
    }
    return std::nullopt;
}

FileDescriber ClassFolder::describerOfClass() const {
    return [folder = *this] {
        const auto copy = folder.readQuietly();
        return copy ? Text::tr("la clase «%1»").arg(copy->group.settings.name)
                    : Text::tr("una de las clases");
    };
}

FileDescriber ClassFolder::describerOfPupil(const QString& pupil) const {
    return [folder = *this, pupil] {
        const auto copy = folder.readQuietly();
        return copy && copy->group.pupil(pupil)
                   ? Text::tr("los resultados de %1").arg(copy->group.nameOf(pupil))
                   : Text::tr("los resultados de un alumno");
    };
}

StoredFile<ClassCopy> ClassFolder::classFile() const {
    const auto fileOf = [](const ClassCopy& copy) { return copy.file; };
    return {*m_store, m_path + "/class.json", {decodeClass, fileOf, classFileRules}, describerOfClass()};
}

StoredFile<ClassKeys> ClassFolder::keysFile() const {
    return {*m_store, m_path + "/keys.json", {decodeKeys, encodeKeys}, [ofClass = describerOfClass()] {
                return Text::tr("la clave de %1").arg(ofClass());
            }};
}

StoredFile<Deliveries> ClassFolder::deliveriesFile(const QString& pupil) const {
    return {*m_store,
            m_path + "/deliveries/" + pupil + ".json",
            {decodeDeliveries, encodeDeliveries, recordFileRules},
            describerOfPupil(pupil)};
}

StoredFile<LocalClassState> ClassFolder::localStateFile() const {
    return {*m_store,
            m_path + "/here.json",
            {decodeLocalClassState, encodeLocalClassState, recordFileRules},
            [ofClass = describerOfClass()] { return Text::tr("los ajustes de %1").arg(ofClass()); }};
}

StoredFile<PupilScores> ClassFolder::scoresFile(const QString& pupil) const {
    return {*m_store,
            m_path + "/pupils/" + pupil + ".json",
            {decodeScores, encodeScores, recordFileRules},
            describerOfPupil(pupil)};
}

StoredFile<ClassFolder::Games> ClassFolder::gamesFile(const QString& pupil) const {
    return {*m_store,
            m_path + "/pupils/" + pupil + ".games.json",
            {decodeGames, encodeGames, recordFileRules},
            describerOfPupil(pupil)};
}

StoredFile<Tournament> ClassFolder::tournamentFile(const QString& id) const {
    return {*m_store,
            m_path + "/tournaments/" + id + ".json",
            {decodeTournament, encodeTournament, classFileRules},
            [ofClass = describerOfClass()] { return Text::tr("un torneo de %1").arg(ofClass()); }};
}

void ClassFolder::addToScores(const QString& pupil, const PupilScores& additions) const {
    scoresFile(pupil).change([&](const std::optional<PupilScores>& stored) {
        return (stored ? PupilScores(*stored) : PupilRecord{{}, gamesOf(pupil)}.scores()) += additions;
    });
}

} // namespace puntigato
