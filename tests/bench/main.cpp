#include "bench/benchmarks.h"

#include <QApplication>

#include <map>

using namespace puntigato::test;

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const std::map<QString, void (*)(QTextStream&)> benchmarks{
        {"start", benchmarkStart},       {"idle", benchmarkIdle},       {"click", benchmarkClick},
        {"memory", benchmarkMemory},     {"history", benchmarkHistory}, {"levels", benchmarkLevels},
        {"seats", benchmarkSeats},       {"threads", benchmarkThreads}, {"book", benchmarkBook},
        {"clock", benchmarkClock},       {"coach", benchmarkCoach},     {"values", benchmarkValues},
        {"analysis", benchmarkAnalysis}, {"class", benchmarkClass},     {"room", benchmarkRoom},
        {"chances", benchmarkChances},   {"results", benchmarkResults}, {"reach", benchmarkReach},
        {"pages", benchmarkPages}};
    const QStringList chosen = QApplication::arguments().sliced(1);
    if (chosen.value(0) == guestsCommand) {
        runGuests(chosen.sliced(1));
        return 0;
    }
    if (chosen.value(0) == pupilCommand) {
        runPupil(chosen.sliced(1));
        return 0;
    }
    for (const QString& name : chosen) {
        if (!benchmarks.contains(name)) {
            QTextStream(stderr) << "There is no benchmark called '" << name << "'; see docs/figures.md.\n";
            return 2;
        }
    }
    QTextStream out(stdout);
    for (const auto& [name, run] : benchmarks) {
        if (chosen.isEmpty() || chosen.contains(name)) {
            run(out);
            out << Qt::endl;
        }
    }
}
