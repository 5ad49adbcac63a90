#include "monkey/world/world.h"

#include "monkey/require.h"
#include "monkey/world/fake_clock.h"
#include "play/entropy.h"
#include "play/worker.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QElapsedTimer>
#include <QHashSeed>
#include <QTest>
#include <QThread>

#include <random>

#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace puntigato::test {
namespace {

using namespace std::chrono_literals;

int coresOnShow = 1;

void checkFakes() {
    const QDateTime before = QDateTime::currentDateTimeUtc();
    QElapsedTimer timer;
    timer.start();
    QTest::qSleep(1000);
    require(timer.nsecsElapsed() == 1'000'000'000 && before.msecsTo(QDateTime::currentDateTimeUtc()) == 1000,
            "Qt gets round the fake clock");
    require(QFileInfo(QDir::tempPath()).lastModified() == QDateTime::currentDateTimeUtc(),
            "Qt gets round the fake times of files");
    require(QThread::idealThreadCount() == coresOnShow, "Qt gets round the fake count of cores");
}

} // namespace

// NOLINTBEGIN(readability-*): the names are the library's.
/// Fakes the number of cores. The engine uses a thread for each core, and a search on several threads is not
/// repeatable.
extern "C" int sched_getaffinity(pid_t /*process*/, std::size_t size, cpu_set_t* cores) noexcept {
    CPU_ZERO_S(size, cores);
    for (int core = 0; core < coresOnShow; ++core)
        CPU_SET_S(core, size, cores);
    return 0;
}

// The monkey never cuts the power, so it need not wait for the disk.
extern "C" int fsync(int /*descriptor*/) {
    return 0;
}

extern "C" int fdatasync(int /*descriptor*/) {
    return 0;
}
// NOLINTEND(readability-*)

void World::prepare(Jobs jobs) {
    coresOnShow = jobs == Jobs::Held ? 1 : 3;
    qputenv("QT_NO_GLIB", "1"); // GLib's event loop would bypass the fake `ppoll`.
    qputenv("TZ", "UTC");
    QHashSeed::setDeterministicGlobalSeed();
}

World::World(std::uint64_t seed, Jobs jobs) : m_jobs(jobs) {
    checkFakes();
    qApp->installEventFilter(this);
    if (jobs == Jobs::OnThreads)
        return;
    setEntropySource(std::mt19937_64(~seed));
    Worker::setScheduler([this](std::function<void()> runJob) { m_waiting.push_back(std::move(runJob)); });
}

World::~World() {
    Worker::setScheduler({});
}

void World::settle() {
    constexpr int maxRounds = 10'000;
    for (int round = 0; round < maxRounds; ++round) {
        const std::int64_t before = m_eventsSeen;
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (m_eventsSeen == before)
            return;
    }
    require(false, "the program never comes to rest");
}

void World::endJobs() {
    if (m_jobs == Jobs::OnThreads) {
        const timespec moment{0, 500'000};
        ::syscall(SYS_nanosleep, &moment, nullptr); // Sleeps in real time, so that the threads can run.
    }
    for (const auto& runJob : std::exchange(m_waiting, {})) {
        const ClockRace race;
        runJob();
    }
}

void World::catchUp() {
    constexpr int rounds = 3;
    settle();
    for (int round = 0; round < rounds; ++round) {
        endJobs();
        settle();
        leap(60ms); // A host collects changes for a moment before it sends them.
    }
}

bool World::waitUntil(const std::function<bool()>& holds) {
    const auto stride = m_jobs == Jobs::Held ? 10ms : 1ms; // A thread needs real time.
    for (const QDeadlineTimer patience(60s); !holds(); leap(stride)) {
        if (patience.hasExpired())
            return false;
        endJobs();
    }
    return true;
}

void World::pass(std::chrono::milliseconds time) {
    constexpr auto stride = 500ms;
    for (; time > 0ms; time -= stride) {
        endJobs();
        settle();
        leap(std::min(time, stride));
    }
}

void World::leap(std::chrono::milliseconds time) {
    advanceClock(time);
    settle();
}

bool World::eventFilter(QObject* /*receiver*/, QEvent* /*event*/) {
    ++m_eventsSeen;
    return false;
}

} // namespace puntigato::test
