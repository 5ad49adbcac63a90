// The window in this process, played with the mouse.
#include "app/allocator.h"
#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "support/paint_log.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScreen>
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

/// Keeps `master` at a position that it cannot finish, on as many threads as in a game.
class Thinker {
public:
    Thinker() {
        Random random(1);
        while (m_match.record.ply() < 50)
            m_match.record.play(chooseMove(m_match.position(), Level::Medium, random));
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

/// From the button's release until the X server has the frame that shows the line and the new turn.
void click(const WindowDriver& app, Move move, Clicks& clicks) {
    QWindow* window = app.window.windowHandle();
    QWidget& viewport = *app.board().viewport();
    const QPoint point = app.pointOf(QString::fromStdString(app.referee.position()->notation(move)));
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
    if (!painted.region.contains(point) || !app.referee.position()->refusal(move))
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
        app.referee.resume(match);
        QTest::qWait(300);
        while (!app.referee.position()->isOver())
            click(app, random.pick(app.referee.position()->legalMoves()), clicks);
    }
    return clicks;
}

} // namespace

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
    returnLargeBlocks();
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
            app.window.play(defaultSetup(allGames.front())); // So that each reading finds the same game.
            QTest::qWait(200);
            const auto heap = mallinfo2();
            out << played
                << QString(" | %1 | ").arg(residentMebibytes(QApplication::applicationPid()), 0, 'f', 1)
                << (heap.uordblks + heap.hblkhd) / 1024 << Qt::endl;
        }
    }
}

} // namespace puntigato::test
