#include "school/classroom/class_folder.h"

#include "school/classroom/class_format.h"
#include "school/classroom/results_format.h"
#include "school/tournament/tournament_format.h"
#include "storage/store/shared_file.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QDir>

namespace puntigato {
namespace {

QString shown(const QString& path) {
    return printable(QDir::toNativeSeparators(path));
}

template <typename Value>
Value load(const QString& path, Value (*decode)(const QByteArray&)) {
    try {
        return decode(readClassFile(path));
    } catch (const Problem& problem) {
        throw Problem(Text::tr("No se pudo leer %1. %2").arg(shown(path), problem.message()));
    }
}

template <typename Value>
Value loadIfThere(const QString& path, Value (*decode)(const QByteArray&)) {
    return QFile::exists(path) ? load(path, decode) : Value();
}

/// Empty if there is none, or if it had to be moved aside.
template <typename Value>
std::optional<Value> loadToChange(const SharedFile& file, Value (*decode)(const QByteArray&)) {
    try {
        return QFile::exists(file.path()) ? std::optional(load(file.path(), decode)) : std::nullopt;
    } catch (const Problem&) {
        if (const auto fault = file.moveAside())
            throw Problem(explain(*fault, file.path()));
        return std::nullopt;
    }
}

/// With their copies, and whatever a kill has left of them.
void removeFilesOf(const QString& folder, const QSet<QString>& ids) {
    for (const QString& name : filesIn(folder))
        if (ids.contains(name.section('.', 0, 0)) && !QDir(folder).remove(name))
            throw Problem(Text::tr("No se pudo borrar %1.").arg(shown(folder + '/' + name)));
}

} // namespace

QList<ClassFolder> ClassFolder::allIn(const GameFolder& home) {
    QList<ClassFolder> folders;
    for (const QString& id : QDir(home.classesPath()).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (const ClassFolder folder(home, id); QFile::exists(folder.classPath()))
            folders << folder;
    return folders;
}

SchoolClass ClassFolder::read() const {
    SchoolClass group = load(classPath(), decodeClass);
    if (group.id != QFileInfo(m_path).fileName())
        throw Problem(Text::tr("La carpeta %1 debe llamarse %2.").arg(shown(m_path), group.id));
    return group;
}

SchoolClass ClassFolder::merge(const SchoolClass& copy) const {
    const SharedFile file(classPath());
    SchoolClass group = loadToChange(file, decodeClass).value_or(copy);
    group += copy;
    file.writeOrThrow(encodeClass(group));
    removeFilesOf(m_path + "/pupils", group.removed);
    return group;
}

PupilScores ClassFolder::scoresOf(const QString& pupil) const {
    return loadIfThere(scoresPath(pupil), decodeScores);
}

PupilRecord ClassFolder::recordOf(const QString& pupil) const {
    return {scoresOf(pupil).attempts, loadIfThere(gamesPath(pupil), decodeGames)};
}

// The games come first. Should a kill fall between the two, the next change counts them again.
void ClassFolder::add(const QString& pupil, const PupilRecord& news) const {
    const SharedFile scoresFile(scoresPath(pupil));
    const SharedFile gamesFile(gamesPath(pupil));
    const PupilScores scores = loadToChange(scoresFile, decodeScores).value_or(PupilScores());
    const auto games = loadToChange(gamesFile, decodeGames).value_or(QMap<QString, PlayedGame>());
    PupilRecord record{scores.attempts, games};
    record += news;
    if (record.games != games)
        gamesFile.writeOrThrow(encodeGames(record.games));
    if (const PupilScores counted = record.scores(); counted != scores)
        scoresFile.writeOrThrow(encodeScores(counted));
}

QStringList ClassFolder::tournaments() const {
    QStringList ids;
    for (const QString& name : filesIn(m_path + "/tournaments"))
        if (name.section('.', 1) == "json")
            ids << name.section('.', 0, 0);
    return ids;
}

Tournament ClassFolder::tournament(const QString& id) const {
    Tournament tournament = load(tournamentPath(id), decodeTournament);
    tournament.id = id; // A copy of the file is another tournament.
    return tournament;
}

void ClassFolder::put(const Tournament& tournament) const {
    writeOrThrow(tournamentPath(tournament.id), encodeTournament(tournament));
}

Tournament ClassFolder::changeTournament(const QString& id,
                                         const std::function<void(Tournament&)>& edit) const {
    const SharedFile file(tournamentPath(id));
    Tournament changed = tournament(id);
    edit(changed);
    file.writeOrThrow(encodeTournament(changed));
    return changed;
}

void ClassFolder::removeTournament(const QString& id) const {
    removeFilesOf(m_path + "/tournaments", {id});
}

void ClassFolder::erase() const {
    for (const QString& folder : {QString(m_path + "/pupils"), QString(m_path + "/tournaments"), m_path})
        if (!QDir(folder).removeRecursively())
            throw Problem(Text::tr("No se pudo borrar %1.").arg(shown(folder)));
}

} // namespace puntigato
