#include "play/entropy.h"
#include "support/suite.h"

#include <QSet>

using namespace puntigato;

class EntropyTest : public QObject {
    Q_OBJECT

private slots:
    void uuidsAreRandomOnesAndDiffer() {
        QSet<QUuid> seen;
        for (int count = 1; count <= 100; ++count) {
            const QUuid uuid = randomUuid();
            QCOMPARE(uuid.version(), QUuid::Random);
            QCOMPARE(uuid.variant(), QUuid::DCE);
            seen << uuid;
            QCOMPARE(seen.size(), count);
        }
    }
};

TEST_SUITE(EntropyTest)
#include "entropy_test.moc"
