#include "play/colours/catalogue.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

class ColoursTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage(Language::Spanish); }

    void everyTkNameHasItsValue() {
        const QStringList rows = QString(contentsOf(SOURCE_DIR "/resources/colours/tk.tsv"))
                                     .split('\n', Qt::SkipEmptyParts)
                                     .sliced(1);
        QCOMPARE(rows.size(), 760);
        for (const QString& row : rows)
            QCOMPARE(findColour(row.section('\t', 0, 0)).value().rgb,
                     row.section('#', 1).toUInt(nullptr, 16));
    }

    void childrensSpanishNamesAreKnown() {
        for (const QString& name :
             QString(contentsOf(fixture("spanish-colours.txt"))).split('\n', Qt::SkipEmptyParts))
            QVERIFY2(findColour(name), qPrintable(name));
        for (const QString stem : {"roj", "amarill", "morad", "rosad", "negr", "blanc", "dorad", "platead",
                                   "anaranjad", "colorad", "castañ", "pard"})
            QCOMPARE(findColour(stem + 'a').value().rgb, colourNamed(stem + 'o').rgb);
    }

    void shadesAreLighterAndDarker() {
        for (const QString name : {"rojo", "azul", "verde", "amarillo", "naranja", "morado", "rosa", "gris",
                                   "marrón", "café", "violeta", "celeste"}) {
            const auto lightness = [&](const char* shade) {
                return toOklab(findColour(name + shade).value().rgb).lightness;
            };
            QVERIFY2(lightness(" claro") > lightness("") && lightness("") > lightness(" oscuro"),
                     qPrintable(name));
        }
        QCOMPARE(colourNamed("roja oscura").rgb, colourNamed("dark red").rgb);
    }

    void spellingIsForgiving() {
        for (const char* name : {"verde limón", "VERDE-LIMON", " verdelimo\u0301n ", "Lime  Green"})
            QCOMPARE(findColour(name).value().rgb, 0x32cd32U);
        for (const char* name : {"", "transparent", "#f00", "rojjo", "claro"})
            QVERIFY(!findColour(name));
    }

    void aTranslatedNameMeansTheSameColour() {
        for (const ColourCatalogue::Entry& entry : ColourCatalogue::instance().entries())
            for (const QString& name :
                 {entry.colour.name(Language::Spanish), entry.colour.name(Language::English)})
                QVERIFY2(findColour(name).value().rgb == entry.colour.rgb,
                         qPrintable(entry.colour.id + " as " + name));
    }

    void namesFollowTheLanguage() {
        QCOMPARE(colourNamed("red").name(), "rojo");
        setLanguage(Language::English);
        QCOMPARE(colourNamed("roja").name(), "red");
        QCOMPARE(colourNamed("DarkOrchid3").name(), "DarkOrchid3");
    }

    void theNearestNamesAreSuggested() {
        QCOMPARE(suggestColours("rojjo"), QStringList{"rojo"});
        QCOMPARE(suggestColours("vedre").first(), "verde");
        QCOMPARE(suggestColours("amari").first(), "amarillo");
        QCOMPARE(suggestColours("purpel").first(), "purple");
        QCOMPARE(suggestColours(QString(5000, '#')).first(), "rojo");
    }

    void aColourThatIsTakenIsNotSuggested() {
        const QList<Rgb> taken{colourNamed("rojo").rgb, colourNamed("naranja").rgb};
        for (const char* typed : {"rojjo", "redd", "naranj", "#"}) {
            QVERIFY(!suggestColours(typed, taken).isEmpty());
            for (const QString& name : suggestColours(typed, taken))
                QVERIFY2(!taken.contains(colourNamed(name).rgb), qPrintable(name));
        }
    }

    void completionPrefersTheCurrentLanguage() {
        QCOMPARE(colourNameCompletions("ro").first(), "rojo");
        QCOMPARE(colourNameCompletions("ambar"), QStringList{"ámbar"});
        setLanguage(Language::English);
        QCOMPARE(colourNameCompletions("r").first(), "red");
    }

    void closeColoursAreNoticed() {
        QVERIFY(areHardToTellApart(colourNamed("red"), colourNamed("red2")));
        for (const Colour& one : swatches())
            for (const Colour& other : swatches())
                QCOMPARE(areHardToTellApart(one, other), one == other);
    }
};

TEST_SUITE(ColoursTest)
#include "colours_test.moc"
