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
        Writer records(queue, WriteQueue::Priority::Records);
        Writer moves(queue, WriteQueue::Priority::Moves);
        const auto job = [&](const QString& name) {
            return WriteQueue::Job{[&written, name] { written << name; }, [&finished] { ++finished; }};
        };
        records.put("slow", {[&] {
                        hasBegun.release();
                        mayEnd.acquire();
                    }});
        hasBegun.acquire();
        records.put("results", job("results"));
        moves.put("game", job("old move"));
        moves.put("game", job("new move"));
        mayEnd.release();
        QTRY_COMPARE(finished, 2);
        QCOMPARE(written, (QStringList{"new move", "results"}));
    }

    void aJobThatFailsHoldsUpNoOtherAndIsTriedAgain() {
        WriteQueue queue(5ms);
        std::atomic<bool> diskIsFull = true;
        QStringList finished;
        Writer writer(queue, WriteQueue::Priority::Moves);
        writer.put("bad", {[&] {
                               if (diskIsFull)
                                   throw Problem("full");
                           },
                           [&] { finished << "bad"; }});
        writer.put("good", {[] {}, [&] { finished << "good"; }});
        QTRY_COMPARE(finished, QStringList{"good"});
        QCOMPARE(writer.trouble(), "full");
        diskIsFull = false;
        QTRY_COMPARE(finished.size(), 2);
        QCOMPARE(writer.trouble(), "");
    }
};

TEST_SUITE(WriteQueueTest)
#include "write_queue_test.moc"
