#include "play/players/initials.h"
#include "play/referee/phrases.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

QStringList initials(const QStringList& names) {
    QList<Player> players;
    for (const QString& name : names)
        players << Player{Name::fromStoredText(name), {}, {}};
    return initialsOf(players);
}

} // namespace

class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage(Language::Spanish); }

    void aNameHasOneToThirtyCharacters() {
        for (const QString character : {"a", "ñ", "n\u0303", "李", "😀", "👩‍👩‍👧"}) {
            QVERIFY(!Name(character).fault());
            QVERIFY(!Name("  " + character.repeated(30) + ' ').fault());
            VERIFY_CONTAINS(Name(character.repeated(31)).fault().value(), "30");
        }
        for (const char* blank : {"", "  ", "\u200b"})
            VERIFY_CONTAINS(Name(blank).fault().value(), "Falta");
        VERIFY_CONTAINS(Name(QString("a😀").chopped(1)).fault().value(), "control");
        VERIFY_CONTAINS(Name("a\x1b[31m").fault().value(), "control");
    }

    void playersShareNeitherNameNorColourValue() {
        VERIFY_CONTAINS(problemOf([] { setupOf(Game::Gato, {"Íñigo:rojo", "I\u0301ÑIGO:azul"}); }),
                        "ya se llama");
        VERIFY_CONTAINS(problemOf([] { setupOf(Game::Gato, {"Ana:rojo", "Beto:roja"}); }), "ya es de Ana");
        VERIFY_CONTAINS(problemOf([] { setupOf(Game::Gato, {"Ana:rojo", "Beto:red1"}); }), "ya es de Ana");
        QVERIFY(!Name("Maria").clashesWith(Name("María")));
        QVERIFY(Name("the machine").clashesWith(Name(Name::Default::Machine)));
    }

    void aPlayerIsReadFromTheRight() {
        QCOMPARE(readPlayer(Game::Puntito, "a:b:rojo"), (Player{Name("a:b"), colourNamed("rojo"), {}}));
        QCOMPARE(readPlayer(Game::Puntito, "a:b:rojo:easy"),
                 (Player{Name("a:b"), colourNamed("rojo"), Level::Easy}));
        QCOMPARE(readPlayer(Game::Puntito, "Ana:rojo:azul").name, Name("Ana:rojo"));
        QCOMPARE(readPlayer(Game::Puntito, "easy:rojo:Fácil").level, Level::Easy);
        VERIFY_CONTAINS(problemOf([] { readPlayer(Game::Puntito, "Ana:rojo:perfect"); }),
                        "champion o master");
        VERIFY_CONTAINS(problemOf([] { readPlayer(Game::Puntito, "Ana:rojjo:easy"); }),
                        "¿Quisiste decir rojo?");
        VERIFY_CONTAINS(problemOf([] { readPlayer(Game::Puntito, "Ana"); }), "NOMBRE:COLOR");
    }

    void aLevelIsKnownInEveryLanguage() {
        setLanguage(Language::English);
        QCOMPARE(findLevel(Game::Puntito, "Fácil"), Level::Easy);
        QCOMPARE(findLevel(Game::Gato, "al azar"), Level::Random);
        QCOMPARE(findLevel(Game::Gato, "fácil"), std::nullopt);
    }

    void initialsTellPlayersApart() {
        QCOMPARE(initials({"ana", "La máquina", "<b>Luz</b>", "😀"}), (QStringList{"A", "M", "B", "😀"}));
        QCOMPARE(initials({"Los Tigres", "las  águilas", "The Owls", "El", "Lana Ruiz"}),
                 (QStringList{"T", "Á", "O", "E", "L"}));
        QCOMPARE(initials({"La ...", "Beto"}), (QStringList{"L", "B"}));
        QCOMPARE(initials({"Mar", "La máquina"}), (QStringList{"Mr", "Mq"}));
        QCOMPARE(initials({"Ana", "Alberto", "Beto"}), (QStringList{"An", "Al", "B"}));
        QCOMPARE(initials({"Equipo rojo", "Equipo Azul", "Eva"}), (QStringList{"Ro", "Az", "Ev"}));
        QCOMPARE(initials({"Jugador 1", "Jugador 3"}), (QStringList{"J1", "J3"}));
        QCOMPARE(initials({"Ana", "Andrés", "A1"}), (QStringList{"Aa", "Ad", "A1"}));
        QCOMPARE(initials({"Equipo Puma", "Equipo Pantera", "Equipo 4B"}), (QStringList{"Pu", "Pa", "4B"}));
        QCOMPARE(initials({"Equipo Puma", "equipo Pulpo", "Equipo Los Lobos", "Mesa 12", "Mesa 2", "Mesa A"}),
                 (QStringList{"Pm", "Pl", "Lo", "12", "M2", "MA"}));
        QCOMPARE(initials({"Equipo Puma", "Equipo Pumas"}), (QStringList{"Pu", "Ps"}));
        QCOMPARE(initials({"Ana López", "Alberto Ruiz"}), (QStringList{"AL", "AR"}));
        QCOMPARE(initials({"Maria", "María"}), (QStringList{"M1", "M2"}));
    }

    void noTwoPlayersEverShareABadge() {
        const QStringList pieces{"Equipo ", "Los ", "A", "a", "á", "1", "2", "P", "u", " ", "😀"};
        Random random(4);
        for (int table = 0; table < 2000; ++table) {
            QStringList names(2 + random.below(5));
            for (QString& name : names)
                while (name.trimmed().isEmpty() || random.below(3) > 0)
                    name += random.pick(pieces);
            QStringList badges = initials(names);
            QVERIFY2(badges.removeDuplicates() == 0 && !badges.contains(""), qPrintable(names.join('|')));
        }
    }

    void aPluralNameGetsNoSingularVerb() {
        const Setup setup =
            setupOf(Game::Puntito, {"Los Pumas:rojo", "Ana y Luz:azul", "Lucas:verde", "The Owls:oro"});
        QCOMPARE(describeOutcome(setup, {{0}}), "¡Ganaron Los Pumas!");
        QCOMPARE(congratulateWinner(setup.players[0], boxCount(3)),
                 "¡Felicidades, Los Pumas! Ganaron con 3 cuadrados.");
        QCOMPARE(announceExtraMove(setup.players[1], 1), "¡Cuadrado! Ana y Luz juegan otra vez.");
        QCOMPARE(announceExtraMove(setup.players[2], 2), "¡Dos cuadrados! Lucas juega otra vez.");
        setLanguage(Language::English);
        QCOMPARE(announceExtraMove(setup.players[3], 1), "A box! The Owls play again.");
        QCOMPARE(describeWhoseTurn(setup.players[3]), "Over to The Owls");
        QCOMPARE(announceExtraMove(setup.players[2], 1), "A box! Lucas plays again.");
    }

    void namesStayAsTypedInSentences() {
        const Setup setup = setupOf(Game::Puntito, {"A%2:rojo", "%1 <b>&:azul", "Inés:verde"});
        QCOMPARE(congratulateWinner(setup.players[0], boxCount(1)),
                 "¡Felicidades, A%2! Ganaste con 1 cuadrado.");
        QCOMPARE(describeOutcome(setup, {{0, 1}}), "¡Empate entre A%2 y %1 <b>&!");
        QCOMPARE(describeOutcome(setup, {{0, 1, 2}}), "¡Empate entre A%2, %1 <b>& e Inés!");
    }

    void defaultNamesFollowTheLanguageAndTypedOnesDoNot() {
        const Setup setup = defaultSetup(Game::Puntito);
        QCOMPARE(describeOutcome(setup, {{1}}), "¡Ganó la máquina!");
        setLanguage(Language::English);
        QCOMPARE(describeOutcome(setup, {{1}}), "The machine won!");
        QCOMPARE(Name("Humano").text(), "Humano");
    }
};

TEST_SUITE(PlayersTest)
#include "players_test.moc"
