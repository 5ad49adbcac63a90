#include "storage/disk/files.h"
#include "study/coach/learners.h"
#include "study/coach/wording.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::coach;
using namespace puntigato::test;

namespace {

Match gameCalled(const QString& name) {
    return readMatch(fixture("coach/" + name + ".puntigato"));
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage(Language::Spanish); }

    void eachIdeaAndFaultHasItsOwnWords() {
        QStringList texts;
        for (const Language language : allLanguages) {
            setLanguage(language);
            for (int index = 0; index <= static_cast<int>(Idea::Give); ++index) {
                const auto idea = static_cast<Idea>(index);
                QCOMPARE(ideaWithId(idOf(idea)), idea);
                texts << titleOf(idea)
                      << ideaOf({0, {idea, {0, 1, 2, 3, 4}, {3, 4}, Shape::Chain}, Footing::Proof});
            }
            for (int fault = 0; fault <= static_cast<int>(Fault::LostControl); ++fault)
                texts << explain(Slip{static_cast<Fault>(fault), {0, 1}});
            texts << explain(Slip{Fault::WorseEnding});
        }
        QCOMPARE(texts.filter("%"), QStringList());
        QCOMPARE(texts.removeDuplicates(), 0);
    }

    void aGuessIsWordedAsOne() {
        const Reason reason{.idea = Idea::TakeAll, .places = {0, 1, 2}, .control = Control::Opponent};
        VERIFY_CONTAINS(ideaOf({0, reason, Footing::Guess}), "Creo que");
        QVERIFY(!ideaOf({0, reason, Footing::Guess}).contains("no vale la pena"));
        QVERIFY(!ideaOf({0, reason, Footing::Proof}).contains("Creo que"));
        const Comment doubt{Verdict::Unknown, reason, {}, Slip{Fault::NeedlessGift, {0}}};
        VERIFY_CONTAINS(explain({Game::Puntito, {9, 9}, 2, 0}, doubt), "Quizá");
        QCOMPARE(describe(twoPeople(Game::Puntito), Outlook{1, false, 0.28}),
                 "Parece que la ventaja es de Beto (72\u00a0%).");
        QCOMPARE(describe(twoPeople(Game::Puntito), Outlook{-3, false, 0.47}), "La partida parece igualada.");
    }

    void aLossIsToldAsTwoFinalScores() {
        const Comment comment{
            Verdict::Mistake, {Idea::SafeLine}, Stakes{1, -3}, Slip{Fault::NeedlessGift, {0}}};
        QCOMPARE(
            explain({Game::Puntito, {4, 4}, 2, 0}, comment),
            "Esta línea regala 1 cuadrado, y había una línea segura. Si nadie más se equivoca, una victoria por 5 a 4 se convierte en una derrota por 3 a 6.");
    }

    void aResultThatStaysIsNotSaidToChange() {
        const Comment comment{
            Verdict::Inaccuracy, {Idea::SafeLine}, Stakes{-1, -5}, Slip{Fault::NeedlessGift, {0}}};
        setLanguage(Language::English);
        VERIFY_CONTAINS(explain({Game::Puntito, {4, 4}, 2, 0}, comment),
                        "In all you lose 2 boxes: if nobody slips again, you can expect a loss (2–7).");
        VERIFY_CONTAINS(ideaOf({0, {Idea::TakeAll, {0, 1}}, Footing::Proof}), "Take both boxes.");
    }

    void noCorrectionIsAlsoSaidOfItsMoveOrAsksForASearch() {
        const Coach coach;
        Random random(6);
        std::set<Fault> causes;
        for (int game = 0; game < 60; ++game) {
            setLanguage(allLanguages.at(game % 2));
            GameRecord record(game < 10 ? Table{Game::Gato, {3, 3}, 2, 0}
                                        : Table{Game::Puntito, {5, 5}, 2, 0});
            while (record.position()->legalMoves().size() > 24)
                record.play(chooseMove(*record.position(), Level::Medium, random));
            Table table = record.table();
            table.start = record.position();
            record = GameRecord(table);
            while (!record.position()->isOver())
                record.play(
                    chooseMove(*record.position(), game < 10 ? Level::Random : Level::Medium, random));
            for (const Comment& comment : coach.review(record, {}).comments) {
                const QString correction = betterOf(table, comment);
                QVERIFY2(
                    !correction.contains(QRegularExpression("Busca|Cuenta |Traza|Find|Look|Count |Draw|%")),
                    qPrintable(correction));
                const ContrastPtr contrast = comment.slip ? comment.slip->contrast : nullptr;
                if (!contrast || contrast->cause == Fault::WorseEnding)
                    continue;
                VERIFY_CONTAINS(explain(*comment.slip), accountOf(*contrast, contrast->worse));
                VERIFY_CONTAINS(correction, accountOf(*contrast, contrast->better));
                QVERIFY2(outcomeOf(*contrast, contrast->worse) != outcomeOf(*contrast, contrast->better),
                         qPrintable(correction));
                causes.insert(contrast->cause);
            }
        }
        QVERIFY(causes.size() >= 6);
    }

