#pragma once

#include "school/classroom/class_format.h"
#include "school/classroom/director.h"
#include "school/classroom/recorder.h"
#include "school/classroom/results_folder.h"
#include "support/careers.h"

namespace puntigato::test {

/// The model of one computer, as the window puts it together.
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
    /// Plays the last move of a game that has ended.
    void finish(const Match& match) {
        Referee& referee = games.resume({beforeLastMove(match)})->referee();
        referee.play(referee.turn(), match.record.plies().back().move);
    }
    QString handIn(const QString& folder) const { return recorder.handIn(folder); }
    Intake takeIn(const QString& folder) const {
        return puntigato::takeIn(folder, group(), classes.folder());
    }

    Store store;
    Settings settings;
    SavedGames saved;
    OpenGames games{saved, Random(1)};
    People people;
    Classes classes{people, games, settings};
    Recorder recorder{classes, people, games};
    Director director{classes, games};
};

inline const Unit& unitNamed(const QString& id) {
    return *Task{{}, 0, {}, Task::FromCourse{id}}.unit();
}

/// Up to 40 have names of their own.
inline SchoolClass classOf(int pupils) {
    SchoolClass group{randomId(), {}};
    group.rename("4.º B");
    for (const QStringList names = fortyNames(); group.pupils.size() < pupils;)
        group.addPupils(
            {names.value(group.pupils.size(), QString("Alumno %1").arg(group.pupils.size() + 1))});
    return group;
}

/// With two lessons, a set of puzzles and a rival.
inline SchoolClass withWork(SchoolClass group) {
    for (const char* unit : {"first-box", "leave-two", "gifts"})
        group.addTask(Task::FromCourse{unit});
    group.addTask(Task::Challenge{mainGame, Level::Learner});
    return group;
}

inline Match anyGameOf(const Pupil& pupil, Random& random) {
    const Level rival = levelsOf(mainGame)[random.below(8)];
    Match match(
        {mainGame,
         boardOf(mainGame, rival),
         {{Name(pupil.name), swatches()[0], {}, pupil.id}, {Name::ofCat(rival), swatches()[1], rival}}},
        random.below(2));
    match.header.id = QString::number(random.below(1'000'000'000));
    match.header.date = match.header.played =
        QDate(1990 + random.below(60), 1, 1).startOfDay(); // Clocks are often wrong.
    playAtRandom(match.record, random);
    return match;
}

/// Some of each task, and so many games.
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

/// As the teacher's computer has it.
inline ClassFolder keep(const Sandbox& home, const SchoolClass& group) {
    const ClassFolder kept(home.store(), group.id);
    kept.merge(group);
    kept.changeHere([](ClassHere& here) { here.isTaught = true; });
    return kept;
}

inline Tournament tournamentOf(const SchoolClass& group, Tournament::System system, int rounds,
                               Random& random) {
    QStringList ids;
    for (const Pupil& pupil : group.pupils)
        ids << pupil.id;
    return openTournament(tournamentFields().first(), {system, rounds}, ids, random);
}

/// Whoever starts wins most often, as in these games.
inline void decideRound(Tournament& tournament, Random& random) {
    using enum Pairing::Result;
    for (Pairing& pairing : tournament.rounds.last().pairings)
        if (pairing.isPending())
            pairing.result =
                random.pick(std::array{FirstWon, FirstWon, FirstWon, Drawn, SecondWon, SecondWon});
}

} // namespace puntigato::test
