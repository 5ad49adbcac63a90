#include "people/history/standings.h"
#include "people/ladder/ladder.h"
#include "session/open_games.h"
#include "storage/formats/match_format.h"
#include "study/analysis/analyst.h"
#include "study/analysis/position_editor.h"
#include "study/analysis/variation_rows.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace puntigato;
using namespace puntigato::test;

namespace {

struct Desk {
    /// If the match is a game, it is opened and then analysed. Any other match is opened as an analysis with
    /// its own file.
    explicit Desk(const Match& match)
        : session(match.isGame() ? games.analyse(games.resume({match}), match.record.ply())
                                 : games.openAndSave(match)) {}

    /// Waits for pending writes, and returns what the session's file holds.
    Match kept() {
        saved.waitForDisk();
        return readMatch(session->file().path());
    }
    void play(const QString& moves) { submitAll(board.referee(), moves); }
    void goBack(int steps) {
        while (steps-- > 0)
            board.goTo(board.previous().value());
    }
    /// The moves of the outline as one text, with a ">" before a move for each level of variation.
    QString outline() const {
        QStringList rows;
        for (const VariationRow& row : variationRowsOf(board))
            if (row.node != board.start())
                rows << QString(row.depth, '>') + QString::fromStdString(board.match().position().notation(
                                                      board.tree().move(row.node)));
        return rows.join(' ');
    }

