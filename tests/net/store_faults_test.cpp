#include "storage/store/spare_copy.h"
#include "support/stored_kinds.h"
#include "support/suite.h"
#include "support/system_faults.h"

#include <QJsonDocument>
#include <QThread>

#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// A home in which one kind of file holds three items.
struct StoredCase {
    static constexpr int items = 3;

    explicit StoredCase(StoredKind ofKind) : kind(std::move(ofKind)) {
        Store store(home.folder());
        hold(store, kinds::group());
        for (int number = 0; number < items; ++number)
            kind.add(store, number);
    }

    QString path() const { return home.folder().root() + '/' + kind.path; }
    /// Calls `use` with a new store, as a new run of the program would. Returns every error and notice that
    /// the user would see.
    QString toldBy(const std::function<void(Store&)>& use, const DiskFunctions& disk = {}) const {
        Store store(home.folder(), disk);
        const QString problem = problemOf([&] { use(store); });
        return (problem + ' ' + store.notices().join(' ')).trimmed();
    }
    QString toldOnAdding(const DiskFunctions& disk = {}) const {
        return toldBy([this](Store& store) { kind.add(store, items); }, disk);
    }
    qsizetype count() const {
        Store store(home.folder());
        return kind.count(store);
    }
    void setField(const QString& key, const QJsonValue& value) const {
        QJsonObject fields = QJsonDocument::fromJson(contentsOf(path())).object();
        fields[key] = value;
        writeOrThrow(path(), QJsonDocument(fields).toJson());
    }
    /// A disk on which the first `failures` reads of this case's file fail.
    DiskFunctions failingReads(int failures) const {
        return {.read = [this, left = std::make_shared<std::atomic<int>>(failures)](const QString& file,
                                                                                    int most) {
            if (file == path() && (*left)-- > 0)
                throw Problem("EIO.");
            return readFileUpTo(file, most);
        }};
    }

    Sandbox home;
    StoredKind kind;
};

/// Checks that `add` fails on this disk with a message that names the cause, that the file is unchanged, and
/// that `add` works again once the fault is gone.
void expectRefusal(const StoredCase& each, const DiskFunctions& disk, const QString& cause) {
    const QByteArray before = contentsOf(each.path());
    const QString told = each.toldOnAdding(disk);
    systemFaults.clear();
    VERIFY_CONTAINS(told, cause);
    QCOMPARE(contentsOf(each.path()), before);
    QCOMPARE(each.toldOnAdding(), "");
    QCOMPARE(each.count(), StoredCase::items + 1);
}

/// Checks that a damaged file is repaired, whether it is first read or first changed. The damaged bytes must
/// be kept in a copy, and the notice must say whose file it is.
void expectMending(const StoredCase& each, const QByteArray& damaged) {
    writeOrThrow(each.path(), damaged);
    VERIFY_CONTAINS(each.toldBy([&](Store& store) { QCOMPARE(each.kind.count(store), StoredCase::items); }),
                    each.kind.title);
    QCOMPARE(contentsOf(damagedCopyPath(each.path(), 1)), damaged);
    writeOrThrow(each.path(), damaged);
    VERIFY_CONTAINS(each.toldOnAdding(), each.kind.title);
    QCOMPARE(each.count(), StoredCase::items + 1);
}

void oneFailedRead(const StoredCase& each) {
    QCOMPARE(each.toldOnAdding(each.failingReads(1)), "");
    QCOMPARE(each.count(), StoredCase::items + 1);
}

void aCutWithNoCopy(const StoredCase& each) {
    const QByteArray cut = contentsOf(each.path()).chopped(8);
    writeOrThrow(each.path(), cut);
    QVERIFY(QFile::remove(sparePathOf(each.path())));
    VERIFY_CONTAINS(each.toldOnAdding(), "cortado");
    const QString kept = damagedCopyPath(each.path(), 1);
    QCOMPARE(contentsOf(QFile::exists(kept) ? kept : each.path()), cut);
    if (each.kind.access == FileRules::Access::Shared)
        QCOMPARE(each.count(), StoredCase::items + 1);
}

void aLaterVersion(const StoredCase& each) {
    each.setField("version", 99);
    const QByteArray later = contentsOf(each.path());
    VERIFY_CONTAINS(each.toldBy([&](Store& store) { each.kind.count(store); }), "más nuev");
    VERIFY_CONTAINS(each.toldOnAdding(), "más nuev");
    QVERIFY(contentsOf(each.path()) == later && !QFile::exists(damagedCopyPath(each.path(), 1)));
}

void anUnknownField(const StoredCase& each) {
    each.setField("ofALaterRelease", true);
    QCOMPARE(each.toldOnAdding(), "");
    QCOMPARE(each.count(), StoredCase::items + 1);
    QCOMPARE(contentsOf(each.path()).contains("ofALaterRelease"),
             each.kind.access == FileRules::Access::Shared);
}

