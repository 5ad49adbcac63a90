#include "model/coach/wording.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::coach;
using namespace puntigato::test;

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
            for (int fault = 0; fault <= static_cast<int>(Fault::WorseEnding); ++fault)
                texts << explain(Slip{static_cast<Fault>(fault), {0, 1}});
        }
        QCOMPARE(texts.filter("%"), QStringList());
        QCOMPARE(texts.removeDuplicates(), 0);
    }

    void aGuessIsWordedAsOne() {
        const Reason reason{Idea::TakeAll, {0, 1, 2}};
        VERIFY_CONTAINS(ideaOf({0, reason, Footing::Guess}), "Creo que");
        QVERIFY(!ideaOf({0, reason, Footing::Guess}).contains("no vale la pena"));
        QVERIFY(!ideaOf({0, reason, Footing::Proof}).contains("Creo que"));
        const Comment doubt{Verdict::Unknown, reason, {}, Slip{Fault::NeedlessGift, {0}}};
        VERIFY_CONTAINS(explain({Game::Puntito, {9, 9}, 2, 0}, doubt), "Quizá");
        VERIFY_CONTAINS(describe(twoPeople(Game::Puntito), Outlook{-3, false}),
                        "Parece haber 3 cuadrados de ventaja para Beto");
    }

    void aLossIsToldAsTwoFinalScores() {
        const Comment comment{
            Verdict::Mistake, {Idea::SafeLine}, Stakes{1, -3}, Slip{Fault::NeedlessGift, {0}}};
        QCOMPARE(
            explain({Game::Puntito, {4, 4}, 2, 0}, comment),
            "Esta línea regala 1 cuadrado, y había una línea segura. Si nadie más se equivoca, una victoria por 5 a 4 se convierte en una derrota por 3 a 6.");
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
