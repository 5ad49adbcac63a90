#include "school/teaching/delivery_log.h"
#include "support/school.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

struct OnePupil {
    PupilRecord record() const { return kept.recordOf(pupil.id); }
    void receive(const PupilRecord& news, const QString& computer,
                 Delivery::State state = Delivery::State::Counted) const {
        log.receive(news, {computer}, state, group);
    }

    SchoolClass group = withWork(classOf(1));
    Pupil pupil = group.pupils.first();
    Sandbox home;
    ClassFolder kept = keep(home, group);
    DeliveryLog log{kept, pupil.id};
};

} // namespace

class DeliveriesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyRealExercisesAreKept() {
        OnePupil one;
        one.group.addTask(Task::makeCustomExercise(readMatch(fixture("v2/exercise.puntigato")), {}));
        const QSet<QString> real{lessons().back().exercises.back().id,
                                 puzzleSets().back().exercises.back().id, one.group.tasks.last().id};
        one.receive({{real + QSet<QString>{"invented", one.group.id + "-0"}, {"invented"}}}, "a");
        QVERIFY(one.record() == PupilRecord{{real}});
    }

    void whatIsStruckOutStaysOutOnlyForThatComputer() {
        const OnePupil one;
        Random random(1);
        const PupilRecord honest = anyRecord(one.group, one.pupil, 2, random);
        const PupilRecord forged = PupilRecord(honest) += anyRecord(one.group, one.pupil, 3, random);
        one.receive(forged, "liar");
        one.log.strikeOut(one.log.all().first());
        one.receive(forged, "liar");
        QVERIFY(one.record() == PupilRecord() && one.kept.scoresOf(one.pupil.id) == PupilScores());
        one.receive(honest, "honest");
        QVERIFY(one.record() == honest && one.kept.scoresOf(one.pupil.id) == honest.scores());
        one.log.approve(one.log.all().last());
        QVERIFY(one.record() == forged);
    }

    void resultsFromBeforeAnyDeliveryCanBeStruckOutToo() {
        const OnePupil one;
        Random random(2);
        const PupilRecord old = anyRecord(one.group, one.pupil, 2, random);
        one.kept.add(one.pupil.id, old);
        one.log.strikeOut(one.log.all().last());
        QVERIFY(one.record() == PupilRecord());
        one.log.approve(one.log.all().last());
        QVERIFY(one.record() == old);
    }

    void aFileThatAnyoneCouldHaveTypedWaits() {
        const OnePupil one;
        Random random(3);
        const PupilRecord typed = anyRecord(one.group, one.pupil, 1, random);
        const QString path = one.home.write(
            "r.puntigato",
            encodeResults({one.group.id, {}, {{one.pupil.id, typed}, {one.group.id + "-9", typed}}}));
        const ImportOutcome intake = importResults(path, one.group, one.kept);
        QVERIFY(intake.unencryptedFiles == 1 && intake.unknownPupils.size() == 1 &&
                one.record() == PupilRecord());
        QVERIFY(!one.kept.hasRecord(one.group.id + "-9"));
        one.log.approve(waitingDeliveriesIn(one.group, one.kept).first().second);
        QVERIFY(one.record() == typed && one.log.waiting().isEmpty());
    }

    void onlySoManyDeliveriesWait() {
        const OnePupil one;
        const PupilRecord news{{.solved = {lessons().front().exercises.front().id}}};
        for (int computer = 0; computer <= DeliveryLog::maxWaitingDeliveries; ++computer)
            QCOMPARE(one.log.receive(news, {QString::number(computer)}, Delivery::State::Waiting, one.group)
                         .has_value(),
                     computer < DeliveryLog::maxWaitingDeliveries);
        QCOMPARE(one.log.waiting().size(), DeliveryLog::maxWaitingDeliveries);
    }

    // Whatever is delivered and however it is judged, the pupil's record holds exactly the items of the
    // deliveries that count, and nothing is lost.
    void theRecordIsAlwaysWhatCounts() {
        Random random(4);
        for (int trial = 0; trial < 6; ++trial) {
            const OnePupil one;
            QList<PupilRecord> records;
            while (records.size() < 4)
                records << anyRecord(one.group, one.pupil, 1, random);
            PupilRecord sent;
            for (int step = 0; step < 25; ++step) {
                if (const Deliveries all = one.log.all(); all.isEmpty() || random.below(2) == 0) {
                    const PupilRecord news = random.pick(records);
                    sent += news;
                    one.receive(news, QString::number(random.below(3)),
                                static_cast<Delivery::State>(random.below(2)));
                } else {
                    std::invoke(random.below(2) == 0 ? &DeliveryLog::approve : &DeliveryLog::strikeOut,
                                one.log, random.pick(all));
                }
                ResultsInventory counted;
                PupilRecord kept = one.record();
                for (const Delivery& delivery : one.log.all()) {
                    QVERIFY(delivery.day.isValid());
                    if (delivery.state == Delivery::State::Counted)
                        counted += delivery.items;
                    else
                        kept += {delivery.items.attempts, delivery.games};
                }
                QVERIFY(counted == one.record().inventory() && kept == sent);
                QVERIFY(one.kept.scoresOf(one.pupil.id) == one.record().scores());
            }
        }
    }
};

TEST_SUITE(DeliveriesTest)
#include "deliveries_test.moc"
