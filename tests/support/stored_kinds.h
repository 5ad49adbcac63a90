#pragma once

#include "net/host/room_folder.h"
#include "school/teaching/delivery_log.h"
#include "storage/games/stored_game.h"
#include "support/school.h"

#include <ranges>

namespace puntigato::test {

/// One kind of stored file, with functions that use it as the program does. The file holds a number of items,
/// which only grows. `add` and `count` both read the disk afresh. If they cannot do their work, they throw a
/// Problem or leave a notice in the store.
struct StoredKind {
    QString name;
    QString path;  ///< Relative to the data folder.
    QString title; ///< The words by which a notice must name the file.
    FileRules::Access access;
    /// Adds one item to the file. Each number gives a different item.
    std::function<void(Store&, int)> add;
    std::function<qsizetype(Store&)> count;
};

namespace kinds {

inline const SchoolClass& group() {
    static const SchoolClass fixed = classOf(1);
    return fixed;
}

inline const Pupil& pupil() {
    return group().pupils.first();
}

inline ClassFolder classIn(Store& store) {
    return {store, group().id};
}

inline const Exercise& puzzle(int number) {
    return puzzleSets().front().exercises.at(number);
}

inline Match withOneMoreMove(Match match) {
    match.record.play(match.position().legalMoves().front());
    return match;
}

inline Match newGame() {
    return {twoPeople(Game::Puntito), 0};
}

template <typename Use>
auto withPeople(Store& store, Use use) {
    Settings settings = Settings::readOnly(store.folder().root() + "/none.ini");
    People people(store, settings);
    return use(people);
}

inline void solve(Store& store, int number) {
    Progress progress(store, {"sofia"}, "Sofía");
    progress.markSolved(puzzle(number));
    if (!progress.isWritten())
        throw Problem(store.writeError());
}

inline qsizetype keysBackedUpIn(Store& store) {
    Teacher teacher(store, {});
    teacher.reload();
    if (teacher.hasPin())
        throw Problem("It is locked, since its file cannot be read.");
    return std::ranges::count_if(std::views::iota(0, 20), [&](int number) {
        return !teacher.needsBackup(keyOfClass(QString::number(number)).publicKey());
    });
}

inline void markAbsent(Store& store, int number) {
    if (Random random(1); classIn(store).tournamentIds().isEmpty()) {
        Tournament tournament = tournamentOf(classOf(4), Tournament::System::Swiss, 2, random);
        tournament.id = "t";
        classIn(store).saveTournament(tournament);
    }
    classIn(store).changeTournament("t",
                                    [&](Tournament& changed) { changed.absent << QString::number(number); });
}

inline void moveInGame(Store& store, int /*number*/) {
    const QString path = store.folder().gamesPath() + "/a.puntigato";
    if (isKnownAbsent(path))
        writeStoredGame(store, path, encodeMatch(newGame()));
    SavedGames saved(store);
    const auto opened = std::get<OpenedGame>(saved.read(path));
    if (!opened.claim)
        throw Problem("Another copy has it open.");
    GameFile file(saved);
    file.continueWith(opened);
    file.save(withOneMoreMove(opened.match));
    saved.waitForDisk();
    if (const QString trouble = saved.writeError(path); !trouble.isEmpty())
        throw Problem(trouble);
}

} // namespace kinds

/// Every kind of stored file. Add a row here for a new kind, and the tests of disk faults will cover it.
inline QList<StoredKind> storedKinds() {
    using namespace kinds;
    using enum FileRules::Access;
    const QString ofClass = "classes/" + group().id + '/';
    const auto roomIn = [](Store& store) { return net::RoomFolder::ofClass(store, group()); };
    return {
        {"game", "games/a.puntigato", "la partida «Ana contra Beto»", Claimed, moveInGame,
         [](Store& store) {
             return readStoredGame(store, store.folder().gamesPath() + "/a.puntigato").match.record.size();
         }},
        {"people", "people.json", "la lista de personas", Shared,
         [](Store& store, int number) {
             withPeople(store,
                        [&](People& people) { people.add(QString("P%1").arg(number), swatches().first()); });
         },
         [](Store& store) {
             return withPeople(store, [](People& people) { return people.roster().people.size(); });
         }},
        {"progress", "progress/sofia.json", "el progreso de Sofía", Shared, solve,
         [](Store& store) { return Progress(store, {"sofia"}, "Sofía").solvedIn(puzzleSets().front()); }},
        {"class", ofClass + "class.json", "la clase «4.º B»", Shared,
         [](Store& store, int number) { addTaskIn(classIn(store), group(), QString::number(number)); },
         [](Store& store) { return classIn(store).read().group.tasks.size(); }},
        {"class keys", ofClass + "keys.json", "la clave de la clase «4.º B»", Shared,
         [](Store& store, int) {
             classIn(store).changeKeys([](ClassKeys& keys) { keys.add({crypto::SecretKey::generate()}); });
         },
         [](Store& store) { return classIn(store).keys().secrets.size(); }},
        {"teacher", "teacher.json", "el PIN de docente", Shared,
         [](Store& store, int number) {
             Teacher(store, {}).noteBackup({keyOfClass(QString::number(number)).publicKey()});
         },
         keysBackedUpIn},
        {"deliveries", ofClass + "deliveries/" + pupil().id + ".json", "los resultados de Sofía", Shared,
         [](Store& store, int number) {
             DeliveryLog(classIn(store), pupil().id)
                 .receive({{.solved = {puzzle(number).id}}}, {}, Delivery::State::Waiting, group());
         },
         [](Store& store) {
             return DeliveryLog(classIn(store), pupil().id).waiting().value(0).items.attempts.solved.size();
         }},
        {"class here", ofClass + "here.json", "los ajustes de la clase «4.º B»", Shared,
         [](Store& store, int) {
             classIn(store).changeLocalState([](LocalClassState& here) { here.resultsFolder += 'x'; });
         },
         [](Store& store) { return classIn(store).localState().resultsFolder.size(); }},
        {"pupil", ofClass + "pupils/" + pupil().id + ".json", "los resultados de Sofía", Shared,
         [](Store& store, int number) { classIn(store).add(pupil().id, {{.solved = {puzzle(number).id}}}); },
         [](Store& store) { return classIn(store).scoresOf(pupil().id).attempts.solved.size(); }},
        {"pupil's games", ofClass + "pupils/" + pupil().id + ".games.json", "los resultados de Sofía", Shared,
         [](Store& store, int number) {
             Random random(number);
             classIn(store).add(pupil().id, anyRecord(group(), pupil(), 1, random));
         },
         [](Store& store) { return classIn(store).recordOf(pupil().id).games.size(); }},
        {"tournament", ofClass + "tournaments/t.json", "un torneo de la clase «4.º B»", Shared, markAbsent,
         [](Store& store) { return classIn(store).tournament("t").absent.size(); }},
        {"room", ofClass + "room/room.json", "la sala", Shared,
         [=](Store& store, int number) {
             roomIn(store).roomFile().change([&](std::optional<net::Room> room) {
                 room.value().banned << QString::number(number);
                 return *room;
             });
         },
         [=](Store& store) { return roomIn(store).room().banned.size(); }},
        {"table", ofClass + "room/table-3.puntigato", "la partida de la mesa 3", Claimed,
         [=](Store& store, int) {
             const net::RoomFolder room = roomIn(store);
             room.tableFile(3).write(withOneMoreMove(room.games().value(3, newGame())));
         },
         [=](Store& store) { return roomIn(store).games().value(3, newGame()).record.size(); }},
    };
}

} // namespace puntigato::test
