#pragma once

#include "crypto/hashing.h"
#include "play/entropy.h"
#include "school/classroom/pupil_results_recorder.h"
#include "school/classroom/results_folder.h"
#include "school/classroom/tournament_games.h"
#include "school/records/class_format.h"
#include "school/records/log_entry.h"
#include "school/records/results_format.h"
#include "school/teaching/results_import.h"
#include "support/careers.h"

#include <QDirIterator>

#include <mutex>

namespace puntigato::test {

/// The model objects of one computer, connected as in the real program but without a window.
struct Computer {
    explicit Computer(const Sandbox& home)
        : store(home.folder()), settings(store, home.settingsPath()), saved(store), people(store, settings) {}

    const SchoolClass& group() const { return *classes.current(); }
    QString idOf(const QString& name) const { return group().pupils.at(group().names().indexOf(name)).id; }
    void seat(const QStringList& names) {
        QStringList ids;
        for (const QString& name : names)
            ids << idOf(name);
        classes.seat(ids);
    }
    /// Opens a finished match one move before its end and plays that move, so that the model sees the game
    /// end.
    void finish(const Match& match) {
        Referee& referee = games.resume({beforeLastMove(match)})->referee();
        referee.play(referee.turn(), match.record.plies().back().move);
    }
    QString handIn(const QString& folder) const {
        return puntigato::handIn(recorder.results(), classes.folder(), folder);
    }
    ImportOutcome importResults(const QString& folder) const {
        return puntigato::importResults(folder, group(), classes.folder());
    }

