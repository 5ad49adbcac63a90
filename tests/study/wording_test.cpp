#include "engine/coach/stages.h"
#include "storage/disk/files.h"
#include "study/analysis/review_ratings.h"
#include "study/analysis/value_wording.h"
#include "study/coach/learners.h"
#include "study/coach/wording.h"
#include "study/course/remedy.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::coach;
using namespace puntigato::test;

namespace {

Match gameCalled(const QString& name) {
    return readMatch(fixture("coach/" + name + ".puntigato"));
}

MoveComment commentOn(const GameRecord& record, int number, Stage stage = Stage::Counting) {
    const Position& position = *record.positionAfter(number - 1);
    const Move move = record.plies()[number - 1].move;
    return fittedToStage(position, move, Coach().judgeMove(position, move, {}), stage);
}

Explanation hintFor(const Match& match, Stage stage = Stage::Counting) {
    return explain(match.record.table(), match.position(),
                   fittedToStage(match.position(), Coach().hint(match.position(), {}), stage));
}

qsizetype wordsIn(const QString& text) {
    return text.simplified().split(' ').size();
}

/// Matches the words, in either language, that the coach may use only at stages later than this one.
QRegularExpression wordsBeyond(Stage stage) {
    const QStringList added{"cadenas?|parejas?|chains?|pairs?", "control|anillos?|largas?|loops?|long",
                            "par|impar|sacrific\\w+|even|odd"};
    return QRegularExpression(
        QString(R"(\b(%1)\b|\+|%)").arg((added.mid(static_cast<int>(stage) - 1) << "§").join('|')),
        QRegularExpression::UseUnicodePropertiesOption);
}

/// The end of a game between two cats, from where it can be proved at once.
GameRecord anyEnding(Level level, Random& random) {
    GameRecord record({Game::Puntito, {5, 5}, 2, 0});
    while (record.position()->legalMoves().size() > 24)
        record.play(chooseMoveWithoutSearch(*record.position(), Level::Medium, random));
    Table table = record.table();
    table.start = record.position();
    record = GameRecord(table);
    while (!record.position()->isOver())
        record.play(chooseMoveWithoutSearch(*record.position(), level, random));
    return record;
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage(Language::Spanish); }

    void eachIdeaHasItsOwnTitle() {
        QStringList titles;
        for (int index = 0; index <= static_cast<int>(Idea::Give); ++index) {
            const auto idea = static_cast<Idea>(index);
            QCOMPARE(ideaWithId(idOf(idea)), idea);
            titles << titleOf(idea);
        }
        QCOMPARE(titles.removeDuplicates(), 0);
    }

    void whatIsSaidFirstIsShortAndInTheListenersWords() {
        const Coach coach;
        Random random(6);
        std::set<Fault> faults;
        QMap<std::pair<Language, Stage>, QList<qsizetype>> lengths;
        for (int game = 0; game < 60; ++game) {
            const GameRecord record = anyEnding(game % 3 == 0 ? Level::Novice : Level::Medium, random);
            const Review review = coach.review(record, {});
            const Language language = allLanguages.at(game % 2);
            setLanguage(language);
            for (int ply = 0; ply < record.size(); ++ply) {
                const Position& position = *record.positionAfter(ply);
                const Hint hint = coach.hint(position, {});
                for (const Stage stage : allStages) {
                    const MoveComment comment =
                        fittedToStage(position, record.plies()[ply].move, review.comments[ply], stage);
                    const Hint told = fittedToStage(position, hint, stage);
                    const Explanation ofMove = explain(record.table(), comment);
                    const Explanation ofHint = explain(record.table(), position, told);
                    for (const auto& [text, detail] : {ofMove, ofHint}) {
                        QVERIFY2(!text.isEmpty() && wordsIn(text) <= 30, qPrintable(text));
                        const QString all = QStringList{text, detail, describeBetterMove(comment)}.join(' ');
                        QVERIFY2(!all.contains(wordsBeyond(stage)) &&
                                     !all.contains(QRegularExpression(R"(\d,\d)")),
                                 qPrintable(all));
                    }
                    QVERIFY(!told.isSacrifice() || ofHint.text.contains("sacrific"));
                    QVERIFY(!comment.better || !comment.better->isSacrifice() ||
                            ofMove.text.contains("sacrific"));
                    if (comment.slip) {
                        faults.insert(comment.slip->fault);
                        lengths[{language, stage}] << wordsIn(ofMove.text);
                    }
                }
            }
        }
        QVERIFY(faults.size() >= 10);
        for (QList<qsizetype>& each : lengths) {
            std::ranges::sort(each);
            QVERIFY2(each[each.size() / 2] <= 20, qPrintable(QString::number(each[each.size() / 2])));
        }
    }

