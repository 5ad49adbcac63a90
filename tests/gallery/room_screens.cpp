#include "gallery/room_screens.h"

#include "storage/formats/match_format.h"
#include "support/rooms.h"
#include "ui/rooms/wall.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>

namespace puntigato::test {
namespace {

/// The other computers of a room. They are deleted with their parent, which is a widget of the window.
struct Neighbours : QObject {
    explicit Neighbours(QObject* parent) : QObject(parent) { setObjectName("neighbours"); }

    Station& add() { return stations.emplace_back(homes.emplace_back()); }

    std::list<Sandbox> homes;
    std::list<Station> stations;
};

Neighbours& neighboursOf(WindowDriver& app) {
    return *new Neighbours(&app.find("central"));
}

void knock(const WindowDriver& app, const net::Host& host, const QString& code) {
    app.click("network");
    app.waitUntil([&] { return app.find<QListWidget>("nearby").count() > 0; });
    app.find<QLineEdit>("name").setText("Beto");
    app.find<QLineEdit>("address").setText(host.endpoints().first().text());
    app.find<QLineEdit>("code").setText(code);
    app.click("join");
}

/// Makes the window join Ana's room, which has places for `guests` guests. Returns Ana's computer.
Station& visitAna(WindowDriver& app, int guests) {
    Station& ana = neighboursOf(app).add();
    ana.open(setupOf(Game::Puntito, {"Ana:rojo"}, BoardSize{5, 5}), guests, {});
    knock(app, ana.host(), ana.host().room().code);
    app.waitUntil([&] { return app.shows("link"); });
    return ana;
}

Station& playAna(WindowDriver& app) {
    Station& ana = visitAna(app, 1);
    ana.move();
    app.waitUntil([&] { return app.referee().hasGame() && app.referee().awaitsPerson(); });
    return ana;
}

Match middleGame(Random& random) {
    Match match(twoPeople(Game::Puntito, BoardSize{5, 5}), 0);
    playAtRandom(match.record, random, 12 + random.below(16));
    return match;
}

/// Makes the window open a class's room as its teacher, and has `computers` computers join with two pupils
/// each.
Neighbours& openLab(WindowDriver& app, const Sandbox& home, int computers) {
    const SchoolClass group = classOf(28);
    Random random(3);
    keep(home, group).saveTournament(tournamentOf(group, Tournament::System::Swiss, 5, random));
    app.click("myClass");
    app.click("session2");
    app.click("classRoom");
    Neighbours& lab = neighboursOf(app);
    for (int computer = 0; computer < computers; ++computer)
        lab.add().join(roomOpenIn(home).value());
    for (int index = 0; Station & station : lab.stations) {
        station.sit(group.names().mid(qsizetype{2} * index, 2));
        station.pupilRoom().show(
            ++index % 5 == 0
                ? net::BoardOnShow()
                : net::BoardOnShow{middleGame(random), index % 2 == 0 ? "safe-lines" : "round-safe-lines"});
    }
    app.waitUntil([&] {
        return computers == 0 || (app.shows("wall") && app.find<QListWidget>("wall").count() == computers);
    });
    QTest::qWait(computers == 0 ? 0 : 150);
    return lab;
}

void enlargeFirst(const WindowDriver& app) {
    const QListWidget& wall = app.find<QListWidget>("wall");
    QTest::mouseClick(wall.viewport(), Qt::LeftButton, {}, wall.visualItemRect(wall.item(0)).center());
    app.waitUntil([&] { return app.shows("askClass"); });
}

void openItsTournament(const WindowDriver& app) {
    app.find<QTabWidget>("tabs").setCurrentIndex(3);
    app.click("openTournament");
}

/// Makes the window join a class's room as a pupil. Returns the teacher's end of the room.
net::ClassHost& attend(WindowDriver& app) {
    Neighbours& school = neighboursOf(app);
    keep(school.homes.emplace_back(), withWork(classOf(28)));
    Station& teacher = school.stations.emplace_back(school.homes.back());
    teacher.rooms.openClass();
    knock(app, teacher.host(), teacher.host().room().code);
    app.waitUntil([&] { return app.shows("pupil"); });
    app.click("pupil");
    return teacher.classRoom();
}

} // namespace

// clang-format off
QList<Screen> roomScreens() {
    using App = WindowDriver;
    return {
        {"room-search", [](App& app, const Sandbox& home) {
            for (const QString name : {"room.json", "table-1.puntigato"})
                home.write("data/puntigato/rooms/kept/" + name, contentsOf(fixture("v2/room/" + name)));
            app.click("network");
        }},
        {"room-refused", [](App& app, const Sandbox&) {
            Station& ana = neighboursOf(app).add();
            ana.open(setupOf(Game::Gato, {"Ana:rojo"}));
            knock(app, ana.host(), "000000");
            app.waitUntil([&] { return app.shows("joinFault"); });
        }},
        {"room-host", [](App& app, const Sandbox& home) {
            app.click("network");
            app.find<QLineEdit>("name").setText("Ana");
            app.find<QComboBox>("guests").setCurrentIndex(2);
            app.find<QComboBox>("machines").setCurrentIndex(1);
            app.click("openRoom");
            Neighbours& others = neighboursOf(app);
            others.add().join(roomOpenIn(home).value(), "Beto");
            others.add().join(roomOpenIn(home).value(), "Abuela", net::Participation::Spectator);
            app.waitUntil([&] { return app.find<QListWidget>("members").count() == 6 && app.text("link").contains('2'); });
        }},
        {"room-gone", [](App& app, const Sandbox& home) {
            const QString name = QFileInfo(home.folder().mirrorPath(Game::Gato, "game")).completeBaseName();
            app.window.open(home.writeGame(name, encodeMatch(matchOf(twoPeople(Game::Gato), "5 1"))));
            app.dialog();
        }},
        {"room-waiting", [](App& app, const Sandbox&) { visitAna(app, 2); }},
        {"room-players", [](App& app, const Sandbox&) {
            playAna(app);
            app.click("goTo");
        }},
        {"room-undo", [](App& app, const Sandbox&) {
            playAna(app).referee().undo();
            app.waitUntil([&] { return app.shows("agree"); });
        }},
        {"room-lost", [](App& app, const Sandbox&) {
            const QString before = (playAna(app), app.text("link"));
            app.window.findChild<QObject*>("neighbours")->deleteLater();
            app.waitUntil([&] { return app.text("link") != before; });
        }},
        {"room-class-empty", [](App& app, const Sandbox& home) { openLab(app, home, 0); }},
        {"room-class-plan", [](App& app, const Sandbox& home) {
            openLab(app, home, 0);
            app.click("showPlan");
        }},
        {"room-class-arriving", [](App& app, const Sandbox& home) {
            Neighbours& lab = openLab(app, home, 0);
            for (int computer = 0; computer < 5; ++computer)
                lab.add().join(roomOpenIn(home).value());
            app.waitUntil([&] { return app.shows("wall") && app.find<QListWidget>("wall").count() == 5; });
        }},
        {"room-class-wall", [](App& app, const Sandbox& home) {
            Neighbours& lab = openLab(app, home, 14);
            for (int miss = 0; miss < 3; ++miss, QTest::qWait(2))
                lab.stations.front().people.markMissed(unitNamed("safe-lines").exercises.front());
            lab.stations.erase(std::next(lab.stations.begin()));
            const auto& tiles = app.find<Wall>("wall").tiles();
            app.waitUntil([&] { return tiles[0].needsAttention && tiles[1].isDisconnected; });
        }},
        {"room-class-computers", [](App& app, const Sandbox& home) {
            openLab(app, home, 3).stations.pop_back();
            app.click("computers");
        }},
        {"room-class-closing", [](App& app, const Sandbox& home) {
            openLab(app, home, 1);
            app.window.close();
            app.dialog();
        }},
        {"room-class-large", [](App& app, const Sandbox& home) {
            openLab(app, home, 1);
            enlargeFirst(app);
        }},
        {"room-class-votes", [](App& app, const Sandbox& home) {
            const Neighbours& lab = openLab(app, home, 3);
            enlargeFirst(app);
            app.click("askClass");
            for (int index = 0; const Station& station : lab.stations) {
                app.waitUntil([&] { return station.pupilRoom().positionBeingVotedOn() != nullptr; });
                station.pupilRoom().vote(app.cursor().position()->legalMoves().at(index++ == 0 ? 2 : 7));
            }
            app.waitForText("notice", ": 3");
            app.click("reveal");
        }},
        {"room-class-round", [](App& app, const Sandbox& home) {
            openLab(app, home, 8);
            openItsTournament(app);
        }},
        {"room-class-playing", [](App& app, const Sandbox& home) {
            Neighbours& lab = openLab(app, home, 8);
            openItsTournament(app);
            app.click("startRound");
            const QString before = app.text("tablesNote");
            lab.stations.clear();
            app.waitUntil([&] { return app.text("tablesNote") != before; });
        }},
        {"room-class-tables", [](App& app, const Sandbox& home) {
            const Neighbours& lab = openLab(app, home, 8);
            openItsTournament(app);
            app.click("startRound");
            app.waitUntil([&] { return std::ranges::any_of(lab.stations, [](const Station& each) { return each.ply() == 0; }); });
            app.click("goTo");
        }},
        {"room-pupil-today", [](App& app, const Sandbox&) { attend(app); }},
        {"room-pupil-table", [](App& app, const Sandbox&) {
            net::ClassHost& room = attend(app);
            Random random(3);
            const Tournament tournament = tournamentOf(room.group(), Tournament::System::Swiss, 3, random);
            ClassFolder(dynamic_cast<Neighbours&>(*app.window.findChild<QObject*>("neighbours")).homes.front().store(), room.group().id).saveTournament(tournament);
            room.tournaments().announce(tournament.id);
            app.waitUntil([&] { return app.shows("tables"); });
        }},
        {"room-pupil-alone", [](App& app, const Sandbox&) {
            attend(app);
            app.click("others");
            auto& school = dynamic_cast<Neighbours&>(*app.window.findChild<QObject*>("neighbours"));
            school.stations.clear();
            keep(school.homes.emplace_back(), classOf(3));
            school.stations.emplace_back(school.homes.back()).rooms.openClass();
            app.waitUntil([&] { return app.shows("leaveRoom") && app.shows("otherRoom"); });
        }},
        {"room-pupil-vote", [](App& app, const Sandbox&) {
            attend(app).poll().open(readMatch(fixture("v2/exercise.puntigato")));
            app.waitUntil([&] { return app.shows("question"); });
            App::type("6,2v");
        }},
        {"room-pupil-pause", [](App& app, const Sandbox&) {
            attend(app).host().setPaused(true);
            app.waitUntil([&] { return app.shows("pauseHeading"); });
        }},
    };
}
// clang-format on

} // namespace puntigato::test
