#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "school/records/results_format.h"
#include "support/school.h"
#include "support/window_driver.h"

#include <QElapsedTimer>
#include <QListWidget>
#include <QTabWidget>

namespace puntigato::test {
namespace {

constexpr int computers = 14;

/// The milliseconds to open the report, to list one pupil's games, and to take in the files of results.
using Times = std::array<double, 3>;

void fillStick(const Sandbox& home, const SchoolClass& group, int games) {
    Random random(1);
    for (int computer = 0; computer < computers; ++computer) {
        Results results{group.id, group.settings.name, {}, QString::number(computer)};
        for (const Pupil& pupil : group.pupils) {
            PupilRecord& record = results.records[pupil.id] =
                anyRecord(group, pupil, (games + computer) / computers, random);
            addAttempts(record, random);
        }
        home.write(QString("usb/%1.puntigato").arg(computer), sealedForTeacher(results));
    }
}

Times measureClass(int pupils, int games) {
    const Sandbox home;
    const SchoolClass group = withWork(classOf(pupils));
    fillStick(home, group, games);
    QElapsedTimer clock;
    const auto lap = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e6; };
    clock.start();
    importResults(home.path("usb"), group, keep(home, group));
    const double intake = lap();

    std::vector<double> report;
    std::vector<double> list;
    for (int round = 0; round < 5; ++round) {
        const WindowDriver app(home);
        clock.restart();
        app.click("myClass");
        app.find<QTabWidget>("tabs").setCurrentIndex(2);
        app.find("grid").window()->repaint();
        report.push_back(lap());
        clock.restart();
        app.click("pupilHistory");
        while (app.find<QListWidget>("history").count() < games)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        list.push_back(lap());
    }
    return {median(report), median(list), intake};
}

} // namespace

void benchmarkClass(QTextStream& out) {
    out << "A class: ms, and the ratio to the first row\npupils | games each | report open | one pupil's games | taking in "
        << computers << " files\n";
    std::optional<Times> base;
    for (const auto& [pupils, games] : {std::pair(40, 200), {400, 200}, {40, 2000}}) {
        const Times times = measureClass(pupils, games);
        base = base.value_or(times);
        out << pupils << " | " << games;
        for (std::size_t index = 0; index < times.size(); ++index)
            out << QString(" | %1 (%2)")
                       .arg(times.at(index), 0, 'f', 0)
                       .arg(times.at(index) / base->at(index), 0, 'f', 1);
        out << Qt::endl;
    }
}

} // namespace puntigato::test
