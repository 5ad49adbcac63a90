// monkey SEED STEPS
#include "app/allocator.h"
#include "model/text/problem.h"
#include "monkey/monkey.h"

#include <QDesktopServices>
#include <QUrl>

#include <csignal>
#include <iostream>

using namespace puntigato;
using namespace puntigato::test;

namespace {

struct Run {
    std::uint64_t seed = 0;
    int steps = 0;
    const Monkey* monkey = nullptr;
} run;

[[noreturn]] void fail(const std::string& why) {
    if (run.monkey)
        for (const QString& deed : run.monkey->trail())
            std::cerr << "  " << deed.toStdString() << '\n';
    std::cerr << "Seed " << run.seed << " failed at step " << run.steps + 1 << ": " << why << '\n';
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
    returnLargeBlocks();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QTemporaryDir config; // For what Qt's own dialogs remember.
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(config.path()));
    const QApplication application(argc, argv);
    bool hasSeed = false;
    run.seed = QApplication::arguments().value(1).toULongLong(&hasSeed);
    const int steps = QApplication::arguments().value(2).toInt();
    if (!hasSeed || steps <= 0) {
        std::cerr << "Usage: monkey SEED STEPS\n";
        return 2;
    }
    NoViewer viewer;
    for (const char* scheme : {"file", "http", "https"})
        QDesktopServices::setUrlHandler(scheme, &viewer, "open");
    qInstallMessageHandler(failOnWarning);
    std::signal(SIGABRT, [](int) { fail("aborted"); });
#ifndef __SANITIZE_ADDRESS__ // The sanitizer has more to say of a crash.
    std::signal(SIGSEGV, [](int) { fail("crashed"); });
#endif

    Monkey monkey(run.seed);
    run.monkey = &monkey;
    try {
        for (; run.steps < steps; ++run.steps)
            monkey.step();
    } catch (const Problem& problem) {
        fail(problem.message().toStdString());
    } catch (const std::exception& error) {
        fail(error.what());
    }
    run.monkey = nullptr;
    std::cout << "Seed " << run.seed << " passed " << steps << " steps:\n";
    for (const auto& [place, count] : monkey.visits().asKeyValueRange())
        std::cout << "  " << count << " in " << place.toStdString() << '\n';
    for (const char* scheme : {"file", "http", "https"})
        QDesktopServices::unsetUrlHandler(scheme);
}

#include "main.moc"
