#include "storage/settings/settings.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSetComesBackFromTheFile() {
        const Sandbox home;
        const Setup setup =
            setupOf(Game::Puntito, {"@Ana, \"la\" = ;:roja", "李\\:azul:medium", "%1:black"}, {{20, 2}});
        {
            Settings settings(home.store(), home.path("written.ini"));
            settings.setSetup(setupOf(Game::Puntito, {"a:rojo", "b:azul", "c:verde", "d:oro"}));
            settings.setSetup(setup);
            settings.setSetup(defaultSetup(Game::Classic));
            settings.setLanguage(Language::English);
            settings.setSize("window/size", {900, 700});
        }
        const Settings settings(home.store(), home.write("copy.ini", contentsOf(home.path("written.ini"))));
        QCOMPARE(settings.setup(Game::Puntito), setup);
        QCOMPARE(settings.setup(Game::Classic), withDefaultNames(defaultSetup(Game::Classic)));
        QCOMPARE(settings.language(), Language::English);
        QCOMPARE(settings.size("window/size", {200, 2000}), QSize(900, 700));
    }

    // This file was written by version 1, and must open for ever.
    void version1FileOpens() {
        const Sandbox home;
        const Settings settings(home.store(), home.write("v1.ini", contentsOf(fixture("v1/settings.ini"))));
        Setup expected = setupOf(Game::Puntito, {"Begoña:rojo", "x:azul:easy", "Luz:amarillo"}, {{6, 6}});
        expected.players[1].name = Name::ofCat(Level::Easy);
        QCOMPARE(settings.setup(Game::Puntito), expected);
        QCOMPARE(settings.language(), Language::English);
        QCOMPARE(settings.size("window/size", {200, 2000}), QSize(900, 640));
    }

    void badValuesFallBackOneByOne() {
        const Sandbox home;
        const Settings settings(
            home.store(),
            home.write("bad.ini",
                       "[General]\nlanguage=klingon\n\x01\xff no equals sign\n[window]\nsize=0x-4\n"
                       "[puntito]\nboard=900x9\nname1=Ana\ncolour1=nada\nlevel1=person\n"
                       "name2=ana\ncolour2=rojo\nlevel2=perfect\nname3=Luz\ncolour3=verde\nlevel3=medium\n"
                       "[gato]\nname1=Eva\n"));
        QCOMPARE(settings.language(), Language::Spanish);
        QVERIFY(!settings.size("window/size", {200, 2000}));
        Setup expected = setupOf(Game::Puntito, {"Ana:azul", "x:rojo:easy", "Luz:verde:medium"});
        expected.players[1].name = Name::ofCat(Level::Easy);
        QCOMPARE(settings.setup(Game::Puntito), expected);
        QCOMPARE(settings.setup(Game::Gato).players[0], (Player{Name("Eva"), colourNamed("rojo"), {}}));
    }

    void aFileAsSomeoneTypesItReadsLikeOurs() {
        constexpr ChoiceSetting<int, 2> theme{"view/theme", {"paper", "chalkboard"}, 0};
        const Sandbox home;
        Settings settings(home.store(), home.write("typed.ini", "[View]\r\nTheme = Chalkboard \r\n[Gato]\r\n"
                                                                "Name1=Pérez, Ana\r\nLEVEL2=Person\r\n"));
        QCOMPARE(settings.get(theme), 1);
        QCOMPARE(settings.setup(Game::Gato).players[0].name.text(), "Pérez, Ana");
        QVERIFY(!settings.setup(Game::Gato).players[1].isMachine());
        settings.set(theme, 0);
        settings.setSetup(defaultSetup(Game::Gato));
        QCOMPARE(Settings(home.store(), home.path("typed.ini")).get(theme), 0);
        QCOMPARE(Settings(home.store(), home.path("typed.ini")).setup(Game::Gato), defaultSetup(Game::Gato));
    }

    void theNextStarterBelongsToOneSetup() {
        const Sandbox home;
        Settings settings(home.store(), home.settingsPath());
        const Setup pair = twoPeople(Game::Puntito);
        settings.setSetup(pair);
        settings.setNextStarter(Game::Puntito, 1);
        settings.setSetup(pair);
        QCOMPARE(settings.nextStarter(pair), 1);
        settings.setSetup(defaultSetup(Game::Puntito));
        QCOMPARE(settings.nextStarter(defaultSetup(Game::Puntito)), 0);
    }

    void aCorruptFileCanBeWrittenAgain() {
        const Sandbox home;
        const QString path = home.write("noise.ini", QByteArray("\0\xfe[[=\n]\n\x7f", 9));
        Settings(home.store(), path).setLanguage(Language::English);
        QCOMPARE(Settings(home.store(), home.write("copy.ini", contentsOf(path))).language(),
                 Language::English);
    }

    void settingsThatAreWipedComeBackAndOnesThatCannotBeReadAreLeftAlone() {
        const Sandbox home;
        Settings(home.store(), home.settingsPath()).setLanguage(Language::English);
        const QByteArray good = contentsOf(home.settingsPath());
        for (const QByteArray& wiped : {QByteArray(), QByteArray(good.size() + 1, '\0')}) {
            writeOrThrow(home.settingsPath(), wiped);
            QCOMPARE(Settings(home.store(), home.settingsPath()).language(), Language::English);
        }
        Store failing(home.folder(),
                      {.read = [](const QString&, int) -> QByteArray { throw Problem("EIO."); }});
        {
            Settings settings(failing, home.settingsPath());
            settings.setLanguage(Language::Spanish);
            QCOMPARE(settings.language(), Language::Spanish);
        }
        QVERIFY(failing.notices().size() == 1 && contentsOf(home.settingsPath()) == good);
    }
};

TEST_SUITE(SettingsTest)
#include "settings_test.moc"