    void theTwoEndingsAreToldApart() {
        const Coach coach;
        Random random(7);
        std::set<Fault> causes;
        for (int game = 0; game < 40; ++game)
            for (const MoveComment& comment : coach.review(anyEnding(Level::Medium, random), {}).comments)
                if (const ContrastPtr contrast = comment.slip ? comment.slip->contrast : nullptr;
                    contrast && contrast->cause != Fault::WorseEnding) {
                    QVERIFY(describeEnding(*contrast, contrast->worse) !=
                            describeEnding(*contrast, contrast->better));
                    causes.insert(contrast->cause);
                }
        QVERIFY(causes.size() >= 5);
    }

    void aGuessIsWordedAsOne() {
        const Match match = matchOf(twoPeople(Game::Puntito), "1,1h");
        const Reason reason{.idea = Idea::TakeAll, .places = {0, 1, 2}, .control = Control::Opponent};
        const Explanation guess =
            explain(match.record.table(), match.position(), {1, reason, Certainty::Guess});
        QCOMPARE(guess,
                 (Explanation{"Llévate los 3 cuadrados.", "Todavía no puedo comprobar que sea lo mejor."}));
        const MoveComment doubt{Verdict::Unknown, reason, {}, Slip{Fault::NeedlessGift, {0}}};
        VERIFY_CONTAINS(explain(match.record.table(), doubt).detail, "Quizá");
        QCOMPARE(describe(match.setup, Outlook{.estimate = Estimate{1, 0.28}}),
                 "Parece que la ventaja es de Beto (72\u00a0%).");
        QCOMPARE(describe(match.setup, Outlook{.estimate = Estimate{-3, 0.47}}),
                 "La partida parece igualada.");
        QCOMPARE(describe(match.setup, Outlook{.hasControl = false}), "El control es de Beto.");
        QCOMPARE(describe(match.setup, Outlook()), QString());
    }

    void aMoveThatLosesControlIsMarkedThoughItHasNoVerdict() {
        const Match match = matchOf(twoPeople(Game::Puntito), "1,1h 2,1h 3,1h");
        const Review review{std::vector(3, MoveComment{Verdict::Unknown, {Idea::SafeLine}}),
                            {{}, {.hasControl = false}, {.hasControl = true}, {.hasControl = true}}};
        QVERIFY(reviewRatingsOf(match.record, review) ==
                (std::map<int, MoveRating>{{1, MoveRating::Dubious}}));
    }

    void aResultIsToldWithoutNumbersUntilItsMarginIsProved() {
        const Match match = matchOf(twoPeople(Game::Puntito), "1,1h");
        const Margin win = Margin::ofSign(1);
        QCOMPARE(describe(match.setup, Outlook{-win}), "Si nadie se equivoca, la victoria es de Beto.");
        QCOMPARE(valueLabel(Game::Puntito, {win, Estimate{4, 0.8}}), "gana");
        QCOMPARE(valueLabel(Game::Puntito, {Margin::exactly(4)}), "+4");
        QCOMPARE(valueLabel(Game::Puntito, {}), QString());
        MoveComment comment{
            Verdict::Mistake, {Idea::SafeLine}, MarginChange{win, -win}, Slip{Fault::NeedlessGift, {0}}};
        VERIFY_CONTAINS(explain(match.record.table(), comment).detail,
                        "una victoria se convierte en una derrota.");
        comment.verdict = Verdict::Unknown;
        comment.marginChange = {win, win};
        VERIFY_CONTAINS(explain(match.record.table(), comment).detail, "No cambia quién gana");
    }

