#include "play/worker.h"
#include "support/suite.h"

#include <latch>

#include <pthread.h>
#include <sys/resource.h>

using namespace puntigato;

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void repliesComeInOrderOnItsOwnThread() {
        QList<int> replies;
        Worker worker;
        worker.start([&, home = std::this_thread::get_id()](const Worker::JobContext& context) {
            for (const int number : {1, 2, 3})
                context.deliver(
                    [&, home, number] { replies << (std::this_thread::get_id() == home ? number : 0); });
        });
        QVERIFY(replies.isEmpty());
        QTRY_COMPARE(replies, (QList{1, 2, 3}));
    }

    void onOneCoreAJobGivesWayToItsOwner() {
        cpu_set_t all;
        QCOMPARE(sched_getaffinity(0, sizeof all, &all), 0);
        const auto restore = qScopeGuard([&] { sched_setaffinity(0, sizeof all, &all); });
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        QCOMPARE(sched_setaffinity(0, sizeof one, &one), 0);
        const int owners = getpriority(PRIO_PROCESS, 0);
        std::optional<int> jobs;
        Worker worker;
        worker.start([&](const Worker::JobContext& context) {
            context.deliver([&, niceness = getpriority(PRIO_PROCESS, 0)] { jobs = niceness; });
        });
        QTRY_VERIFY(jobs == std::min(owners + 10, 19));
        QCOMPARE(getpriority(PRIO_PROCESS, 0), owners);
    }

    void aNewJobStopsTheOldOneWaitsForItAndDropsItsReplies() {
        QStringList work;
        QStringList replies;
        std::latch begun(1);
        std::latch replaced(1);
        Worker worker;
        worker.start([&](const Worker::JobContext& context) {
            context.deliver([&] { replies << "early"; });
            begun.count_down();
            replaced.wait();
            work << (*context.stop ? "stopped" : "not stopped");
            context.deliver([&] { replies << "late"; });
        });
        begun.wait();
        worker.start([&](const Worker::JobContext& /*context*/) { work << "never wanted"; });
        worker.start([&](const Worker::JobContext& context) {
            work << "last";
            context.deliver([&] { replies << "last"; });
        });
        replaced.count_down();
        QTRY_COMPARE(replies, QStringList{"last"});
        QCOMPARE(work, (QStringList{"stopped", "last"}));
    }

    void waitingForACancelledJobOutlastsIt() {
        std::latch begun(1);
        bool hasEnded = false;
        Worker worker;
        worker.start([&](const Worker::JobContext& context) {
            begun.count_down();
            hasEnded = !context.sleepFor(std::chrono::hours(1));
        });
        begun.wait();
        worker.cancelAndWait();
        QVERIFY(hasEnded);
    }

    void withNoThreadToBeHadTheJobIsStillDone() {
        pthread_attr_t usual;
        pthread_attr_t impossible;
        ::pthread_getattr_default_np(&usual);
        ::pthread_attr_init(&impossible);
        ::pthread_attr_setstacksize(&impossible, std::size_t{1} << 60);
        ::pthread_setattr_default_np(&impossible);
        QList<bool> rested;
        Worker worker;
        worker.start([&](const Worker::JobContext& context) {
            context.deliver([&, goOn = context.sleepFor(std::chrono::milliseconds(1))] { rested << goOn; });
        });
        ::pthread_setattr_default_np(&usual);
        QVERIFY(rested.isEmpty());
        QTRY_COMPARE(rested, QList{false});
    }
};

TEST_SUITE(WorkerTest)
#include "worker_test.moc"