    void aMoveIsCorrectedByItsCause_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("move");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("correction");
        const auto row = [](const char* file, int move) -> QTestData& {
            return QTest::addRow("%s %d", file, move) << file << move;
        };
        row("control-backwards", 14) << "deja 2 cuadrados, y así pierdes el control"
                                     << "Así conservas el control";
        row("which-box", 31) << "se forma un anillo en vez de otra cadena larga"
                             << "2 cadenas largas, y le toca abrir a tu rival";
        row("which-box", 33) << "2 cadenas largas, y te toca abrir a ti"
                             << "se forma un anillo en vez de otra";
        row("which-chain", 38) << "un anillo no llega a formarse" << "se forma un anillo";
        row("loop-or-chain", 16) << "dejas un anillo para el final" << "abres primero el anillo";
    }

    void aMoveIsCorrectedByItsCause() {
        QFETCH(const QString, file);
        QFETCH(const int, move);
        QFETCH(const QString, fault);
        QFETCH(const QString, correction);
        const GameRecord record = gameCalled(file).record;
        const Comment comment =
            Coach().judge(*record.positionAfter(move - 1), record.plies()[move - 1].move, {});
        VERIFY_CONTAINS(explain(record.table(), comment), fault);
        VERIFY_CONTAINS(betterOf(record.table(), comment), correction);
    }

    void aSacrificeIsExplainedByTheChainThatItStops() {
        const Match match = gameCalled("sacrifice");
        const Hint hint = Coach().hint(match.position(), {});
        QCOMPARE(hint.reason.idea, Idea::Sacrifice);
        VERIFY_CONTAINS(moveOf(match.record.table(), match.position(), hint),
                        "se forma un anillo en vez de otra cadena larga");
        VERIFY_CONTAINS(
            aimOf(match.record.table(), match.position(), hint),
            "un número impar de cadenas largas. Si juegas bien, es tuyo. Ninguna cadena larga es definitiva");
    }

    void thePanelAndTheHintTellOneStory() {
        const auto panelOf = [](const Match& match) {
            Survey survey = surveyOf(match.position().as<DotsPosition>());
            survey.count = Coach().count(match.position(), {});
            return describe(match.setup, survey);
        };
        VERIFY_CONTAINS(panelOf(gameCalled("count-disagrees")), "el control es de Bob.");
        const Match won = gameCalled("count-already-won");
        VERIFY_CONTAINS(panelOf(won), "uno impar, a Ana. Con buen juego, el control es de Ana.");
        const QString aim = aimOf(won.record.table(), won.position(), Coach().hint(won.position(), {}));
        VERIFY_CONTAINS(aim, "un número impar de cadenas largas. Si juegas bien, es tuyo.");
        VERIFY_CONTAINS(aim, "Hay 1 cadena larga definitiva;");
    }

    void aReviewIsAboutItsPeople() {
        Match match = gameCalled("which-box");
        match.setup.players[1].level = Level::Expert;
        const Review review = Coach().review(match.record, {.nodes = 2'000'000});
        QCOMPARE(review.moments(pliesOfLearners(match)), (std::vector{40, 30, 28}));
        QCOMPARE(review.finest(pliesOfLearners(match)), 34);
        QCOMPARE(summaryOf(match, review), "La partida se decidió en la jugada 41.");
        QVERIFY(explain(match, 32, review.comments[32]).startsWith("Ponte en el lugar de Bob."));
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

    void leavingBoxesAndOpeningAChainTellsBoth() {
        const auto correctionOf = [](const std::string& moves) {
            const Match match = matchOf(twoPeople(Game::Puntito, {{6, 3}}), twoChainsOneOpen + moves);
            return explain(Coach().review(match.record, {.nodes = 1'000'000}).comments.back().slip.value());
        };
        VERIFY_CONTAINS(correctionOf(" 2,1v 3,1v 4,1v 3,2v"), "Además, regala 5 cuadrados más.");
        QCOMPARE(correctionOf(" 2,1v 3,2v"),
                 "Esta línea deja sin cerrar 4 cuadrados. Además, regala 5 cuadrados más.");
    }

    void namesStayAsTyped() {
        const Match match = matchOf(setupOf(Game::Puntito, {"%2 <b>:rojo", "A&B %1:azul"}, {{6, 6}}), "1,1h");
        QCOMPARE(headingOf(match, 0), "Jugada 1, %2 <b>: 1,1 horizontal");
        QCOMPARE(describe(match.setup, Outlook{5, true}),
                 "Si nadie se equivoca, la victoria es de %2 <b>, por 5 cuadrados.");
        VERIFY_CONTAINS(describe(match.setup, surveyOf(match.position().as<DotsPosition>())),
                        "favorece a %2 <b>; uno impar, a A&B %1.");
    }
};

TEST_SUITE(WordingTest)
#include "wording_test.moc"
