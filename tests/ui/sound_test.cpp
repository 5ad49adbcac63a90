#include "support/sandbox.h"
#include "support/suite.h"
#include "ui/sound/device.h"
#include "ui/sound/speaker.h"

#include <QTemporaryFile>

#include <set>

#include <fcntl.h>
#include <unistd.h>

using namespace puntigato;
using namespace puntigato::test;

namespace {

constexpr std::array allSounds{Sound::Pencil, Sound::Box, Sound::Dice, Sound::Refusal, Sound::Win};

/// Makes ALSA use this definition of a sound card. ALSA rereads its configuration whenever it is given a
/// different file. The file's path must not contain a space.
void useAsSoundCard(QTemporaryFile& file, const QByteArray& definition) {
    if (!file.open() || file.write(definition) < 0 || !file.flush())
        throw std::runtime_error("cannot write ALSA's configuration");
    qputenv("ALSA_CONFIG_PATH", QFile::encodeName(file.fileName()));
}

void playToItsEnd(Sound sound) {
    Worker worker;
    bool over = false;
    worker.start([&](const Worker::JobContext& context) {
        playOnDevice(synthesiseSound(sound), context);
        context.deliver([&] { over = true; });
    });
    if (!QTest::qWaitFor([&] { return over; }, 60'000))
        throw std::runtime_error("the sound never ended");
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void eachSoundIsShortGentleAndItsOwn() {
        std::set<Samples> all;
        for (const Sound sound : allSounds) {
            const Samples samples = synthesiseSound(sound);
            const int peak =
                std::abs(std::ranges::max(samples, {}, [](int sample) { return std::abs(sample); }));
            QVERIFY2(peak > INT16_MAX / 10 && peak < INT16_MAX * 2 / 3, qPrintable(QString::number(peak)));
            QVERIFY(samples.size() < samplesPerSecond * 5 / 4);
            QVERIFY(std::abs(samples.front()) < 100 && std::abs(samples.back()) < 100);
            all.insert(samples);
        }
        QCOMPARE(all.size(), allSounds.size());
    }

    // ALSA's own file device stands for the card, and writes down the format and the samples that it is
    // given.
    void theDeviceGetsEverySample() {
        for (const Sound sound : allSounds) {
            const Sandbox home;
            const QString heard = home.path("heard-22050-1-S16_LE");
            QTemporaryFile card;
            useAsSoundCard(card, "pcm.default { type file format raw slave.pcm { type null } file '" +
                                     QFile::encodeName(home.path("heard-%r-%c-%f")) + "' }");
            const Samples samples = synthesiseSound(sound);
            const QByteArray bytes(reinterpret_cast<const char*>(samples.data()), 2 * std::ssize(samples));
            SystemSpeaker speaker;
            speaker.play(sound);
            QTRY_VERIFY(QFile::exists(heard));
            QTRY_COMPARE(contentsOf(heard).size(), bytes.size());
            QVERIFY(contentsOf(heard) == bytes);
        }
    }

    void withNoDeviceThereIsNoComplaint() {
        const Sandbox home;
        QTemporaryFile card;
        useAsSoundCard(card, "pcm.default { type hw card 31 }");
        const QString errors = home.write("errors", {});
        const int usual = dup(STDERR_FILENO);
        const int noted = open(QFile::encodeName(errors).constData(), O_WRONLY);
        dup2(noted, STDERR_FILENO);
        playToItsEnd(Sound::Win);
        dup2(usual, STDERR_FILENO);
        close(usual);
        close(noted);
        QCOMPARE(contentsOf(errors), "");
    }
};

TEST_SUITE(SoundTest)
#include "sound_test.moc"
