#include "storage/formats/match_format.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "text/typed_text.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// The notation of the move that the text names, or an empty text if it is refused.
QString moveNamed(const PositionPtr& position, const QString& text) {
    const MoveOrRefusal reading = position->parseMove(toParserInput(text));
    const auto* move = std::get_if<Move>(&reading);
    return move ? QString::fromStdString(position->notation(*move)) : QString();
}

} // namespace

class TypedTextTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage(Language::Spanish); }

    void numbersAreReadAsWordsInEitherLanguage() {
        const PositionPtr dots = puntitoAfter({20, 20}, "");
        for (const Language language : allLanguages) {
            setLanguage(language);
            QCOMPARE(moveNamed(dots, "tres, cuatro, horizontal"), "3,4h");
            QCOMPARE(moveNamed(dots, "Three Four Vertical"), "3,4v");
            QCOMPARE(moveNamed(dots, "(DIECISÉIS, once) v"), "16,11v");
            QCOMPARE(moveNamed(dots, "dieciseis twenty h"), "16,20h");
            QCOMPARE(moveNamed(dots, "Cuatro cuatro abajo."), "4,4v");
            QCOMPARE(moveNamed(dots, "one, one, right"), "1,1h");
            QCOMPARE(moveNamed(dots, "1dos h"), "1,2h");
            QCOMPARE(moveNamed(gatoAfter(""), " nueve "), "9");
            QCOMPARE(moveNamed(gatoAfter(""), "eight"), "8");
        }
    }

    void otherWordsNameNoMove() {
        for (const char* text : {"trescuatro h", "tres cuatro", "veintiuno uno v", "cero uno h",
                                 "twenty-one h", "no tres cuatro h", "uno dos tres h"})
            QCOMPARE(moveNamed(puntitoAfter({20, 20}, ""), text), "");
        for (const char* text : {"diez", "cero", "unos", "uno dos"})
            QCOMPARE(moveNamed(gatoAfter(""), text), "");
    }

    void aPileOfAccentsIsNeverPutInOrder() {
        const QString pile = 'a' + QString("\u0301\u0316").repeated(maxTypedTextLength / 2);
        QVERIFY(normalised(pile.chopped(1), QString::NormalizationForm_D) != pile.chopped(1));
        QVERIFY(normalised(pile, QString::NormalizationForm_D) == pile);
        QVERIFY(toParserInput(pile) == pile.toStdString());
        QVERIFY(Name::comparisonKey(pile) == pile);
    }

    // Normalising this many accents would take ten minutes for each field, and the test would time out.
    void aMegabyteOfAccentsIsRefusedInEveryField() {
        const QByteArray pile = '"' + ('a' + QString("\u0301\u0316").repeated(250'000)).toUtf8() + '"';
        const QByteArray file =
            encodeMatch(matchOf(setupOf(Game::Gato, {"Ana:rojo", "B:azul:careful"}), "7"));
        for (const char* field :
             {R"("gato")", R"("3x3")", R"("Ana")", R"("rojo")", R"("careful")", R"("H")", R"("7")"}) {
            const QString problem = problemOf([&] { decodeMatch(QByteArray(file).replace(field, pile)); });
            QVERIFY2(!problem.isEmpty() && problem.size() < 300, field);
        }
    }

    void printableTextHoldsNoCommandForATerminal() {
        QCOMPARE(printable("a\x1b[2J\u009b\r\n\añ😀"), "a\ufffd[2J\ufffd\ufffd\ufffd\ufffdñ😀");
    }
};

TEST_SUITE(TypedTextTest)
#include "typed_text_test.moc"
