#include "storage/formats/match_format.h"
#include "storage/games/game_index.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

constexpr int gamesInIndex = 60;

/// Writes saved games of every kind and at any stage of play, in files dated yesterday.
void writeAssortedGames(const Sandbox& home) {
    Random random(1);
    for (int number = 0; number < gamesInIndex; ++number) {
        const Game game = random.pick(allGames);
        Match match(random.below(2) == 0 ? defaultSetup(game) : twoPeople(game), 0);
        match.header = {MatchHeader::newId(), QDate(2020, 1, 1 + random.below(28)).startOfDay(),
                        QDate(2021, 1, 1).addDays(number).startOfDay()};
        playAtRandom(match.record, random);
        match.record.seek(std::max(match.record.compulsoryMoveCount(),
                                   match.record.ply() - random.below(2) * random.below(20)));
        if (random.below(3) == 0)
            match.help = {Help::Undo, Help::OccupantChanged};
        if (random.below(5) == 0)
            match.purpose = MatchPurpose::Analysis;
        setAge(home.writeGame(QString::number(number), encodeMatch(match)), 1);
    }
}

/// Lists the folder as a new run would, checks each game against its file, and returns how many it read.
int filesReadToList(const Sandbox& home) {
    int reads = 0;
    Store store(home.folder(), {.read = [&](const QString& path, int most) {
                    ++reads;
                    return readFileUpTo(path, most);
                }});
    const GameList games = GameIndex(store).list(nullptr);
    const auto fieldsOf = [](const GameFacts& game) {
        return std::tuple(game.header, game.setup, game.purpose, game.isOver, game.personHasMoved,
                          game.hasCustomStart, game.outcome, game.help);
    };
    for (const auto& game : games)
        if (fieldsOf(game->facts.value()) != fieldsOf(GameFacts::of(readMatch(game->path))))
            throw std::runtime_error("the index is wrong about " + game->path.toStdString());
    if (games.size() != home.folder().savedGamePaths().size() ||
        !std::ranges::is_sorted(games, std::greater(), [](const auto& game) { return game->played; }))
        throw std::runtime_error("the list is incomplete or out of order");
    return reads;
}

} // namespace

class GameIndexTest : public QObject {
    Q_OBJECT

private slots:
    void aLaterRunReadsOnlyWhatHasChanged() {
        const Sandbox home;
        writeAssortedGames(home);
        QCOMPARE(filesReadToList(home), gamesInIndex);
        QCOMPARE(filesReadToList(home), 0);
        QVERIFY(QFile::remove(home.folder().gamesPath() + "/1.puntigato"));
        for (const char* name : {"2", "new"})
            setAge(home.writeGame(name, encodeMatch(matchOf(twoPeople(Game::Gato), "1"))), 1);
        QCOMPARE(filesReadToList(home), 2);
    }

    void aFileThatChangesWithinOneTickOfTheDiskIsReadAgain() {
        const Sandbox home;
        const QDateTime now = QDateTime::currentDateTime();
        GameIndex index(home.store());
        for (const char* name : {"Ana", "Eva"}) {
            const Setup setup = setupOf(Game::Gato, {name + QString(":rojo"), "Beto:azul"});
            QFile file(home.writeGame("a", encodeMatch(matchOf(setup, "1"))));
            QVERIFY(file.open(QIODevice::Append) && file.setFileTime(now, QFile::FileModificationTime));
            QVERIFY(index.list(nullptr).first()->facts.value().setup == setup);
        }
    }

    void aDamagedIndexIsMadeAgain() {
        const Sandbox home;
        writeAssortedGames(home);
        filesReadToList(home);
        const QByteArray sound = contentsOf(home.folder().gameIndexPath());
        for (const QByteArray& bytes :
             {QByteArray(), sound.chopped(1),
              QByteArray(sound).replace(sound.size() - 50, 30, QByteArray(30, '\0'))}) {
            writeOrThrow(home.folder().gameIndexPath(), bytes);
            QCOMPARE(filesReadToList(home), gamesInIndex);
            QCOMPARE(filesReadToList(home), 0);
        }
    }
};

TEST_SUITE(GameIndexTest)
#include "game_index_test.moc"
