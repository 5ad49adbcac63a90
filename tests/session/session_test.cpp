#include "people/history/history.h"
#include "session/open_games.h"
#include "storage/formats/match_format.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace puntigato;
using namespace puntigato::test;

namespace {

struct Sitting {
    QStringList files() {
        saved.waitForDisk();
        return home.folder().savedGamePaths();
    }
    /// The match in the only saved file. Throws unless there is exactly one file.
    Match kept() {
        if (files().size() != 1)
            throw std::runtime_error("there are " + std::to_string(files().size()) + " files");
        return readMatch(files().first());
    }

    Sandbox home;
    SavedGames saved{home.store()};
    OpenGames games{saved, Random(1)};
};

void tryMoves(AnalysisSession& analysis, int moves) {
    for (Referee& referee = analysis.board().referee(); moves > 0; --moves)
        referee.submit(referee.position()->legalMoves().front());
}

void drawSpots(AnalysisSession& analysis, std::initializer_list<Spot> spots, bool fromScratch = false) {
    analysis.beginPositionEdit();
    if (fromScratch)
        analysis.editor().clear();
    for (const Spot spot : spots)
        analysis.editor().touch(spot, PositionEditor::Touch::First);
}

int linesAtStartOf(const Match& match) {
    const BoardSize board = match.setup.board;
    return 2 * board.width * board.height - board.width - board.height -
           static_cast<int>(match.record.positionAfter(0)->legalMoves().size());
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage(Language::Spanish); }

    void aFileHasOneSessionHoweverItIsReached() {
        Sitting sitting;
        const GamePtr game = sitting.games.start(twoPeople(Game::Gato));
        submitAll(game->referee(), "1");
        const AnalysisPtr analysis = sitting.games.analyse(game, 1);
        const AnalysisPtr pasted =
            sitting.games.openAndSave(analysisOf(game->match().setup, game->match().record));
        sitting.games.start(twoPeople(Game::Puntito));
        sitting.saved.waitForDisk();
        QVERIFY(QFile::link(game->file().path(), sitting.home.path("link.puntigato")));
        QVERIFY(std::get<GamePtr>(sitting.games.open(sitting.home.path("link.puntigato"))) == game);
        QVERIFY(std::get<AnalysisPtr>(sitting.games.open(pasted->file().path())) == pasted);
        QVERIFY(sitting.games.analyse(game, 0) == analysis);
    }

    void aGameStandsStillUntilItIsWatched() {
        Sitting sitting;
        Match match = matchOf(setupOf(Game::Puntito, {"Ana:rojo", "Robi:azul:easy"}), "1,1h");
        match.setup.clock = {std::chrono::hours(1), {}};
        const GamePtr game = sitting.games.resume({match});
        QTest::qWait(30);
        QCOMPARE(game->match().record.size(), 1);
        game->referee().setVisibleToUser(true);
        QTRY_VERIFY(game->clock().timeLeft(0) < std::chrono::hours(1));
        QCOMPARE(game->match().record.size(), 2);
    }

    void everyOpenGameGetsItsDeletedFileBack() {
        Sitting sitting;
        const QList games{sitting.games.start(twoPeople(Game::Gato)),
                          sitting.games.start(twoPeople(Game::Gato))};
        for (const GamePtr& game : games)
            submitAll(game->referee(), "1");
        sitting.saved.waitForDisk();
        QVERIFY(QDir(sitting.home.path("data")).removeRecursively());
        QCOMPARE(sitting.files().size(), 2);
    }

    void deletingAFileClosesTheCopyThatHasNoneOfItsOwnYet() {
        for (const bool hasGoneOn : {false, true}) {
            Sitting sitting;
            const QString path = sitting.home.folder().mirrorPath(Game::Gato, "room");
            QVERIFY(QDir().mkpath(QFileInfo(path).path()));
            writeOrThrow(path, encodeMatch(matchOf(twoPeople(Game::Gato), "1 2")));
            const GamePtr copy = std::get<GamePtr>(sitting.games.open(path));
            if (hasGoneOn)
                submitAll(copy->referee(), "3");
            sitting.saved.release(path);
            QCOMPARE(copy->isOpen(), hasGoneOn);
        }
    }

    void aTrialMakesNoFileWhereverItBegins() {
        Sitting sitting;
        const Match played = matchOf(twoPeople(Game::Puntito), "5,5h 6,6h");
        const auto opened = [&](const Match& match) {
            return sitting.games.open(sitting.home.write("sent.puntigato", encodeMatch(match)));
        };
        for (const AnalysisPtr& analysis :
             {sitting.games.analyseBlank(), sitting.games.analyseCopy(played, 1),
              sitting.games.analyse(sitting.games.start(played.setup), 0),
              sitting.games.analyse(std::get<GamePtr>(opened(played)), 2),
              std::get<AnalysisPtr>(opened(analysisOf(played.setup, played.record)))}) {
            tryMoves(*analysis, AnalysisBoard::maxTrialMoves);
            analysis->board().remove();
            analysis->board().undo();
            drawSpots(*analysis, {});
            QCOMPARE(sitting.files(), QStringList());
        }
    }

