#include "fuzz/target.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;

/// Runs the fuzz target on each file of the current directory, which holds its seeds and the inputs that
/// fuzzing has found.
class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void holds_data() {
        QTest::addColumn<QByteArray>("input");
        const QStringList files = QDir().entryList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QString& file : files)
            QTest::newRow(qPrintable(file)) << test::contentsOf(file);
    }

    void holds() {
        QFETCH(const QByteArray, input);
        for (const Language language : allLanguages) {
            setLanguage(language);
            try {
                fuzz::tryInput(input);
            } catch (const std::exception& fault) {
                QFAIL(fault.what());
            }
        }
    }
};

TEST_SUITE(ReplayTest)
#include "replay.moc"
