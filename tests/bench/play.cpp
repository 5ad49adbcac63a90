// Benchmarks that run the window in this process, and play with simulated mouse clicks.
#include "app/allocator.h"
#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "storage/formats/match_format.h"
#include "support/paint_log.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QListView>
#include <QScreen>
#include <QScrollBar>
#include <QWindow>

#include <ctime>

#include <malloc.h>

namespace puntigato::test {
namespace {

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Background load: keeps `master` searching a position that it cannot solve, on as many threads as in a
/// game.
class Thinker {
public:
    Thinker() {
        Random random(1);
        while (m_match.record.ply() < 50)
            m_match.record.play(chooseMoveWithoutSearch(m_match.position(), Level::Medium, random));
        QObject::connect(
            &m_referee, &Referee::moved, &m_referee, [this] { m_referee.resume(m_match); },
            Qt::QueuedConnection);
        m_referee.resume(m_match);
    }

private:
    Match m_match{setupOf(Game::Puntito, {"A:rojo:master", "B:azul:master"}), 0};
    Referee m_referee{Random(1)};
};

struct Trial {
    enum class Load { None, Master, Chains };

    const char* name;
    int side;
    int linesLeft;
    Load load = Load::None;
};

struct Clicks {
    std::vector<double> elapsed;
    std::vector<double> processor;
};

/// Clicks the move, and adds its times to `clicks`. They run from the button's release until the X server has
/// the frame that shows the line and the new turn.
void click(const WindowDriver& app, Move move, Clicks& clicks) {
    QWindow* window = app.window.windowHandle();
    QWidget& viewport = *app.board().viewport();
    const QPoint point = app.pointOf(QString::fromStdString(app.cursor().position()->notation(move)));
    QTest::mousePress(window, Qt::LeftButton, {}, viewport.mapTo(&app.window, point));
    QTest::qWait(5);
    PaintLog painted(viewport); // NOLINT(misc-const-correctness): events write to it.
    const double before = threadMilliseconds();
    QElapsedTimer clock;
    clock.start();
    QTest::mouseRelease(window, Qt::LeftButton, {}, viewport.mapTo(&app.window, point));
    while (!painted.region.contains(point) && !clock.hasExpired(10'000))
        QApplication::processEvents();
    QApplication::sync();
    clicks.elapsed.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    clicks.processor.push_back(threadMilliseconds() - before);
    if (!painted.region.contains(point) || !app.cursor().position()->refusal(move))
        throw std::runtime_error("a click drew nothing");
}

Clicks measure(const Trial& trial, std::size_t count) {
    const Sandbox home;
    WindowDriver app(home);
    app.window.showFullScreen();
    if (!QTest::qWaitFor([&] { return app.window.size() == app.window.screen()->size(); }))
        throw std::runtime_error("the window does not fill the screen");
    if (trial.load == Trial::Load::Chains)
        app.trigger("showChains");
    const auto thinker = trial.load == Trial::Load::Master ? std::make_unique<Thinker>() : nullptr;
    Random random(1);
    Clicks clicks;
    while (clicks.elapsed.size() < count) {
        Match match(twoPeople(Game::Puntito, {{trial.side, trial.side}}), 0);
        playAtRandom(match.record, random, 2 * trial.side * (trial.side - 1) - trial.linesLeft);
        app.resume(match);
        QTest::qWait(300);
        while (!app.referee().position()->isOver())
            click(app, random.pick(app.referee().position()->legalMoves()), clicks);
    }
    return clicks;
}

/// The time to do the work, to wait for `isDone` if it is given, and to get the widget's next frame to the X
/// server.
double millisecondsToPaint(QWidget& widget, const std::function<void()>& work,
                           const std::function<bool()>& isDone = {}) {
    QElapsedTimer clock;
    clock.start();
    work();
    while (isDone && !isDone())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    PaintLog painted(widget); // NOLINT(misc-const-correctness): events write to it.
    widget.update();
    while (painted.region.isEmpty() && !clock.hasExpired(10'000))
        QApplication::processEvents();
    QApplication::sync();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

Match withVariations(int moves, Random& random) {
    Match match(twoPeople(Game::Puntito), 0);
    match.purpose = MatchPurpose::Analysis;
    while (match.record.tree().size() < moves) {
        match.record.seek(random.below(60));
        playAtRandom(match.record, random, 1 + random.below(20));
    }
    match.record.setMainLine(match.record.tree().lastNodeOfLine(MoveTree::root));
    return match;
}

void report(QTextStream& out, const QString& what, const std::vector<double>& times) {
    out << QString("%1 | %2 | %3")
               .arg(what)
               .arg(median(times), 0, 'f', 1)
               .arg(percentile(times, 99), 0, 'f', 1)
        << Qt::endl;
}

} // namespace

void benchmarkAnalysis(QTextStream& out) {
    out << "The analysis board in full screen, while it thinks on every core: ms\nwhat | median | 99th percentile\n";
    const Sandbox home;
    WindowDriver app(home);
    Random random(1);
    app.window.showFullScreen();
    for (const auto& [side, variations] : {std::pair(6, 0), {9, 0}, {9, 10'000}}) {
        Match match = withVariations(variations, random);
        // The opening shows no values, so the board that times them begins in the middle game.
        const bool showsValues = side == 6;
        if (variations == 0) {
            Table table{Game::Puntito, {side, side}, 2, 0};
            for (int line = 0; showsValues && line < 20; ++line)
                table.start =
                    startOf(table)->after(chooseMoveWithoutSearch(*startOf(table), Level::Medium, random));
            match =
                Match(twoPeople(Game::Puntito, {{side, side}}), GameRecord(table), MatchPurpose::Analysis);
        }
        app.window.router().open(AnalysisRoute{app.services.games.openAndSave(match)});
        QTest::qWait(500);
        Clicks clicks;
        std::vector<double> firstValues;
        while (clicks.elapsed.size() < 300) {
            if (clicks.elapsed.size() % 15 == 0)
                app.trigger("lookAtFirst");
            QTest::qWait(random.below(200));
            click(app, random.pick(app.cursor().position()->legalMoves()), clicks);
            if (showsValues)
                firstValues.push_back(clicks.elapsed.back() +
                                      millisecondsToPaint(
                                          *app.board().viewport(), [] {},
                                          [&] { return !app.board().board()->marks().values.empty(); }));
        }
        const QString name = QString("%1x%1, %2 moves of variations: ").arg(side).arg(variations);
        report(out, name + "click to painted line", clicks.elapsed);
        report(out, name + "the window's processor time for that", clicks.processor);
        if (showsValues)
            report(out, name + "click to painted values", firstValues);
    }
    for (const int variations : {1'000, 10'000}) {
        const QString path = home.write("tree.puntigato", encodeMatch(withVariations(variations, random)));
        std::vector<double> opening(20);
        std::vector<double> scrolling(200);
        std::ranges::generate(opening, [&] {
            app.trigger("goHome");
            return millisecondsToPaint(app.window, [&] { app.window.open(path); });
        });
        auto& list = app.find<QListView>("moves");
        std::ranges::generate(scrolling, [&] {
            return millisecondsToPaint(*list.viewport(),
                                       [&] { list.verticalScrollBar()->setValue(random.below(variations)); });
        });
        report(out, QString("opening a file with %1 moves of variations").arg(variations), opening);
        report(out, "jumping to any of them", scrolling);
    }
}

void benchmarkClick(QTextStream& out) {
    using enum Trial::Load;
    constexpr std::size_t count = 500;
    out << "Click to painted line, in full screen: ms over " << count << " clicks or more\n"
        << "board | median | 99th percentile | the window's processor time, median | and 99th percentile\n";
    for (const Trial& trial : {Trial{"9x9", 9, 144}, Trial{"20x20, last 100 lines", 20, 100},
                               Trial{"9x9, master thinking", 9, 144, Master},
                               Trial{"20x20, last 100 lines, master thinking", 20, 100, Master},
                               Trial{"20x20, last 500 lines, chains shown", 20, 500, Chains}}) {
        const Clicks clicks = measure(trial, count);
        out << trial.name;
        for (const auto& series : {clicks.elapsed, clicks.processor})
            out << QString(" | %1 | %2")
                       .arg(median(series), 0, 'f', 1)
                       .arg(percentile(series, 99), 0, 'f', 1);
        out << Qt::endl;
    }
}

void benchmarkMemory(QTextStream& out) {
    returnLargeBlocksToSystem();
    const Sandbox home;
    WindowDriver app(home);
    out << "Memory over games played by mouse, each of the three in turn\ngames | MiB resident | KiB allocated\n";
    for (int played = 1; played <= 1000; ++played) {
        Setup setup = defaultSetup(allGames.at(played % allGames.size()));
        if (setup.game == Game::Puntito)
            setup.board = {4, 4};
        app.window.play(setup);
        app.trigger("askHint");
        app.playToTheEnd();
        if (played % 10 == 0) {
            app.trigger("reviewGame");
            app.trigger("goHome");
            QTest::qWait(20);
        }
        if (played % 100 == 0) {
            // Memory is always measured with the same game open.
            app.window.play(defaultSetup(allGames.front()));
            QTest::qWait(200);
            const auto heap = mallinfo2();
            out << played
                << QString(" | %1 | ").arg(residentMebibytes(QApplication::applicationPid()), 0, 'f', 1)
                << (heap.uordblks + heap.hblkhd) / 1024 << Qt::endl;
        }
    }
}

} // namespace puntigato::test
