#include "storage/disk/files.h"
#include "storage/formats/match_format.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace puntigato;
using namespace puntigato::test;

namespace {

const QByteArray plain = R"({"format": "puntigato", "version": 1, "game": "puntito", "board": "3x3",
 "players": [{"name": "Begoña €", "colour": "rojo"}, {"name": "Beto", "colour": "azul", "level": "easy"}],
 "moves": ["1,1h", "2,1v"]}
)";

const QByteArray gato = R"({"format": "puntigato", "version": 1, "game": "gato",
 "players": [{"name": "A", "colour": "rojo"}, {"name": "B", "colour": "azul"}], "moves": [1, "2"]})";

QByteArray changed(QByteArray file, const char* from, const QByteArray& to) {
    if (!file.contains(from))
        qFatal("%s is not in the sample", from);
    return file.replace(from, to);
}

QByteArray with(const QByteArray& key, const QByteArray& value) {
    return changed(plain, R"("moves")", '"' + key + "\": " + value + R"(, "moves")");
}

} // namespace

class MatchFormatTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage(Language::Spanish); }

    void anyMatchSurvivesTheRoundTrip() {
        const QStringList players{
            R"(Ana "la" \ %1:roja)", "李:DarkOrchid3", "😀:verde limón", "a:b:black", "<b>:oro",
            "Humano:gris oscuro"};
        Random random(4);
        for (int game = 0; game < 300; ++game) {
            const Table table = anyTable(random);
            Setup setup = setupOf(table.game, players.first(table.seats), table.board);
            setup.players[random.below(table.seats)].level = random.pick(levelsOf(table.game));
            setup.players[random.below(table.seats)].name = Name(Name::Default::Machine, random.below(3));
            const auto rolls = table.game == Game::Gato ? rollForStart(random) : std::vector<Roll>();
            Match match(setup, rolls.empty() ? table.first : rolls.back().higherSeat(), rolls);
            if (rolls.empty() && random.below(3) == 0)
                match.record = GameRecord(withAnyStart(match.record.table(), random, random.below(30)));
            for (int line = random.below(4); line >= 0; --line) {
                match.record.seek(random.below(match.record.size() + 1));
                playAtRandom(match.record, random, random.below(160));
            }
            match.record.seek(match.record.size() - random.below(3));
            const bool resigns = !match.position().isOver() && random.below(4) == 0;
            if (resigns)
                match.record.forfeit(random.below(table.seats));

            const QByteArray bytes = encodeMatch(match);
            const Match read = decodeMatch(bytes);
            QCOMPARE(encodeMatch(read), bytes);
            QCOMPARE(QJsonDocument::fromJson(bytes)["version"].toInt(), 2);
            QCOMPARE(read.rolls, match.rolls);
            QCOMPARE(read.record.variations(), match.record.variations());
            QCOMPARE(read.position().text(read.seatInOrder(0)), match.position().text(match.seatInOrder(0)));
            QCOMPARE(read.record.size(), match.record.size());
            QCOMPARE(read.position().legalMoves(), match.position().legalMoves());
            QCOMPARE(read.mover(), match.mover());
            for (int place = 0; place < table.seats; ++place) {
                QCOMPARE(read.setup.players[read.seatInOrder(place)],
                         setup.players[match.seatInOrder(place)]);
                QCOMPARE(read.position().score(read.seatInOrder(place)),
                         match.position().score(match.seatInOrder(place)));
                QCOMPARE(read.position().forfeiter() == read.seatInOrder(place),
                         match.position().forfeiter() == match.seatInOrder(place));
            }
        }
    }

    // These files were written by version 1 of the format, and must open for ever.
    void version1FilesOpen() {
        const Match classic = readMatch(fixture("v1/classic.puntigato"));
        QCOMPARE(classic.setup, defaultSetup(Game::Classic));
        QCOMPARE(classic.position().outcome(), Outcome{{1}});

        const Match rolled = readMatch(fixture("v1/gato.puntigato"));
        QCOMPARE(rolled.setup, defaultSetup(Game::Gato));
        QCOMPARE(rolled.rolls, (std::vector<Roll>{{{1, 4}}}));
        QCOMPARE(rolled.record.plies().front(), (Ply{1, 1, 0}));

        const Match puntito = readMatch(fixture("v1/puntito.puntigato"));
        QCOMPARE(
            puntito.setup,
            setupOf(Game::Puntito, {"Begoña:verde limón", "李:DarkOrchid3", "Robi:azul:medium"}, {{4, 3}}));
        QCOMPARE(puntito.record.ply(), 7);
        QCOMPARE(puntito.record.size(), 12);
    }

    void version2FilesOpen() {
        const Match match = readMatch(fixture("v2/puntito.puntigato"));
        QCOMPARE(match.record.table().start->text(0), "4x3 000/0../... 00../0... 0../... 2");
        QCOMPARE(match.record.ply(), 2);
        QCOMPARE(match.record.variations().size(), 1U);
        QCOMPARE(match.position().forfeiter(), 0);
    }

    void variationsNeverMakeAGameTooLargeToRead() {
        Random random(2);
        Match match(twoPeople(Game::Puntito, {{20, 20}}), 0);
        playAtRandom(match.record, random, 100);
        for (int line = 0; line < 20'000; ++line) {
            match.record.seek(100);
            playAtRandom(match.record, random, 2);
        }
        const Sandbox home;
        const Match read = readMatch(home.write("long.puntigato", encodeMatch(match)));
        QCOMPARE(read.record.plies(), match.record.plies());
        QVERIFY(read.record.variations().size() > 4000);
    }

    void filesAsEditorsSaveThemReadAlike_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("BOM") << "\xef\xbb\xbf" + plain;
        QTest::newRow("CRLF") << changed(plain, "\n", "\r\n");
        QTest::newRow("Windows-1252") << changed(plain, "ña €", "\xf1\x61 \x80");
        for (const auto encoding :
             {QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
            const char* name = QStringConverter::nameForEncoding(encoding);
            QTest::addRow("%s", name)
                << QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString(plain)));
            QTest::addRow("%s without a mark", name) << QByteArray(QStringEncoder(encoding)(QString(plain)));
        }
        QTest::newRow("key order") << changed(changed(plain, R"("format": "puntigato", )", ""), "]}",
                                              R"(], "format": "puntigato"})");
        QTest::newRow("unknown fields") << changed(plain, R"("name")", R"("age": [7, {}], "name")");
        for (const char* key : {"id", "date", "played"})
            QTest::addRow("another %s", key) << with(key, "[7]");
        QTest::newRow("null level") << changed(plain, R"("rojo")", R"("rojo", "level": null)");
        QTest::newRow("typed moves") << changed(changed(plain, "2,1v", "2, 1 V"), "1,1h", "(1;1) horizontal");
        QTest::newRow("typed size") << changed(plain, "3x3", "3 X 3");
    }

    void filesAsEditorsSaveThemReadAlike() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(encodeMatch(decodeMatch(bytes)), encodeMatch(decodeMatch(plain)));
    }

    void marksDefaultToTheFirstPlayer() {
        QCOMPARE(decodeMatch(gato).record.plies().front().seat, 0);
        const Match match = decodeMatch(changed(gato, R"("azul")", R"("azul", "mark": "h")"));
        QCOMPARE(match.record.plies().front().seat, 1);
        QCOMPARE(match.setup.players[1].name, Name("A"));
    }

    void anEditedDefaultNameIsTakenAsTyped() {
        const QByteArray bytes = changed(encodeMatch(Match(defaultSetup(Game::Gato), 0)), "Humano", "Ana");
        QCOMPARE(decodeMatch(bytes).setup.players[0].name, Name("Ana"));
    }

    void faultsAreNamedWithTheirPlace_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray(" \n") << "está vacío";
        QTest::newRow("not JSON") << QByteArray("\x89PNG") << "No es una partida";
        QTest::newRow("a list") << QByteArray("[]") << "No es una partida";
        QTest::newRow("comma") << changed(plain, R"("rojo"},)", R"("rojo"})") << "mal escrito en la línea 2";
        QTest::newRow("last comma") << changed(plain, "]}", "],}") << "mal escrito en la línea 3";
        QTest::newRow("comma in the last line")
            << changed(plain, R"("1,1h",)", R"("1,1h")") << "mal escrito en la línea 3";
        QTest::newRow("text after it") << plain + "fin" << "mal escrito en la línea 4";
        QTest::newRow("cut in a word") << QByteArray(R"({"default": tr)") << "cortado";
        QTest::newRow("nesting") << R"({"a":)" + QByteArray(100'000, '[') << "anidadas";
        QTest::newRow("other format") << changed(plain, R"("puntigato")", R"("ksquares")") << "«format»";
        QTest::newRow("newer") << changed(plain, ": 1,", ": 3,") << "versión 3";
        QTest::newRow("half a version") << changed(plain, ": 1,", ": 1.5,") << "No existe la versión 1.5";
        QTest::newRow("start") << with("start", "\"3x3 ../../.. .../... .1/.. 1\"")
                               << "start: el cuadrado 2,1 figura como cerrado";
        QTest::newRow("a letter in start")
            << with("start", R"("3x3 ../../.. .../.O. ../.. 1")")
            << "las líneas verticales, el signo 2 de la fila 2 debe ser un punto o una cifra del 0 al 2";
        QTest::newRow("start of another size")
            << with("start", "\"2x2 ./. .. . 1\"") << "tamaño del tablero, 3x3";
        QTest::newRow("drawn at the start") << with("start", "\"3x3 0./../.. .../... ../.. 1\"")
                                            << "jugada 1: la línea 1,1h ya estaba trazada";
        QTest::newRow("variation's place") << with("variations", R"([{"after": 3, "moves": []}])")
                                           << "variante 1: el campo «after» debe ir de 0 a 2";
        QTest::newRow("variation's move") << with("variations", R"([{"after": 1, "moves": ["1,1h"]}])")
                                          << "variante 1: jugada 2: la línea 1,1h ya";
        QTest::newRow("endless variations")
            << with("variations",
                    '[' + QByteArrayList(20'001, R"({"after": 0, "moves": ["1,1v"]})").join(',') + ']')
            << "pasan de 20000";
        QTest::newRow("result's kind") << with("result", R"({"by": "luck", "player": 1})") << "«resignation»";
        QTest::newRow("result's player") << with("result", R"({"by": "resignation", "player": 3})")
                                         << "result: el campo «player» debe ir de 1 a 2";
        QTest::newRow("version type") << changed(plain, ": 1,", ": true,") << "«version» debe ser un número";
        QTest::newRow("no moves") << changed(plain, "moves", "jugadas") << "Falta el campo «moves»";
        QTest::newRow("moves type") << changed(plain, R"(["1,1h", "2,1v"])", R"("1,1h")")
                                    << "«moves» debe ser una lista";
        QTest::newRow("move type") << changed(plain, R"("2,1v")", "[]") << "jugada 2: debe ser un texto";
        QTest::newRow("game") << changed(plain, "puntito", "chess") << "classic, gato o puntito";
        QTest::newRow("huge board") << changed(plain, "3x3", "99999999999x3") << "2 a 20 puntos";
        QTest::newRow("one player") << changed(plain, R"({"name": "Begoña €", "colour": "rojo"}, )", "")
                                    << "2 a 6 jugadores";
        QTest::newRow("name type") << changed(plain, R"("Beto")", "7") << "jugador 2: el campo «name»";
        QTest::newRow("colour") << changed(plain, "azul", "asul") << "jugador 2: no conozco el color «asul»";
        QTest::newRow("same colour") << changed(plain, "azul", "red") << "jugador 2: ese color ya es de";
        QTest::newRow("level") << changed(plain, "easy", "perfect") << "no es un nivel de Puntito";
        QTest::newRow("drawn") << changed(plain, "2,1v", "1,1h")
                               << "jugada 2: la línea 1,1h ya estaba trazada";
        QTest::newRow("off board") << changed(plain, "2,1v", "3,1h")
                                   << "jugada 2: «3,1h» no sirve. Esa línea se sale";
        QTest::newRow("after the end")
            << changed(gato, R"(1, "2")", "1, 4, 2, 5, 3, 6") << "jugada 6: la partida ya terminó";
        QTest::newRow("half a square") << changed(gato, "[1,", "[1.5,") << "número entero";
        QTest::newRow("nearly a square") << changed(gato, "[1,", "[1.0000001,") << "número entero";
        QTest::newRow("opening") << changed(gato, R"("gato")", R"("classic")")
                                 << "jugada 1: este juego empieza siempre en la casilla 5";
        QTest::newRow("same mark") << changed(gato, R"("colour")", R"("mark": "C", "colour")")
                                   << "jugador 2: su marca no puede ser «C»";
        QTest::newRow("dice") << changed(gato, R"("moves")", R"("dice": [[2, 5]], "moves")") << "«dice»";
    }

    void faultsAreNamedWithTheirPlace() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(problemOf([&] { decodeMatch(bytes); }), message);
    }

    void aFileCutAnywhereIsCalledCutShort() {
        for (qsizetype size = 1; size < plain.trimmed().size(); ++size)
            VERIFY_CONTAINS(problemOf([&] { decodeMatch(plain.first(size)); }), "cortado");
    }

    void unreadablePathsAreExplained() {
        const Sandbox home;
        VERIFY_CONTAINS(problemOf([&] { readMatch(home.path("nada")); }), "no existe");
        VERIFY_CONTAINS(problemOf([&] { readMatch(home.path()); }), "carpeta");
        const QByteArray largest = plain.leftJustified(qsizetype{1024} * 1024);
        QCOMPARE(readMatch(home.write("límite", largest)).record.size(), 2);
        VERIFY_CONTAINS(problemOf([&] { readMatch(home.write("grande", largest + ' ')); }), "1 MiB");
    }
};

TEST_SUITE(MatchFormatTest)
#include "match_format_test.moc"