    void aLossIsToldAsTwoFinalScoresOnRequest() {
        const MoveComment comment{Verdict::Mistake,
                                  {Idea::SafeLine},
                                  MarginChange{Margin::exactly(1), Margin::exactly(-3)},
                                  Slip{Fault::NeedlessGift, {0}}};
        QCOMPARE(
            explain({Game::Puntito, {4, 4}, 2, 0}, comment),
            (Explanation{
                "Esta línea pone un tercer lado y regala 1 cuadrado. Todavía había una línea segura.",
                "Si nadie más se equivoca, una victoria por 5 a 4 se convierte en una derrota por 3 a 6."}));
    }

    void aMoveIsCorrectedByItsCause_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("move");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* file, int move) -> QTestData& {
            return QTest::addRow("%s %d", file, move) << file << move;
        };
        row("control-backwards", 14) << "deja 2 cuadrados, y así pierdes el control";
        row("loop-or-chain", 16) << "Convenía abrir antes el anillo";
        row("sacrifice-4x4", 11)
            << "forma una cadena de 3. Al final habrá 1 cadena larga, y necesitabas un número par";
        row("sacrifice-4x4", 12)
            << "Convenía un sacrificio: regalar 1 cuadrado a propósito. Así habrá 1 cadena larga";
        row("sacrifice-9x9", 70)
            << "Convenía un sacrificio: regalar 2 cuadrados a propósito. Así ganas el control";
        row("sacrifice-9x9", 76)
            << "Convenía un sacrificio: regalar 4 cuadrados a propósito. Así habrá más anillos";
        row("lesson-first-box", 36) << "toma de más, y luego te toca regalar 4. Dejando estos 2";
    }

    void aMoveIsCorrectedByItsCause() {
        QFETCH(const QString, file);
        QFETCH(const int, move);
        QFETCH(const QString, cause);
        const GameRecord record = gameCalled(file).record;
        VERIFY_CONTAINS(explain(record.table(), commentOn(record, move)).text, cause);
    }

    void theLoopIsNamedFromTheStageThatKnowsIt() {
        const GameRecord record = gameCalled("loop-or-chain").record;
        VERIFY_CONTAINS(explain(record.table(), commentOn(record, 16, Stage::Control)).text,
                        "abrir antes el anillo");
    }

    void aHintSaysOneThingToDo() {
        VERIFY_CONTAINS(hintFor(gameCalled("sacrifice")).text,
                        "Haz un sacrificio: regala 2 cuadrados a propósito. Así habrá");
        QVERIFY(hintFor(gameCalled("sacrifice"), Stage::Control).text.startsWith("Traza una línea segura"));
        QVERIFY(wordsIn(hintFor(gameCalled("hint-102-words")).text) <= 30);
    }

    void theLessonIsOnWhatDecidedTheGame() {
        const Match match = gameCalled("lesson-first-box");
        const Review review =
            fittedToStage(match.record, Coach().review(match.record, {.nodes = 1'000'000}), Stage::Counting);
        QCOMPARE(lessonForReview(match.record, review, pliesOfLearners(match))->id, "leave-two");
    }

    void thePanelAndTheHintTellOneStory() {
        const auto panelOf = [](const Match& match) {
            ChainSurvey survey = chainSurveyOf(match.position().as<DotsPosition>());
            survey.count = Coach().countLongChains(match.position(), {});
            return describe(match.setup, survey);
        };
        VERIFY_CONTAINS(panelOf(gameCalled("count-disagrees")), "el control es de Bob.");
        const Match won = gameCalled("count-already-won");
        VERIFY_CONTAINS(panelOf(won), "uno impar, a Ana. Con buen juego, el control es de Ana.");
        VERIFY_CONTAINS(hintFor(won).detail, "un número impar de cadenas largas");
    }

    void aGiftThatGainsNothingIsNotPraised() {
        // The last line opens a chain of 9, where giving a single box loses by just as much.
        const Match match = matchOf(
            twoPeople(Game::Puntito, {{5, 5}}),
            "4,2v 3,2v 3,4v 3,3v 2,3h 1,2h 3,4h 1,3h 5,3v 4,3h 2,5h 1,4h 5,4v 4,1h 1,5h 4,5h 3,1h 4,1v 2,1v "
            "2,1h 4,4v");
        const Review review =
            fittedToStage(match.record, Coach().review(match.record, {.nodes = 2'000'000}), Stage::Counting);
        QCOMPARE(review.comments.back().verdict, Verdict::Best);
        QCOMPARE(explain(match.record.table(), review.comments.back()).text,
                 "Esta línea regala una cadena de 9.");
        QVERIFY(review.hardestBestMove(pliesOf(match.record, 0)) != 20);
    }

    void aReviewIsAboutItsPeople() {
        Match match = gameCalled("which-box");
        match.setup.players[1].level = Level::Expert;
        const Review review =
            fittedToStage(match.record, Coach().review(match.record, {.nodes = 2'000'000}), Stage::Counting);
        QCOMPARE(review.keyMoments(pliesOfLearners(match)), (std::vector{40, 30, 28}));
        QCOMPARE(review.hardestBestMove(pliesOfLearners(match)), 34);
        QCOMPARE(summaryOf(match, review), "La partida se decidió en la jugada 41.");
        std::swap(match.setup.players[0].level, match.setup.players[1].level);
        QVERIFY(summaryOf(match, review).startsWith("Tu momento clave fue la jugada"));
    }

    void aGameLostWithoutAMistakeWasLostFromTheStart() {
        const auto summary = [](const Match& match) {
            return summaryOf(match, Coach().review(match.record, {.nodes = 100'000}));
        };
        QCOMPARE(summary(matchOf(twoPeople(Game::Puntito, {{2, 2}}), "1,1h 1,2h 1,1v 2,1v")),
                 "Con buen juego, la partida estaba decidida desde el principio.");
        QCOMPARE(summary(matchOf(twoPeople(Game::Gato), "5 1 9 3 2 8 4 6 7")),
                 "Nadie cometió un error que cambiara el resultado.");
    }

    void aTurningPointBeyondProofIsSaidToBe() {
        Match match = gameCalled("sacrifice-9x9");
        match.record = match.record.truncatedTo(119); // Its last mistake is the 70th move.
        const Review review =
            fittedToStage(match.record, Coach().review(match.record, {.nodes = 300}), Stage::Counting);
        QCOMPARE(review.decisiveMistake(), std::nullopt);
        VERIFY_CONTAINS(summaryOf(match, review), "adonde no llego calculando");
    }

    void leavingBoxesAndOpeningAChainTellsBoth() {
        const auto correctionOf = [](const std::string& moves) {
            const Match match = matchOf(twoPeople(Game::Puntito, {{6, 3}}), twoChainsOneOpen + moves);
            return explain(match.record.table(), commentOn(match.record, match.record.ply())).text;
        };
        VERIFY_CONTAINS(correctionOf(" 2,1v 3,1v 4,1v 3,2v"),
                        "Esta línea regala 7 cuadrados. Bastaba dejar 2");
        QCOMPARE(
            correctionOf(" 2,1v 3,2v"),
            "Esta línea deja sin cerrar 4 cuadrados, y regala 5 más. Busca primero los que tienen tres lados.");
    }

    void namesStayAsTyped() {
        const Match match = matchOf(setupOf(Game::Puntito, {"%2 <b>:rojo", "A&B %1:azul"}, {{6, 6}}), "1,1h");
        QCOMPARE(headingOf(match, 0), "Jugada 1, %2 <b>: 1,1 horizontal");
        QCOMPARE(describe(match.setup, Outlook{Margin::exactly(5)}),
                 "Si nadie se equivoca, la victoria es de %2 <b>, por 5 cuadrados.");
        VERIFY_CONTAINS(describe(match.setup, chainSurveyOf(match.position().as<DotsPosition>())),
                        "favorece a %2 <b>; uno impar, a A&B %1.");
    }
};

TEST_SUITE(WordingTest)
#include "wording_test.moc"