    Sandbox home;
    SavedGames saved{home.store()};
    OpenGames games{saved, Random(1)};
    AnalysisPtr session;
    AnalysisBoard& board = session->board();
};

void drawAtRandom(AnalysisSession& session, Random& random) {
    session.beginPositionEdit();
    PositionEditor& editor = session.editor();
    for (int strokes = random.below(4); strokes > 0; --strokes) {
        if (random.below(4) == 0)
            editor.undo();
        else
            editor.touch(random.below(static_cast<int>(editor.position()->contents().owners.size())),
                         PositionEditor::Touch::First);
    }
}

Match blankGato() {
    return {twoPeople(Game::Gato), GameRecord({Game::Gato, {3, 3}, 2, 0}), MatchPurpose::Analysis};
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void variationsArePromotedDeletedAndUndone() {
        Desk desk(blankGato());
        desk.play("1 2 3");
        desk.goBack(2);
        desk.play("5 9");
        desk.goBack(1);
        desk.play("7");
        QCOMPARE(desk.outline(), "1 2 >5 >9 >>7 3");
        desk.board.promote();
        QCOMPARE(desk.outline(), "1 2 >5 >7 >>9 3");
        desk.board.promote();
        QCOMPARE(desk.outline(), "1 5 >2 >3 7 >9");
        QVERIFY(!desk.board.canPromote());
        QCOMPARE(desk.kept().position().text(0), gatoAfter("1 5 7")->text(0));
        desk.goBack(1);
        desk.board.remove();
        QCOMPARE(desk.outline(), "1 2 3");
        QCOMPARE(desk.board.referee().position()->text(0), gatoAfter("1")->text(0));
        desk.board.undo();
        desk.board.undo();
        QCOMPARE(desk.outline(), "1 2 >5 >7 >>9 3");
        desk.board.redo();
        QCOMPARE(desk.outline(), "1 5 >2 >3 7 >9");
    }

    void aPlayedGameKeepsItsMovesAndResultAndGainsTheNotes() {
        Match game = matchOf(setupOf(Game::Gato, {"Ana:rojo", "Robi:azul:random"}), "1 4 2");
        game.record.forfeit(1);
        Desk desk(game);
        desk.play("5");
        desk.board.annotate({"Esto no perdía", MoveRating::Good, {2}});
        const Match saved = desk.kept();
        QVERIFY(saved.isGame() && saved.record.plies() == game.record.plies() &&
                saved.position().forfeiter() == 1);
        QCOMPARE(saved.record.variations().at(0).annotations.at(4).comment, "Esto no perdía");
        QCOMPARE(desk.outline(), "1 4 2 >5");

        const QSignalSpy editedInCopy(&desk.board, &AnalysisBoard::editedInCopy);
        desk.board.promote();
        Match after = desk.kept();
        const Match copy = after.extraPositions.at(0);
        QVERIFY(editedInCopy.size() == 1 && copy.purpose == MatchPurpose::Analysis &&
                desk.home.folder().savedGamePaths().size() == 1);
        QCOMPARE(copy.record.size(), 4);
        after.extraPositions.clear();
        QCOMPARE(encodeMatch(after), encodeMatch(saved));
    }

    void anAnalysisCountsForNobodyAndNoMachinePlaysIt() {
        Desk desk(matchOf(setupOf(Game::Gato, {"Ana:rojo", "Robi:azul:random"}), "1 4 2 5 6"));
        const QSignalSpy ended(&desk.games, &OpenGames::gameEnded);
        desk.board.remove();
        desk.play("3");
        QVERIFY(desk.board.match().position().isOver() && ended.isEmpty() && !duelOf(desk.board.match()));
        QVERIFY(standingsOf({{{}, {}, summarise(desk.board.match())}}, {}).isEmpty());
        desk.board.remove();
        desk.board.remove();
        QTest::qWait(50);
        QCOMPARE(desk.board.match().record.size(), 3);
        QCOMPARE(desk.games.lastGame()->match().record.size(), 5);
    }

    void whateverIsDoneTheFileHoldsItAndUndoTakesItBack() {
        Random random(11);
        for (int round = 0; round < 30; ++round) {
            const Table table = anyTable(random);
            Match match(setupWithUnnamedPeople(table), GameRecord(table),
                        round % 2 == 0 ? MatchPurpose::Game : MatchPurpose::Analysis);
            playAtRandom(match.record, random, random.below(8));
            Desk desk(match);
            for (int step = 0; step < 60; ++step) {
                const Position& shown = *desk.board.referee().position();
                const int deed = random.below(15);
                if (deed < 5 && !shown.isOver())
                    desk.board.referee().submit(random.pick(shown.legalMoves()));
                else if (deed < 8)
                    desk.board.goTo(random.pick(variationRowsOf(desk.board)).node);
                else if (deed == 8)
                    desk.board.promote();
                else if (deed == 9 && desk.board.previous())
                    desk.board.remove();
                else if (deed == 10)
                    drawAtRandom(*desk.session, random);
                else if (deed == 11)
                    desk.board.goToPosition(random.below(desk.board.positionCount()), random.below(5));
                else
                    desk.board.annotate({"<b>\"%1\"</b> 李" + std::to_string(step),
                                         static_cast<MoveRating>(random.below(7)),
                                         {random.below(static_cast<int>(shown.contents().owners.size()))}});
                QCOMPARE(desk.board.shown().position().text(0), desk.board.referee().position()->text(0));
            }
            const Desk reopened(desk.kept());
            QCOMPARE(reopened.board.positionCount(), desk.board.positionCount());
            for (int index = 0; index < desk.board.positionCount(); ++index) {
                desk.board.goToPosition(index, 0);
                reopened.board.goToPosition(index, 0);
                const GameRecord& read = reopened.board.match().record;
                const GameRecord& held = desk.board.match().record;
                QCOMPARE(reopened.outline(), desk.outline());
                QCOMPARE(read.positionAfter(0)->text(read.table().first),
                         held.positionAfter(0)->text(held.table().first));
                QVERIFY(read.variations() == held.variations() && read.annotations() == held.annotations());
                QCOMPARE(std::ssize(variationRowsOf(desk.board)),
                         held.tree().size() - held.compulsoryMoveCount() + 1);
            }
            QCOMPARE(desk.home.folder().savedGamePaths().size(), 1);
            while (desk.board.canUndo())
                desk.board.undo();
            const Match undone = desk.kept();
            QVERIFY(desk.session->match().record.plies() == match.record.plies() &&
                    undone.extraPositions.empty());
            QVERIFY(undone.record.tree().size() == match.record.size() && undone.totalAnnotationSize() == 0);
        }
    }

    void typingACommentIsOneStepToUndo() {
        Desk desk(blankGato());
        desk.play("5");
        for (const char* typed : {"B", "Bi", "Bien"})
            desk.board.annotate({typed});
        desk.board.undo();
        QVERIFY(desk.board.annotation().isEmpty() && desk.outline() == "5");
    }

    void aFullTreeTakesNoMoreAndStillFitsItsFile() {
        const Table table{Game::Puntito, {20, 20}, 2, 0};
        Match match(setupWithUnnamedPeople(table), GameRecord(table), MatchPurpose::Analysis);
        const Annotation note{std::string(1000, '"')};
        for (Move first = 759; match.record.tree().size() < MoveTree::maxMoveCount; --first) {
            match.record.seek(0);
            match.record.play(first);
            for (Move reply = 0; reply < 700 && match.record.tree().size() < MoveTree::maxMoveCount;
                 ++reply) {
                match.record.seek(1);
                match.record.play(reply);
                if (match.record.tree().annotationSize() + note.estimatedSize() <=
                    MoveTree::maxAnnotationSize)
                    match.record.annotate(note);
            }
        }
        Desk desk(match);
        QVERIFY(!desk.board.hasRoomForMove(701) && !desk.board.annotate(note));
        QCOMPARE(readMatch(desk.home.write("full.puntigato", encodeMatch(match))).record.tree().size(),
                 MoveTree::maxMoveCount);
        desk.board.remove();
        QVERIFY(desk.board.hasRoomForMove(701));
    }

    void anExerciseStartsAtItsPositionAndHidesItsAnswer() {
        Desk desk(blankGato());
        desk.play("1 4 2 5 3");
        desk.board.annotate({"Tres en raya"});
        desk.goBack(1);
        const Match read =
            decodeMatch(encodeMatch(desk.board.makeExercise({"Uno", "¿Cómo gana H?"}, {{2}, true}).value()));
        QVERIFY(read.purpose == MatchPurpose::Exercise && read.answer == ExerciseAnswer({2}, true) &&
                read.topic.question == "¿Cómo gana H?");
        QCOMPARE(read.position().text(0), gatoAfter("1 4 2 5")->text(0));
        QCOMPARE(read.record.annotations().at(1).comment, "Tres en raya");
        QVERIFY(desk.kept().purpose == MatchPurpose::Analysis);

        Desk ofExercise(read);
        QVERIFY(!ofExercise.board.makeExercise({"Dos", "¿Y ahora?"}, {{2}, true}));
        QCOMPARE(ofExercise.kept().topic.title, "Dos");
        QCOMPARE(ofExercise.home.folder().savedGamePaths().size(), 1);
    }

    void theFixturesOpenWhole() {
        const Match analysis = readMatch(fixture("v2/analysis.puntigato"));
        QVERIFY(analysis.purpose == MatchPurpose::Analysis && analysis.topic.title == "Dos cadenas");
        QVERIFY(analysis.record.annotations().at(1).rating == MoveRating::Bad &&
                analysis.record.variations().at(0).annotations.at(1).highlighted.size() == 2);
        QVERIFY(readMatch(fixture("v2/exercise.puntigato")).answer.proved);
        const Match timed = readMatch(fixture("v2/clock.puntigato"));
        QVERIFY(timed.position().forfeit() == Forfeit::Time &&
                timed.setup.clock.value().increment == std::chrono::seconds(1));
    }

    void badNotesAreNamed() {
        const auto with = [](const QByteArray& fields) {
            return encodeMatch(matchOf(twoPeople(Game::Gato), "1 2")).trimmed().chopped(1) + ',' + fields +
                   '}';
        };
        VERIFY_CONTAINS(problemOf([&] { decodeMatch(with("\"notes\": [{\"ply\": 3}]")); }),
                        "nota 1: el campo «ply» debe ir de 0 a 2");
        VERIFY_CONTAINS(problemOf([&] { decodeMatch(with("\"notes\": [{\"ply\": 1, \"mark\": \"*\"}]")); }),
                        "«*» no es una marca");
        VERIFY_CONTAINS(
            problemOf([&] { decodeMatch(with("\"notes\": [{\"ply\": 1, \"highlight\": [\"12\"]}]")); }),
            "«12» no está");
        VERIFY_CONTAINS(problemOf([&] { decodeMatch(with("\"notes\": \"mías\"")); }), "«notes»");
    }

    void theAnalystStopsByItselfOnceAllIsProved() {
        Analyst analyst;
        analyst.analysePosition(puntitoAfter({9, 9}, ""));
        QTRY_COMPARE_WITH_TIMEOUT(analyst.ranking().moves.size(), 144U, 30'000);
        analyst.stop();
        QVERIFY(!analyst.isThinking() && analyst.canThinkMore());
        analyst.analysePosition(puntitoAfter({6, 3}, twoChainsOneOpen));
        QVERIFY(analyst.ranking().moves.empty());
        analyst.thinkMore();
        QTRY_VERIFY_WITH_TIMEOUT(!analyst.isThinking(), 30'000);
        QVERIFY(!analyst.canThinkMore() && analyst.ranking().moves.front().value(*analyst.position()) == 6);
    }

    void aDragInTheEditorDrawsOrErasesAndIsOneStep() {
        using enum PositionEditor::Touch;
        PositionEditor editor;
        editor.open(Match(twoPeople(Game::Puntito, {{3, 2}}), 0));
        editor.touch(0, First);
        editor.touch(1, Continued);
        editor.setPen(1);
        editor.touch(7, First);
        QCOMPARE(editor.position()->text(0), "3x2 11/2. 22. 2. 1");
        editor.touch(2, First);
        editor.touch(1, Continued);
        QCOMPARE(editor.position()->text(0), "3x2 1./.. 22. .. 1");
        editor.undo();
        editor.rotate();
        QVERIFY(editor.setup().board == BoardSize(2, 3) && editor.position()->score(1) == 1);
        editor.setGame(Game::Gato);
        editor.touch(4, First);
        QCOMPARE(editor.position()->text(0), "3x3 .../.1./... 2");
        while (editor.canUndo())
            editor.undo();
        QCOMPARE(editor.position()->text(0), "3x2 ../.. ... .. 1");
    }
};

TEST_SUITE(AnalysisTest)
#include "analysis_test.moc"
