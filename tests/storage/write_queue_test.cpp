#include "storage/store/write_queue.h"
#include "support/suite.h"
#include "text/problem.h"

#include <semaphore>

using namespace puntigato;
using namespace std::chrono_literals;

class WriteQueueTest : public QObject {
    Q_OBJECT

private slots:
    void movesGoFirstAndOnlyTheNewestOfAKeyIsWritten() {
        WriteQueue queue(1h);
        std::binary_semaphore hasBegun(0);
        std::binary_semaphore mayEnd(0);
        QStringList written;
        int finished = 0;
        WriteQueueClient records(queue, WriteQueue::Priority::Normal);
        WriteQueueClient moves(queue, WriteQueue::Priority::Urgent);
        const auto job = [&](const QString& name) {
            return WriteQueue::Job{[&written, name] { written << name; }, [&finished] { ++finished; }};
        };
        records.enqueue("slow", {[&] {
                            hasBegun.release();
                            mayEnd.acquire();
                        }});
        hasBegun.acquire();
        records.enqueue("results", job("results"));
        moves.enqueue("game", job("old move"));
        moves.enqueue("game", job("new move"));
        mayEnd.release();
        QTRY_COMPARE(finished, 2);
        QCOMPARE(written, (QStringList{"new move", "results"}));
    }

    void aJobThatFailsHoldsUpNoOtherAndIsTriedAgain() {
        WriteQueue queue(5ms);
        std::atomic<bool> diskIsFull = true;
        QStringList finished;
        WriteQueueClient writer(queue, WriteQueue::Priority::Urgent);
        writer.enqueue("bad", {[&] {
                                   if (diskIsFull)
                                       throw Problem("full");
                               },
                               [&] { finished << "bad"; }});
        writer.enqueue("good", {[] {}, [&] { finished << "good"; }});
        QTRY_COMPARE(finished, QStringList{"good"});
        QCOMPARE(writer.writeError(), "full");
        diskIsFull = false;
        QTRY_COMPARE(finished.size(), 2);
        QCOMPARE(writer.writeError(), "");
    }
};

TEST_SUITE(WriteQueueTest)
#include "write_queue_test.moc"
