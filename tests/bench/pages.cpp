#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "storage/formats/match_format.h"
#include "support/program.h"
#include "support/school.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTabWidget>

namespace puntigato::test {
namespace {

/// A new home, a school year's data, and ten times that.
constexpr std::array yearsOfData{0, 1, 10};

constexpr auto pin = "2468";

/// One thing to time, in the order in which it is done.
struct Opening {
    const char* name;
    std::function<void(WindowDriver&)> open;
};

void addSavedGames(const Sandbox& home, int count, Random& random) {
    const SchoolClass group = classOf(1);
    for (int game = 0; game < count; ++game) {
        Match match = anyGameOf(group.pupils.first(), random);
        match.setup.players.first().person.clear();
        match.header = MatchHeader::ofNewGame();
        setAge(home.writeGame(match.header.id, encodeMatch(match)), 1);
    }
}

/// Even the new home has a class, with its list and one tournament, since the class's pages need those.
void addClass(const Sandbox& home, int years, Random& random) {
    const SchoolClass group = withWork(classOf(30));
    const ClassFolder classFolder = keep(home, group);
    for (const Pupil& pupil : group.pupils) {
        PupilRecord record = anyRecord(group, pupil, 200 * years, random);
        addAttempts(record, random);
        if (years > 0)
            classFolder.add(pupil.id, record);
    }
    for (int count = 0; count <= 6 * years; ++count) {
        Tournament tournament = tournamentOf(group, Tournament::System::Swiss, 5, random);
        for (decideRound(tournament, random); !tournament.isOver(); decideRound(tournament, random))
            tournament.pairNextRound();
        classFolder.saveTournament(tournament);
    }
}

void fill(const Sandbox& home, int years) {
    Random random(1);
    addSavedGames(home, 600 * years, random);
    QStringList names;
    for (int number = 1; number <= 10 * years; ++number)
        names << QString("Persona %1").arg(number);
    if (!names.isEmpty())
        enrol(home, names);
    addClass(home, years, random);
    setPin(home, pin);
}

Match finishedGame() {
    Match match(twoPeople(Game::Puntito), 0);
    Random random(2);
    playAtRandom(match.record, random);
    return match;
}

QList<Opening> openings() {
    const auto action = [](const char* name) { return [name](WindowDriver& app) { app.trigger(name); }; };
    const auto button = [](const char* name) { return [name](WindowDriver& app) { app.click(name); }; };
    const auto tab = [](int index) {
        return [index](WindowDriver& app) { app.find<QTabWidget>("tabs").setCurrentIndex(index); };
    };
    return {
        {"the path", action("path")},
        {"a lesson", [](WindowDriver& app) { app.openUnit(unitNamed("leave-two")); }},
        {"puzzles", [](WindowDriver& app) { app.openUnit(unitNamed("gifts")); }},
        {"my games", action("myGames")},
        {"who is playing", action("choosePerson")},
        {"a 9x9 game", [match = finishedGame()](WindowDriver& app) { app.resume(match); }},
        {"its options", action("options")},
        {"its review", action("reviewGame")},
        {"its analysis", action("analyse")},
        {"the editor", action("editPosition")},
        {"sheets to print", action("printSheets")},
        {"the help", action("rules")},
        {"network play", action("network")},
        {"home again", action("goHome")},
        {"the pupils' names", button("myClass")},
        {"the teacher's page, with its PIN",
         [](WindowDriver& app) {
             app.click("forTeacher");
             app.answerLine(pin);
             WindowDriver::waitUntil([&] { return app.shows("tabs"); });
         }},
        {"its pupils", tab(1)},
        {"its report", tab(2)},
        {"a pupil's history", button("pupilHistory")},
        {"its tournaments", tab(3)},
        {"a tournament", button("openTournament")},
        {"back to the teacher's", action("goBack")},
        {"back to the names", button("pupilsView")},
        {"today's tasks", [](WindowDriver& app) { QTest::mouseClick(&app.find("pupil"), Qt::LeftButton); }},
    };
}

/// The times of one thing, in milliseconds, for each amount of data.
using Times = std::array<std::vector<double>, yearsOfData.size()>;
using Table = std::vector<std::pair<QString, Times>>;

/// Runs the work, and adds its time to the table's row of that name.
void time(Table& table, const QString& name, std::size_t column, const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    const double elapsed = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    auto row = std::ranges::find(table, name, &Table::value_type::first);
    if (row == table.end())
        row = table.insert(row, {name, {}});
    row->second.at(column).push_back(elapsed);
}

void timeWindow(Table& table, const Sandbox& home, std::size_t column) {
    std::optional<WindowDriver> app;
    time(table, "the home page", column, [&] { app.emplace(home).window.repaint(); });
    WindowDriver::waitUntil([&] { return app->services.careers.isLoaded(); });
    for (const Opening& opening : openings()) {
        time(table, opening.name, column, [&] {
            opening.open(*app);
            QApplication::processEvents();
            QWidget* dialog = WindowDriver::topDialog();
            (dialog ? *dialog : app->window).repaint();
        });
        if (WindowDriver::topDialog())
            app->dialog().reject();
        QTest::qWait(50);
    }
    app->services.classes.unseatPupils();
}

void timeTerminal(Table& table, const Sandbox& home, std::size_t column) {
    Match match = finishedGame();
    const QString finished = home.write("finished.puntigato", encodeMatch(match));
    match.record.seek(120);
    const QString ending = home.write("ending.puntigato", encodeMatch(match));
    for (const QStringList& arguments :
         {QStringList{"--version"}, QStringList{"puntito"} + twoMachines, QStringList{"resume", ending},
          QStringList{"show", finished}, QStringList{"hint", ending}, QStringList{"analyse", ending},
          QStringList{"review", finished}, QStringList{"engine"}})
        time(table, arguments.first(), column, [&] { run(home, "puntigato-cli", arguments); });
    time(table, "host and join, a whole game", column, [&] {
        Program host(home, "puntigato-cli",
                     {"host", "puntito", "--board", "4x4", "--player", "A:rojo:easy", "--listen",
                      "127.0.0.1:0", "--lang", "es", "--new"});
        const QStringList words = host.readUntil("\n").remove(',').simplified().split(' ');
        run(home, "puntigato-cli",
            {"join", words.value(1), "--code", words.mid(3).join(""), "--player", "B:azul:easy", "--listen",
             "127.0.0.1:0"});
        if (host.status() != 0)
            throw std::runtime_error("the room's game did not end");
    });
}

void print(QTextStream& out, const QString& heading, const Table& table) {
    out << heading << " | new home | a year | ten years\n";
    for (const auto& [name, times] : table) {
        out << name;
        for (const std::vector<double>& series : times)
            out << QString(" | %1 (%2)")
                       .arg(median(series), 0, 'f', 0)
                       .arg(median(series) / median(times.front()), 0, 'f', 1);
        out << Qt::endl;
    }
}

} // namespace

// The homes take turns, so that a change in the machine's load touches them alike.
void benchmarkPages(QTextStream& out) {
    constexpr int rounds = 5;
    const std::array<Sandbox, yearsOfData.size()> homes;
    for (std::size_t column = 0; column < homes.size(); ++column)
        fill(homes.at(column), yearsOfData.at(column));
    Table window;
    Table terminal;
    for (int round = 0; round < rounds; ++round)
        for (std::size_t column = 0; column < homes.size(); ++column) {
            timeWindow(window, homes.at(column), column);
            timeTerminal(terminal, homes.at(column), column);
        }
    out << "Median of " << rounds << " runs in ms, and the ratio to a new home\n";
    print(out, "first opening of", window);
    print(out, "puntigato-cli", terminal);
}

} // namespace puntigato::test
