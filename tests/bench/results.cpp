#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "support/rooms.h"

#include <QElapsedTimer>
#include <QProcess>

#include <ctime>

namespace puntigato::test {
namespace {

using namespace std::chrono_literals;

/// What a pupil's visit costs the host, in milliseconds.
struct HostCost {
    double processorTime;
    double longestStall;
};

/// Measures the host while a pupil's computer, in another process, joins the room and hands in all its
/// results.
HostCost costOfOneVisit(ClassInRoom& lesson, const Sandbox& pupilsHome) {
    const net::Host& host = lesson.teacher->host();
    double longestStall = 0;
    QElapsedTimer sinceTick;
    QTimer frame;
    frame.setTimerType(Qt::PreciseTimer);
    frame.callOnTimeout([&] {
        longestStall = std::max(longestStall, static_cast<double>(sinceTick.restart() - frame.interval()));
    });
    QProcess pupil;
    QEventLoop loop;
    QObject::connect(&pupil, &QProcess::finished, &loop, &QEventLoop::quit);
    pupil.start(QCoreApplication::applicationFilePath(),
                {pupilCommand, host.endpoints().first().text(), host.room().code, pupilsHome.path()});
    const std::clock_t start = std::clock();
    sinceTick.start();
    frame.start(16ms);
    loop.exec();
    return {1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, longestStall};
}

} // namespace

void runPupil(const QStringList& arguments) {
    Store store{DataFolder(arguments.at(2) + "/data/puntigato")};
    Settings settings = Settings::readOnly(arguments.at(2) + "/settings.ini");
    SavedGames saved(store);
    OpenGames games(saved, Random(1));
    People people(store, settings);
    Classes classes(people, games, settings);
    const PupilResultsRecorder recorder(classes, people, games);
    net::Rooms rooms(games, people, classes, recorder, ownLoopback());
    rooms.join(net::readEndpoint(arguments.at(0)), net::makeHello(store, arguments.at(1)));
    EVENTUALLY(rooms.role<net::PupilRole>() && rooms.role<net::PupilRole>()->room().hasClass());
    rooms.seat({classes.current()->pupils.first().id});
    EVENTUALLY(rooms.role<net::PupilRole>()->room().hasHandedIn());
    rooms.leave();
}

void benchmarkResults(QTextStream& out) {
    constexpr int visits = 5;
    out << "What one pupil's results cost the host, in ms; with nothing new, the median of " << visits
        << " visits\n"
        << "games | all new: processor time | longest stall | nothing new: processor time | longest stall\n";
    for (const int games : {200, 2'000}) {
        const SchoolClass group = withWork(classOf(1));
        const Pupil& pupil = group.pupils.first();
        ClassInRoom lesson(group);
        const Sandbox home;
        const ClassFolder local = hold(home.store(), group);
        Random random(1);
        local.add(pupil.id, anyRecord(group, pupil, games, random));
        const HostCost first = costOfOneVisit(lesson, home);
        if (lesson.kept.scoresOf(pupil.id) != local.scoresOf(pupil.id))
            throw std::runtime_error("the results did not arrive");
        std::vector<double> times;
        std::vector<double> stalls;
        while (times.size() < visits) {
            const HostCost again = costOfOneVisit(lesson, home);
            times.push_back(again.processorTime);
            stalls.push_back(again.longestStall);
        }
        out << games;
        for (const double figure : {first.processorTime, first.longestStall, median(times), median(stalls)})
            out << " | " << qRound(figure);
        out << Qt::endl;
    }
}

} // namespace puntigato::test
