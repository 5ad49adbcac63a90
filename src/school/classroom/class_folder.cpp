#include "school/classroom/class_folder.h"

#include "school/classroom/class_format.h"
#include "school/classroom/results_format.h"
#include "school/tournament/tournament_format.h"
#include "storage/formats/match_file.h"
#include "storage/store/spare_copy.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QDir>

namespace puntigato {
namespace {

constexpr FileRules recordRules{.mostMebibytes = mostClassMebibytes};
/// A class or a tournament that is lost stays in sight, since there is nothing to start again from.
constexpr FileRules documentRules{.mostMebibytes = mostClassMebibytes, .ifLost = FileRules::IfLost::Refuse};

template <typename Value>
Value required(std::optional<Value> value) {
    if (!value)
        throw Problem(Text::tr("El archivo ya no existe."));
    return std::move(*value);
}

} // namespace

QList<ClassFolder> ClassFolder::allIn(Store& store) {
    QList<ClassFolder> folders;
    for (const QString& id : QDir(store.folder().classesPath()).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (const ClassFolder folder(store, id); !isAbsent(folder.classFile().path()))
            folders << folder;
    return folders;
}

SchoolClass ClassFolder::read() const {
    SchoolClass group = required(classFile().read());
    if (group.id != m_id)
        throw Problem(Text::tr("La carpeta %1 debe llamarse %2.").arg(shownPath(m_path), group.id));
    return group;
}

SchoolClass ClassFolder::merge(const SchoolClass& copy) const {
    return classFile().change([&](const std::optional<SchoolClass>& stored) {
        const SchoolClass before = stored.value_or(copy);
        SchoolClass after = before;
        after += copy;
        for (const QString& member : before.members())
            if (after.removed.contains(member))
                bin().add(member + gameSuffix, encodeClass(before.withOnly(member)));
        return after;
    });
}

ClassHere ClassFolder::here() const {
    if (const auto stored = hereFile().read())
        return *stored;
    const QString ofRelease2 = m_path + "/here.ini";
    return isAbsent(ofRelease2) ? ClassHere() : readClassHereOfRelease2(ofRelease2);
}

void ClassFolder::changeHere(const std::function<void(ClassHere&)>& edit) const {
    const ClassHere known = here();
    hereFile().change([&](const std::optional<ClassHere>& stored) {
        ClassHere changed = stored.value_or(known);
        edit(changed);
        return changed;
    });
}

PupilScores ClassFolder::scoresOf(const QString& pupil) const {
    const auto stored = scoresFile(pupil).read();
    return stored ? *stored : PupilRecord{{}, gamesOf(pupil)}.scores();
}

PupilRecord ClassFolder::recordOf(const QString& pupil) const {
    return {scoresOf(pupil).attempts, gamesOf(pupil)};
}

// The games come first. Should a kill fall between the two files, they are counted with the next.
void ClassFolder::add(const QString& pupil, const PupilRecord& news) const {
    PupilRecord record{news.attempts};
    if (!news.games.isEmpty())
        record.games = gamesFile(pupil).change([&](const std::optional<Games>& stored) {
            return (PupilRecord{{}, stored.value_or(Games())} += news).games;
        });
    addToScores(pupil, record.scores());
}

QStringList ClassFolder::gamesAmong(const QString& pupil, QStringList keys) const {
    const Games games = gamesOf(pupil);
    if (!games.isEmpty()) // They will not be sent again, so this is the time to count any that a kill left
                          // out.
        addToScores(pupil, PupilRecord{{}, games}.scores());
    keys.removeIf([&](const QString& key) { return !games.contains(key); });
    return keys;
}

void ClassFolder::erasePupil(const QString& pupil) const {
    eraseWithCopies(gamesFile(pupil).path());
    eraseWithCopies(scoresFile(pupil).path());
}

QStringList ClassFolder::tournaments() const {
    QStringList ids;
    for (const QString& name : filesIn(m_path + "/tournaments"))
        if (name.section('.', 1) == "json")
            ids << name.section('.', 0, 0);
    return ids;
}

Tournament ClassFolder::tournament(const QString& id) const {
    Tournament tournament = required(tournamentFile(id).read());
    tournament.id = id; // A copy of the file is another tournament.
    return tournament;
}

void ClassFolder::put(const Tournament& tournament) const {
    tournamentFile(tournament.id).write(tournament);
}

Tournament ClassFolder::changeTournament(const QString& id,
                                         const std::function<void(Tournament&)>& edit) const {
    return tournamentFile(id).change([&](std::optional<Tournament> stored) {
        Tournament changed = required(std::move(stored));
        changed.id = id;
        edit(changed);
        return changed;
    });
}

void ClassFolder::removeTournament(const QString& id) const {
    bin().put(tournamentFile(id).path());
}

void ClassFolder::restoreTournament(const QString& deleted) const {
    Bin::takeBack(deleted, m_path + "/tournaments");
}

void ClassFolder::erase() const {
    for (const char* part : {"/pupils", "/tournaments", "/deleted", ""})
        if (!QDir(m_path + part).removeRecursively())
            throw Problem(Text::tr("No se pudo borrar %1.").arg(shownPath(m_path + part)));
}

std::optional<SchoolClass> ClassFolder::glance() const {
    for (const QString& path : {classFile().path(), sparePathOf(classFile().path())}) {
        try {
            return decodeClass(readClassFile(path));
        } catch (const Problem&) {
            continue;
        }
    }
    return std::nullopt;
}

FileTitle ClassFolder::titleOfClass() const {
    return [folder = *this] {
        const auto group = folder.glance();
        return group ? Text::tr("la clase «%1»").arg(group->terms.name) : Text::tr("una de las clases");
    };
}

FileTitle ClassFolder::titleOfPupil(const QString& pupil) const {
    return [folder = *this, pupil] {
        const auto group = folder.glance();
        return group && group->pupil(pupil) ? Text::tr("los resultados de %1").arg(group->nameOf(pupil))
                                            : Text::tr("los resultados de un alumno");
    };
}

StoredFile<SchoolClass> ClassFolder::classFile() const {
    return {*m_store, m_path + "/class.json", {decodeClass, encodeClass, documentRules}, titleOfClass()};
}

StoredFile<ClassHere> ClassFolder::hereFile() const {
    return {*m_store, m_path + "/here.json", {decodeClassHere, encodeClassHere}, [ofClass = titleOfClass()] {
                return Text::tr("los ajustes de %1").arg(ofClass());
            }};
}

StoredFile<PupilScores> ClassFolder::scoresFile(const QString& pupil) const {
    return {*m_store,
            m_path + "/pupils/" + pupil + ".json",
            {decodeScores, encodeScores, recordRules},
            titleOfPupil(pupil)};
}

StoredFile<ClassFolder::Games> ClassFolder::gamesFile(const QString& pupil) const {
    return {*m_store,
            m_path + "/pupils/" + pupil + ".games.json",
            {decodeGames, encodeGames, recordRules},
            titleOfPupil(pupil)};
}

StoredFile<Tournament> ClassFolder::tournamentFile(const QString& id) const {
    return {*m_store,
            m_path + "/tournaments/" + id + ".json",
            {decodeTournament, encodeTournament, documentRules},
            [ofClass = titleOfClass()] { return Text::tr("un torneo de %1").arg(ofClass()); }};
}

void ClassFolder::addToScores(const QString& pupil, const PupilScores& news) const {
    scoresFile(pupil).change([&](const std::optional<PupilScores>& stored) {
        return (stored ? PupilScores(*stored) : PupilRecord{{}, gamesOf(pupil)}.scores()) += news;
    });
}

} // namespace puntigato
