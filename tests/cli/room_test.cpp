#include "storage/disk/files.h"
#include "support/loopback.h"
#include "support/program.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// A room whose host and guests are processes of `puntigato-cli host` and `join`, on the loopback network.
struct RoomOfTerminals {
    explicit RoomOfTerminals(const QStringList& game)
        : arguments(QStringList{"host", "--listen", ownLoopback().text()} + game) {
        open();
    }

    void open() {
        firstLine = host.emplace(hosts, "puntigato-cli", arguments).readUntil("\n");
        const auto parts =
            QRegularExpression("^Sala (127[0-9.]+:[0-9]+), código ([0-9]{6})\n$").match(firstLine);
        if (!parts.hasMatch())
            throw std::runtime_error("it began with " + firstLine.toStdString());
        joining = QStringList{"join", parts.captured(1), "--code", parts.captured(2), "--player"};
    }
    Program& join(const QString& player) {
        return guest.emplace(guests, "puntigato-cli", joining + QStringList{player});
    }
    static Match gameIn(const Sandbox& home) { return readMatch(home.folder().savedGamePaths().value(0)); }

    Sandbox hosts;
    Sandbox guests;
    QStringList arguments;
    QString firstLine;
    QStringList joining;
    std::optional<Program> host;
    std::optional<Program> guest;
};

} // namespace

class TerminalRoomTest : public QObject {
    Q_OBJECT

private slots:
    void machinesAtBothEndsPlayEachGame() {
        for (const auto& [game, level] : {std::pair(QStringList{"classic"}, "perfect"),
                                          {{"gato"}, "random"},
                                          {{"puntito", "--board", "4x3"}, "easy"}}) {
            RoomOfTerminals room(game + QStringList{"--player", QString("Ana:rojo:") + level});
            QCOMPARE(room.join(QString("Beto:azul:") + level).status(), 0);
            QCOMPARE(room.host->status(), 0);
            const Match match = room.gameIn(room.hosts);
            QVERIFY(match.position().isOver() &&
                    match.record.plies() == room.gameIn(room.guests).record.plies());
            QVERIFY(QDir(room.hosts.folder().roomsPath()).isEmpty());
        }
    }

    void peopleTypeAheadAndSeeEachOthersMoves() {
        RoomOfTerminals room({"puntito", "--board", "2x2", "--player", "Ana:rojo"});
        room.host->type("1,1h\n1,1h\n1,1v\n");
        room.join("Beto:azul").type("1,2\nh\n2,1v\n");
        QVERIFY(room.host->status() == 0 && room.guest->status() == 0);
        const QString seen = room.host->readUntil("Beto: 1\n¡Felicidades, Beto! Ganaste con 1 cuadrado.\n");
        QVERIFY(seen.contains("Turno de Beto. Traza 1,2 horizontal.") && seen.contains("ya estaba trazada"));
    }

    void killsOfEitherEndLoseNothing() {
        RoomOfTerminals room({"puntito", "--board", "2x2", "--player", "Ana:rojo"});
        room.host->type("1,1h\n");
        room.join("Beto:azul").type("1,2h\n");
        room.guest->readUntil("Turno de Beto. Punto");
        room.host->readUntil("Traza 1,2 horizontal.");
        room.join("Beto:azul").readUntil("+---+");
        const QString before = room.firstLine;
        room.open();
        QCOMPARE(room.firstLine, before);
        room.host->type("1,1v\n");
        room.guest->type("2,1v\n");
        QVERIFY(room.host->status() == 0 && room.guest->status() == 0);
        QCOMPARE(room.gameIn(room.guests).record.ply(), 4);
    }

    void aResignationEndsTheGameForBoth() {
        RoomOfTerminals room({"puntito", "--player", "Ana:rojo"});
        room.host->type("1,1h\n");
        room.join("Beto:azul").type("me rindo\n");
        QVERIFY(room.host->status() == 0 && room.guest->status() == 0);
        room.host->readUntil("Beto se rindió.");
    }

    void failuresExitWithTheirCause() {
        RoomOfTerminals room({"gato", "--player", "Ana:rojo"});
        const QString address = room.joining[1];
        const auto check = [&](const QStringList& arguments, int status, const char* cause) {
            const Run run = runCli(room.guests, arguments);
            QVERIFY2(run.status == status && run.error.contains(cause), qPrintable(run.error));
        };
        check({"join", address, "--code", "000000", "--player", "B:azul"}, 1, "no es el código");
        check({"join", address, "--code", "12"}, 1, "seis cifras");
        check({"host", "gato", "--listen", address}, 1, "ya usa");
        check({"join", address}, 2, "--code");
        check({"join", "aula:1", "--code", "123456"}, 2, "cuatro números");
        check({"host", "gato", "--guests", "2", "--listen", address}, 2, "es para 2 jugadores");
        check({"host", "puntito", "--guests", "0", "--listen", address}, 2, "de 1 a 5");
        check({"gato", "--code", "123456"}, 2, "solo sirve con join");
        room.join("Beto:azul:random").readUntil("Inicia el Juego");
        room.host->closeWriteChannel();
        QVERIFY(room.host->status() == 1 && room.guest->status() == 1);
        VERIFY_CONTAINS(room.guest->readAllStandardError(), "La sala se cerró.");
        check({"join", address, "--code", "123456"}, 1, "ninguna sala abierta");
    }
};

TEST_SUITE(TerminalRoomTest)
#include "room_test.moc"