    void whatIsWrittenOrDrawnGetsItsFileAtOnce() {
        const QList<std::function<void(AnalysisSession&)>> kindsOfWork{
            [](AnalysisSession& analysis) { analysis.board().annotate({"Ojo"}); },
            [](AnalysisSession& analysis) { analysis.board().annotate({{}, MoveRating::None, {3}}); },
            [](AnalysisSession& analysis) { analysis.board().setTopic({"Final"}); },
            [](AnalysisSession& analysis) { drawSpots(analysis, {40}); },
            [](AnalysisSession& analysis) { tryMoves(analysis, AnalysisBoard::maxTrialMoves); }};
        for (const auto& work : kindsOfWork) {
            for (const bool isOfGame : {false, true}) {
                Sitting sitting;
                const AnalysisPtr analysis =
                    isOfGame ? sitting.games.analyse(sitting.games.start(twoPeople(Game::Puntito)), 0)
                             : sitting.games.analyseBlank();
                tryMoves(*analysis, 1);
                work(*analysis);
                const Match kept = sitting.kept();
                const Match& held = analysis->board().document();
                QVERIFY(kept.topic == held.topic && kept.totalMoves() == held.totalMoves() &&
                        kept.totalAnnotationSize() == held.totalAnnotationSize() &&
                        kept.extraPositions.size() == held.extraPositions.size());
                QVERIFY(!sitting.kept().isUntouched());
            }
        }
    }

    void aCorrectionReplacesItsDrawingAndAnythingElseIsKeptBesideIt() {
        Sitting sitting;
        const AnalysisPtr analysis = sitting.games.analyseBlank();
        tryMoves(*analysis, 1);
        drawSpots(*analysis, {10, 20});
        drawSpots(*analysis, {30});
        QVERIFY(linesAtStartOf(sitting.kept()) == 4 && sitting.kept().extraPositions.empty());
        drawSpots(*analysis, {11}, true);
        analysis->board().annotate({"Mía"});
        analysis->beginPositionEdit();
        analysis->editor().mirror();
        tryMoves(*analysis, 1);
        drawSpots(*analysis, {50});

        const Match kept = sitting.kept();
        QList<int> lines{linesAtStartOf(kept)};
        for (const Match& extra : kept.extraPositions)
            lines << linesAtStartOf(extra);
        QCOMPARE(lines, (QList{4, 1, 1, 3}));
        QCOMPARE(kept.extraPositions[0].record.annotations().at(0).comment, "Mía");
        QCOMPARE(kept.extraPositions[1].record.size(), 1);
        QCOMPARE(resultOf({{}, {}, summarise(kept)}), "Análisis · 0 jugadas · 3 posiciones más");

        QVERIFY(analysis->board().canRemove() && analysis->board().remove());
        QCOMPARE(sitting.kept().extraPositions.size(), 2U);
    }

    void aFullDocumentFitsItsFileAndRefusesMore() {
        Sitting sitting;
        const AnalysisPtr analysis = sitting.games.analyse(
            sitting.games.resume({matchOf(twoPeople(Game::Puntito, {{20, 20}}), "1,1h 2,1h")}), 2);
        AnalysisBoard& board = analysis->board();
        for (Spot spot = 100; board.hasRoomForPosition(); ++spot) {
            drawSpots(*analysis, {spot}, true);
            board.annotate({std::string(1000, '"')});
        }
        board.goToPosition(0, 2);
        QVERIFY(!board.remove());
        Match kept = sitting.kept();
        QVERIFY(std::ssize(kept.extraPositions) == Match::maxExtraPositions && kept.record.size() == 2);
        kept.extraPositions.push_back(kept.extraPositions.back());
        VERIFY_CONTAINS(problemOf([&] { decodeMatch(encodeMatch(kept)); }), "no caben más de 40 posiciones");
    }

    void aFaultInAnExtraPositionIsNamedByItsPlace() {
        Match match = matchOf(twoPeople(Game::Gato), "1");
        match.extraPositions = {matchOf(twoPeople(Game::Gato), "2"), matchOf(twoPeople(Game::Gato), "3")};
        QCOMPARE(problemOf([&] { decodeMatch(encodeMatch(match).replace(R"("3")", "3, 3")); }),
                 "posición 3: jugada 2: la casilla 3 ya está ocupada.");
    }

    void anAnalysisClosesWhenItsGameGoesOnAndLeavesItsNotesThere() {
        Sitting sitting;
        const GamePtr game = sitting.games.start(twoPeople(Game::Gato));
        submitAll(game->referee(), "1");
        const AnalysisPtr analysis = sitting.games.analyse(game, 1);
        analysis->board().annotate({"Esquina"});
        const QSignalSpy closed(&sitting.games, &OpenGames::sessionClosed);
        submitAll(game->referee(), "5");
        analysis->board().undo();
        QVERIFY(!analysis->isOpen() && closed.size() == 1);
        QVERIFY(sitting.kept().record.size() == 2 &&
                sitting.kept().record.annotations().at(1).comment == "Esquina");
    }
};

TEST_SUITE(SessionTest)
#include "session_test.moc"