    Store store;
    Settings settings;
    SavedGames saved;
    OpenGames games{saved, Random(1)};
    People people;
    Classes classes{people, games, settings};
    PupilResultsRecorder recorder{classes, people, games};
    TournamentGames tournamentGames{classes, games};
};

inline const Unit& unitNamed(const QString& id) {
    return *Task{{}, 0, Task::FromCourse{id}}.unit();
}

inline QList<WholeName> named(const QStringList& names) {
    QList<WholeName> all;
    for (const QString& name : names)
        all << WholeName::fromGivenFirst(name);
    return all;
}

/// A class with this many pupils. The first 40 have realistic names, and the rest are "Alumno 41" and so on.
inline SchoolClass classOf(int pupils) {
    SchoolClass group{randomId(), {}};
    group.rename("4.º B");
    for (const QStringList names = fortyNames(); group.pupils.size() < pupils;)
        group.addPupils(
            named({names.value(group.pupils.size(), QString("Alumno %1").arg(group.pupils.size() + 1))}));
    return group;
}

/// The class with four tasks added: two lessons, a set of puzzles and a cat to beat.
inline SchoolClass withWork(SchoolClass group) {
    for (const char* unit : {"first-box", "leave-two", "gifts"})
        group.addTask(Task::FromCourse{unit});
    group.addTask(Task::DuelToWin{mainGame, Level::Learner});
    return group;
}

inline Match anyGameOf(const Pupil& pupil, Random& random) {
    const Level rival = levelsOf(mainGame)[random.below(8)];
    Match match(
        {mainGame,
         duelBoardOf(mainGame, rival),
         {{Name(pupil.name), swatches()[0], {}, pupil.id}, {Name::ofCat(rival), swatches()[1], rival}}},
        random.below(2));
    match.header.id = QString::number(random.below(1'000'000'000));
    match.header.date = match.header.played =
        QDate(1990 + random.below(60), 1, 1).startOfDay(); // School computers often have the wrong date.
    playAtRandom(match.record, random);
    return match;
}

/// A random record for the pupil, with some exercises solved in each task, and with `games` games.
inline PupilRecord anyRecord(const SchoolClass& group, const Pupil& pupil, int games, Random& random) {
    PupilRecord record;
    for (const Task& task : group.tasks) {
        for (int index = task.unit() ? std::min(task.goal(), random.below(2 * task.goal())) : 0;
             index-- > 0;) {
            record.attempts.solved << task.unit()->exercises[index].id;
            if (random.below(5) == 0)
                record.attempts.missed << task.unit()->exercises[index].id;
        }
    }
    while (games-- > 0)
        record += {.games = {PlayedGame::of(anyGameOf(pupil, random), 0).value()}};
    return record;
}

/// Logs five attempts at puzzles for each game of the record.
inline void addAttempts(PupilRecord& record, Random& random) {
    while (record.attempts.log.size() < 5 * record.games.size())
        record.attempts.log << LogEntry{QDate(2027, 1, 1).addDays(random.below(30)),
                                        QTime(9, 0).addMSecs(random.below(3'000'000)),
                                        random.below(4) == 0 ? LogEntry::Kind::Missed
                                                             : LogEntry::Kind::Solved,
                                        random.pick(unitNamed("gifts").exercises).id}
                                   .line();
}

/// The key of the teacher of the class with that id, which is the same in every test.
inline crypto::SecretKey keyOfClass(const QString& id) {
    return crypto::SecretKey::fromText(crypto::hmac("test", id.toUtf8()).toBase64()).value();
}

/// Signs the class, with a revision later than any that this function has signed before.
inline ClassCopy signedBy(const crypto::SecretKey& key, SchoolClass group) {
    static std::mutex mutex;
    static qint64 revision = 0;
    const std::scoped_lock lock(mutex);
    group.revision = revision = std::max(revision, group.revision) + 1;
    return signClass(group, key);
}

inline ClassCopy signedByTeacher(const SchoolClass& group) {
    return signedBy(keyOfClass(group.id), group);
}

inline QByteArray sealedForTeacher(const Results& results) {
    return sealResults(results, keyOfClass(results.classId).publicKey());
}

/// Stores the class as a pupils' computer holds it: signed, but without the teacher's key.
inline ClassFolder hold(Store& store, const SchoolClass& group) {
    const ClassFolder kept(store, group.id);
    kept.change([&](const auto&) { return signedByTeacher(group); });
    return kept;
}

/// Stores the class as the teacher's computer keeps it: signed, and with the teacher's key.
inline ClassFolder keep(const Sandbox& home, const SchoolClass& group) {
    const ClassFolder kept = hold(home.store(), group);
    kept.changeKeys([&](ClassKeys& keys) { keys.add({keyOfClass(group.id)}); });
    return kept;
}

inline void setPin(const Sandbox& home, const QString& pin) {
    Teacher(home.store(), {}).setPin(pin);
}

/// Adds a task to the class that is on the disk at the moment of the change, or to `ifNone` if there is none.
inline void addTaskIn(const ClassFolder& kept, const SchoolClass& ifNone, const QString& unit) {
    kept.change([&](const std::optional<ClassCopy>& held) {
        SchoolClass group = held ? held->group : ifNone;
        group.addTask(Task::FromCourse{unit});
        return signedByTeacher(group);
    });
}

/// The contents of every file under the folder, by relative path.
inline QMap<QString, QByteArray> filesUnder(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entry.hasNext();) {
        const QString path = entry.next();
        files[QDir(folder).relativeFilePath(path)] = contentsOf(path);
    }
    return files;
}

/// Copies every file of one home to another, as when a lab's computers are cloned from one disk.
inline void copyHome(const Sandbox& from, const Sandbox& to) {
    for (const auto& [name, bytes] : filesUnder(from.path()).asKeyValueRange())
        to.write(name, bytes);
}

inline Tournament tournamentOf(const SchoolClass& group, Tournament::System system, int rounds,
                               Random& random) {
    QStringList ids;
    for (const Pupil& pupil : group.pupils)
        ids << pupil.id;
    return createTournament(tournamentChoices().first(), {system, rounds}, ids, random);
}

/// Gives each pending game of the last round a random result. The player who starts wins most often, as in
/// real games.
inline void decideRound(Tournament& tournament, Random& random) {
    using enum Pairing::Result;
    for (Pairing& pairing : tournament.rounds.last().pairings)
        if (pairing.isPending())
            pairing.result =
                random.pick(std::array{FirstWon, FirstWon, FirstWon, Drawn, SecondWon, SecondWon});
}

} // namespace puntigato::test