void kills(const StoredCase& each) {
    Random random(1);
    const int rounds = std::max(2, qEnvironmentVariableIntValue("KILLS") / 10);
    for (int round = 0; round < rounds; ++round) {
        const StoredCase fresh(each.kind);
        const pid_t copy = fork();
        if (copy == 0) {
            Store store(fresh.home.folder());
            for (int number = StoredCase::items; number < 12; ++number) {
                fresh.kind.add(store, number);
                fresh.home.write(QString("confirmed/%1").arg(number), {});
            }
            pause();
        }
        QVERIFY(copy > 0);
        for (const QDeadlineTimer patience(60'000);
             fileNamesIn(fresh.home.path("confirmed")).isEmpty() && !patience.hasExpired();)
            QThread::usleep(100);
        QThread::usleep(random.below(5000));
        kill(copy, SIGKILL);
        waitpid(copy, nullptr, 0);
        const qsizetype confirmed = fileNamesIn(fresh.home.path("confirmed")).size();
        QVERIFY(confirmed > 0 && fresh.count() >= StoredCase::items + confirmed);
        QCOMPARE(fresh.toldBy([&](Store& store) { fresh.kind.add(store, 12); }), "");
    }
}

void twoCopies(const StoredCase& each) {
    constexpr int apiece = 4;
    const auto addFrom = [&](int first) {
        Store store(each.home.folder());
        for (int number = first; number < first + apiece; ++number)
            insistOn([&] { each.kind.add(store, number); });
    };
    {
        const std::jthread other(addFrom, StoredCase::items + apiece);
        addFrom(StoredCase::items);
    }
    QCOMPARE(each.count(), StoredCase::items + 2 * apiece);
}

void aVanishedFolder(const StoredCase& each) {
    const auto addWithNoFolder = [&](Store& store) {
        each.kind.count(store);
        QVERIFY(QDir(each.home.folder().root()).removeRecursively());
        each.kind.add(store, StoredCase::items);
    };
    QCOMPARE(each.toldBy(addWithNoFolder), "");
    QCOMPARE(each.count(), 1);
}

using StoreFault = void (*)(const StoredCase&);

const QList<std::pair<const char*, StoreFault>>& storeFaults() {
    static const QList<std::pair<const char*, StoreFault>> all{
        {"one failed read", oneFailedRead},
        {"reads that keep failing",
         [](const StoredCase& each) { expectRefusal(each, each.failingReads(1000), "EIO"); }},
        {"a failed write",
         [](const StoredCase& each) {
             expectRefusal(each,
                           {.write = [](const QString&, const QByteArray&) { return WriteFault::DiskFull; }},
                           "está lleno");
         }},
        {"a failed sync",
         [](const StoredCase& each) {
             systemFaults.syncOfFiles = EIO;
             expectRefusal(each, {}, "falló al escribir");
         }},
        {"a failed rename",
         [](const StoredCase& each) {
             systemFaults.renamesToRefuse = 1000;
             expectRefusal(each, {}, "tiene abierto");
         }},
        {"a cut", [](const StoredCase& each) { expectMending(each, contentsOf(each.path()).chopped(40)); }},
        {"zeros", [](const StoredCase& each) { expectMending(each, contentsOf(each.path()).fill('\0')); }},
        {"emptiness", [](const StoredCase& each) { expectMending(each, {}); }},
        {"a cut with no copy", aCutWithNoCopy},
        {"a later version", aLaterVersion},
        {"an unknown field", anUnknownField},
        {"kills", kills},
        {"two copies", twoCopies},
        {"a vanished folder", aVanishedFolder}};
    return all;
}

} // namespace

/// Tries every disk fault on every kind of stored file. It is among the tests of `net` because a room is one
/// of the kinds.
class StoreFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfFileOutlivesEveryFault_data() {
        setLanguage(Language::Spanish);
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("fault");
        const QList<StoredKind> all = storedKinds();
        for (int kind = 0; kind < all.size(); ++kind)
            for (int fault = 0; fault < storeFaults().size(); ++fault)
                QTest::addRow("%s: %s", qPrintable(all[kind].name), storeFaults()[fault].first)
                    << kind << fault;
    }

    void everyKindOfFileOutlivesEveryFault() {
        QFETCH(const int, kind);
        QFETCH(const int, fault);
        const StoredCase each(storedKinds().at(kind));
        QCOMPARE(each.count(), StoredCase::items);
        storeFaults()[fault].second(each);
    }

    void aFileThatRelease2WroteGetsItsCopyWhenItIsFirstRead() {
        for (const StoredKind& kind : storedKinds()) {
            const StoredCase each(kind);
            QVERIFY(QFile::remove(sparePathOf(each.path())));
            each.count();
            QCOMPARE(QFile::exists(sparePathOf(each.path())), kind.access == FileRules::Access::Shared);
        }
    }
};

TEST_SUITE(StoreFaultsTest)
#include "store_faults_test.moc"
