#include "play/referee/phrases.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <atomic>
#include <thread>

using namespace puntigato;
using namespace puntigato::test;

namespace {

QStringList placeholders(const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression("%[1-9n]").globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void spanishUnlessEnglishComesFirst() {
        for (const QStringList& system :
             {QStringList{}, {"C"}, {"POSIX"}, {"es-MX", "en"}, {"fr-FR", "en-US"}})
            QCOMPARE(preferredLanguage(system), Language::Spanish);
        QCOMPARE(preferredLanguage({"en-GB", "es"}), Language::English);
    }

    void pluralsAndQtsOwnTextsAreEmbedded() {
        setLanguage(Language::Spanish);
        QCOMPARE(boxCount(1) + boxCount(2), "1 cuadrado2 cuadrados");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancelar");
        QCOMPARE(QCoreApplication::translate("QShortcut", "Ctrl"), "Ctrl");
        QCOMPARE(QCoreApplication::translate("QFileDialog", "Files of type:"), "Tipo:");
        setLanguage(Language::English);
        QCOMPARE(boxCount(1) + boxCount(2), "1 box2 boxes");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }

    void twoThreadsAtOnceBothGetTheTranslation() {
        setLanguage(Language::English);
        std::atomic<int> untranslated = 0;
        const auto translateOften = [&] {
            for (int count = 0; count < 100'000; ++count)
                untranslated += boxCount(2) == "2 boxes" ? 0 : 1;
        };
        {
            const std::jthread other(translateOften);
            translateOften();
        }
        QCOMPARE(untranslated.load(), 0);
    }

    void translationsKeepTheirPlaceholders() {
        for (const Language language : allLanguages) {
            QXmlStreamReader xml(
                contentsOf(SOURCE_DIR "/translations/puntigato_" + codeOf(language) + ".ts"));
            QString source;
            bool plural = false;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"message")
                    plural = xml.attributes().hasAttribute("numerus");
                else if (xml.name() == u"source")
                    source = xml.readElementText();
                else if (xml.name() == QString(plural ? "numerusform" : "translation"))
                    QVERIFY2(placeholders(xml.readElementText()) == placeholders(source), qPrintable(source));
            }
            QVERIFY(!xml.hasError() && !source.isEmpty());
        }
    }

    void eachRefusalHasItsOwnWords() {
        QSet<QString> sentences;
        const int causes = static_cast<int>(Refusal::Cause::OthersStillPlaying) + 1;
        for (const Language language : allLanguages) {
            setLanguage(language);
            for (int cause = 0; cause < causes; ++cause)
                sentences << explain({Game::Puntito, {9, 9}, 2, 0}, {static_cast<Refusal::Cause>(cause), 0});
        }
        QCOMPARE(sentences.size(), causes * std::ssize(allLanguages));
    }
};

TEST_SUITE(LanguageTest)
#include "language_test.moc"
