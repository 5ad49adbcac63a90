#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "storage/formats/match_format.h"
#include "support/rooms.h"
#include "ui/rooms/wall_view.h"

#include <QElapsedTimer>
#include <QProcess>

#include <malloc.h>

namespace puntigato::test {
namespace {

using namespace std::chrono_literals;

constexpr auto playingTime = 30s;

double millisecondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// A guest that moves about once a second while it is its turn, and times the moves of its opponent.
class BusyGuest : public QObject {
public:
    struct Shared {
        QHash<QString, QElapsedTimer> sent; ///< When each game's last move was sent, by game id.
        std::vector<double> latencies;
        Random random{1};
    };

    BusyGuest(const net::Endpoint& room, const QString& code, int number, Shared& shared)
        : m_guest({.code = code, .key = QString::number(number), .instanceId = "v"}, {room}, ownLoopback()),
          m_shared(shared) {
        connect(&m_guest, &net::Guest::noticeReceived, this, [this](const net::Notice& notice) {
            if (const auto* deal = std::get_if<net::GameSnapshot>(&notice)) {
                m_game = deal->match;
                think();
            } else if (const auto* play = std::get_if<net::Play>(&notice); play && m_game) {
                if (m_game->mover().person.isEmpty())
                    m_shared.latencies.push_back(millisecondsOf(m_shared.sent[play->game]));
                m_game->record.play(net::legalMove(m_game->position(), play->move).value_or(offBoard));
                think();
            }
        });
    }

private:
    void think() {
        if (!m_game || m_game->position().isOver() || m_game->mover().person.isEmpty())
            return;
        QTimer::singleShot(
            std::chrono::milliseconds(500 + m_shared.random.below(1000)), this, [this, match = *m_game] {
                const Move move = m_shared.random.pick(match.position().legalMoves());
                m_shared.sent[match.header.id].start();
                m_guest.send(net::Play{match.header.id, match.record.ply(),
                                       QString::fromStdString(match.position().notation(move))});
            });
    }

    net::Guest m_guest;
    Shared& m_shared;
    std::optional<Match> m_game;
};

double medianSave(const Sandbox& home) {
    const QByteArray bytes = encodeMatch(Match(twoPeople(mainGame), 0));
    std::vector<double> times;
    for (QElapsedTimer clock; times.size() < 100; times.push_back(millisecondsOf(clock))) {
        clock.start();
        writeOrThrow(home.path("saved"), bytes);
    }
    return median(times);
}

void measureRoom(QTextStream& out, int guests, double idleMemory) {
    const SchoolClass group = classOf(guests);
    ClassInRoom lesson(group);
    net::Host& host = lesson.teacher->host();
    QAction unused;
    Actions actions{};
    actions.analyse = &unused;
    WallView wall(lesson.teacher->as<net::TeacherRole>(), actions, nullptr);
    wall.resize(1280, 800);
    wall.show();
    QProcess lab;
    lab.start(QCoreApplication::applicationFilePath(),
              {guestsCommand, host.endpoints().first().text(), host.room().code, QString::number(guests)});
    QElapsedTimer sinceStart;
    sinceStart.start();
    EVENTUALLY(host.room().members.size() == guests);
    const double timeToJoin = millisecondsOf(sinceStart);
    for (int member = 1; member <= guests; ++member)
        host.setPeople(member, {group.pupils[member - 1].id});
    for (int table = 1; table <= guests / 2; ++table) {
        Match match = makeTournamentGame({mainGame, {6, 6}}, group.pupils[2 * table - 2].person(),
                                         group.pupils[2 * table - 1].person());
        match.header = MatchHeader::ofNewGame();
        host.startGame(table, match);
    }

    std::vector<double> stalls;
    double memory = 0;
    QElapsedTimer sinceTick;
    QTimer frame;
    frame.setTimerType(Qt::PreciseTimer);
    frame.callOnTimeout([&] {
        if (sinceTick.isValid())
            stalls.push_back(std::max(0.0, millisecondsOf(sinceTick) - frame.interval()));
        sinceTick.start();
    });
    frame.start(16ms);
    QTimer::singleShot(playingTime - 3s, &frame,
                       [&] { memory = residentMebibytes(QCoreApplication::applicationPid()) - idleMemory; });
    QEventLoop loop;
    QObject::connect(&lab, &QProcess::finished, &loop, &QEventLoop::quit);
    loop.exec();
    out << guests << " | " << qRound(timeToJoin) << " | " << lab.readAll().trimmed()
        << QString(" | %1 | %2 | %3 (%4)")
               .arg(medianSave(lesson.desk), 0, 'f', 1)
               .arg(percentile(stalls, 99), 0, 'f', 1)
               .arg(memory, 0, 'f', 1)
               .arg(memory / guests, 0, 'f', 2)
        << Qt::endl;
}

} // namespace

void runGuests(const QStringList& arguments) {
    BusyGuest::Shared shared;
    std::list<BusyGuest> guests;
    while (std::ssize(guests) < arguments.at(2).toInt())
        guests.emplace_back(net::readEndpoint(arguments.at(0)), arguments.at(1), guests.size(), shared);
    QTimer::singleShot(playingTime, &QCoreApplication::quit);
    QCoreApplication::exec();
    QTextStream(stdout) << QString("%1 | %2 | %3")
                               .arg(shared.latencies.size())
                               .arg(median(shared.latencies), 0, 'f', 1)
                               .arg(percentile(shared.latencies, 99), 0, 'f', 1);
}

void benchmarkRoom(QTextStream& out) {
    out << "A class's room with its wall on show: ms, and MiB\n"
           "guests | all have joined | moves | to the opponent, median | 99th percentile | one save | a frame is late, 99th percentile | memory added (a guest)\n";
    malloc_trim(0); // Otherwise memory that other benchmarks have freed would hide the growth.
    const double idleMemory = residentMebibytes(QCoreApplication::applicationPid());
    for (const int guests : {40, 400})
        measureRoom(out, guests, idleMemory);
}

} // namespace puntigato::test
