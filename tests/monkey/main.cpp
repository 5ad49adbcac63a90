// Runs the monkey, which uses the window at random and checks it after each step.
// Usage: monkey SEED STEPS [--trail] [--threads]
#include "app/allocator.h"
#include "monkey/monkey.h"
#include "text/problem.h"

#include <QDesktopServices>
#include <QUrl>

#include <csignal>
#include <iomanip>
#include <iostream>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// What `fail` reports. It is global because `fail` is also called from signal handlers.
struct Run {
    std::uint64_t seed = 0;
    const Trail* trail = nullptr;
} run;

[[noreturn]] void fail(const std::string& why) {
    std::cout.flush();
    if (run.trail) {
        for (const QString& line : run.trail->lastLines())
            std::cerr << "  " << line.toStdString() << '\n';
        std::cerr << "Seed " << run.seed << " failed at step " << run.trail->steps() + 1 << ", with digest "
                  << run.trail->digest().toStdString() << ": ";
    }
    std::cerr << why << '\n';
    std::_Exit(1);
}

/// Qt warns of what a program does wrong, so a warning is a failure, unless it is about the platform.
void failOnWarning(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    const bool aboutPlatform = message.startsWith("This plugin does not") ||
                               message.contains("outside target window") ||
                               QByteArray(context.category).startsWith("qt.qpa");
    if (type != QtDebugMsg && type != QtInfoMsg && (type == QtFatalMsg || !aboutPlatform))
        fail("Qt says: " + message.toStdString());
}

/// Stands in for the programs that would open a printed sheet or a link.
class NoViewer : public QObject {
    Q_OBJECT

public slots:
    void open(const QUrl& /*url*/) {}
};

} // namespace

int main(int argc, char* argv[]) {
    QStringList arguments(argv + 1, argv + argc);
    const bool showsTrail = arguments.removeOne("--trail");
    const auto jobs = arguments.removeOne("--threads") ? World::Jobs::OnThreads : World::Jobs::Held;
    bool hasSeed = false;
    run.seed = arguments.value(0).toULongLong(&hasSeed);
    const int steps = arguments.value(1).toInt();
    if (!hasSeed || steps <= 0 || arguments.size() > 2) {
        std::cerr << "Usage: monkey SEED STEPS [--trail] [--threads]\n";
        return 2;
    }

    returnLargeBlocksToSystem();
    World::prepare(jobs);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QTemporaryDir config; // Qt's own dialogs save their settings here.
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(config.path()));
    const QApplication application(argc, argv);
    NoViewer viewer;
    for (const char* scheme : {"file", "http", "https"})
        QDesktopServices::setUrlHandler(scheme, &viewer, "open");
    qInstallMessageHandler(failOnWarning);
    std::signal(SIGABRT, [](int) { fail("aborted"); });
#ifndef __SANITIZE_ADDRESS__ // AddressSanitizer gives a better report of a crash.
    std::signal(SIGSEGV, [](int) { fail("crashed"); });
#endif

    Trail trail(showsTrail ? &std::cout : nullptr);
    run.trail = &trail;
    // These are declared outside the `try`, so that a failure is reported before they are destroyed.
    std::optional<World> world;
    std::optional<Monkey> monkey;
    try {
        monkey.emplace(run.seed, world.emplace(run.seed, jobs), trail);
        while (trail.steps() < steps)
            monkey->step();
    } catch (const Problem& problem) {
        fail(problem.message().toStdString());
    } catch (const std::exception& error) {
        fail(error.what());
    }
    monkey.reset();
    run.trail = nullptr;
    for (const auto& [occasion, count] : trail.counts().asKeyValueRange())
        std::cout << std::setw(6) << count << "  " << occasion.toStdString() << '\n';
    std::cout << "Seed " << run.seed << " passed " << steps << " steps, with digest "
              << trail.digest().toStdString() << '\n';
    for (const char* scheme : {"file", "http", "https"})
        QDesktopServices::unsetUrlHandler(scheme);
}

#include "main.moc"
