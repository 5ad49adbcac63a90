#include "play/notation/export.h"
#include "play/notation/import.h"
#include "storage/formats/match_format.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "text/typed_text.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

QString sample(const QString& name) {
    return QString::fromUtf8(contentsOf(fixture("notations/" + name)));
}

QString positionIn(const QString& text) {
    return QString::fromStdString(readNotation(text).record.position()->text(0));
}

/// Variants of a text as people might save it, with other line endings, spaces, case or a heading.
QStringList savedForms(const QString& text) {
    const auto with = [&](const QString& from, const QString& to) { return QString(text).replace(from, to); };
    return {with("\n", "\r\n"),       with("\n", "\r"),
            with("\n", "\n\n"),       with("\n", "  \n"),
            with(" ", QChar(0xa0)),   with("...", "…"),
            text.toUpper(),           text.toLower(),
            text.trimmed(),           "Clase de 4.º B, 12/03/2027\n-----\n\n" + text,
            "[Final]\n" + text,       "{borrador}\n" + text,
            "\n\n" + text + "\n\n",   "    " + with("\n", "\n    "),
            '\t' + with("\n", "\n\t")};
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void theExamplesAreOnePosition() {
        const QString played =
            QString::fromStdString(puntitoAfter({4, 4}, "2,2h 1,3v 4,1v 2,3h 2,2v 3,2v 1,1h")->text(0));
        QCOMPARE(positionIn(sample("moves-4x4.txt")), played);
        QCOMPARE(positionIn(sample("dot-to-dot-4x4.txt")), played);
        QCOMPARE(positionIn(sample("diagram-narrow.txt")),
                 "4x4 0../.0./.0./... ...0/.00./0... .../.2./... 1");
        QCOMPARE(positionIn(sample("diagram-prsboxes.box")),
                 "4x4 2../.1./.2./... ...1/.12./2... .../.2./... 1");
        QCOMPARE(positionIn(sample("position.txt")), "3x3 1./2./.. 12./... 2./.. 2");
        QCOMPARE(readNotation(sample("dot-to-dot-4x4.txt")).title, "Final del sábado");
    }

    void eachReadsAlikeHoweverItIsSaved() {
        for (const QString& name : QDir(fixture("notations")).entryList(QDir::Files))
            for (const QString& form : savedForms(sample(name))) {
                QVERIFY2(!isMeantAsSavedGame(form), qPrintable(form));
                QString read;
                QCOMPARE(problemOf([&] { read = positionIn(form); }), QString());
                QVERIFY2(read == positionIn(sample(name)), qPrintable(form));
            }
    }

    void otherSpellingsReadTheSame_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("position");
        const QString box = "3x2 1./2. 12. 2. 2";
        const QString drawn = "3x2 0./0. 00. 2. 1";
        QTest::newRow("typed") << "puntito 3x2\n1) (1, 1) horizontal; 2) 1 2 H\n3.1;1v 4. 2.1 vertical."
                               << box;
        QTest::newRow("bare numbers") << "puntito 3x2\n1 1,1h 2 1,2h 3 1,1v 4.\n2,1v" << box;
        QTest::newRow("commas") << "Puntito 3 x 2\n1,1h,1,2h,1,1v,2,1v # bien" << box;
        QTest::newRow("dots") << "puntito 3x2\nB2–A2! a1b1, a1 - a2?? b2-b1" << box;
        QTest::newRow("size above") << "3x2\n1,1h 1,2h 1,1v 2,1v" << box;
        QTest::newRow("size first") << "Final\n3 × 2: 1,1h 1,2h\n1,1v 2,1v" << box;
        QTest::newRow("all on one line") << "Puntito 3x2 1,1h 1,2h 1,1v 2,1v" << box;
        QTest::newRow("from a chat") << "```text\npuntito 3x2\n1,1h 1,2h 1,1v 2,1v\n```" << box;
        QTest::newRow("engine") << "position fen 3x2 1./2. ... .. 1 moves 1,1v 2,1v" << box;
        QTest::newRow("folded") << "3x2 1./2. 12.\n2. 2" << box;
        QTest::newRow("quoted") << "“3×2 1./2. 12. 2. 2”" << box;
        QTest::newRow("wide") << "+---+   +\n| B |\n+---+   +" << drawn;
        QTest::newRow("tall") << "+-----+     +\n|     |\n|  B  |\n+-----+     +" << drawn;
        QTest::newRow("points and short rows") << ".-. .\n|C|\n.-." << drawn;
        QTest::newRow("slash") << "+=+ +\n/H|\n+-+\nI won." << "3x2 2./1. 12. 1. 1";
        QTest::newRow("owners") << "+ +-+\nI   |\n+=+ +" << "3x2 .1/2. 1.2 .. 1";
        QTest::newRow("all of one player") << "+-+ +\nI\n+ + +" << "3x2 1./.. 1.. .. 1";
        QTest::newRow("nobody's box") << "+-+ +\n| |\n+-+ +" << "3x2 0./0. 00. 0. 1";
        QTest::newRow("initials") << "+-+-+\n|S|M|\n+-+-+" << "3x2 00/00 000 21 1";
        QTest::newRow("terminal")
            << "(A) Ana = 0   (2) Ana María = 1\n\n   1   2   3\n 1 +---+---+\n   |(2)|###|\n 2 +---+---+\n\n 3 +   +   +\n\nAna: 0\nAna María: 1\nTurno de Ana María."
            << "3x3 00/00/.. 000/... 20/.. 2";
        QTest::newRow("gato") << "C . H\n. . .\n. H ." << "3x3 2.1/.../.1. 2";
        QTest::newRow("noughts") << "x|o|.\n-+-+-\n.|x|.\n-+-+-\n.|.|." << "3x3 12./.1./... 2";
        QTest::newRow("tight") << "XO.\n.X.\n..O" << "3x3 12./.1./..2 1";
        QTest::newRow("squares") << "classic 3x3\n1. 5 2. 1, 9" << "3x3 2../.1./..1 2";
    }

    void otherSpellingsReadTheSame() {
        QFETCH(const QString, text);
        QFETCH(const QString, position);
        QCOMPARE(positionIn(text), position);
    }

    void itSaysWhatItHasAssumed() {
        const ImportResult list = readNotation("c3-d3 a1-a2");
        QVERIFY(!list.specifiesBoard && list.record.table().board == BoardSize(4, 3));
        QCOMPARE(readNotation("c3-d3", {BoardSize{6, 6}}).record.plies().front().move,
                 moveIn(*puntitoAfter({6, 6}, ""), "3,4h"));
        const ImportResult diagram = readNotation(sample("diagram-narrow.txt"), {.mover = 1});
        QVERIFY(!diagram.specifiesMover && diagram.record.position()->turn() == 1 &&
                diagram.unreadTextWarning().isEmpty());
        for (const QString gap : {"Y después:\n", "\n\n"}) {
            const ImportResult two = readNotation("+-+ +\n|\n+ + +\n" + gap + "+-+-+\n|\n+ + +");
            QVERIFY(two.record.table().board == BoardSize(3, 2));
            VERIFY_CONTAINS(two.unreadTextWarning(), "línea 4");
        }
    }

    void aFaultNamesItsLineAndItsMove_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("twice") << "Final\n1. 1,1h 2. 2,2v\n3. 1,1h"
                               << "línea 3, jugada 3: la línea 1,1h ya estaba";
        QTest::newRow("word") << "1,1h\n2. 2,2x 3. 1,1v" << "línea 2, jugada 2: «2,2x» no es una jugada";
        QTest::newRow("no direction") << "1,1h 2,2 3,3h" << "línea 1, jugada 2: «2,2» no es";
        QTest::newRow("first is no title") << "2,2x\n1,1h" << "línea 1, jugada 1: «2,2x»";
        QTest::newRow("variation") << "2,2h (1,2v 1,1h 4,1v" << "falta cerrar el paréntesis";
        QTest::newRow("bracket") << "2,2h 1,2v) 4,1v" << "no se había abierto";
        QTest::newRow("brace") << "2,2h {bien 4,1v" << "cerrar su llave";
        QTest::newRow("variation first") << "puntito 4x4\n( 2,2h ) 4,1v" << "va después de la jugada";
        QTest::newRow("far") << "c3-d3 b2-b33" << "hay 4 columnas y 3 filas";
        QTest::newRow("diagonal") << "a1-b2"
                                  << "línea 1, jugada 1: «a1-b2» no sirve. Una línea une dos puntos vecinos";
        QTest::newRow("off the board")
            << "puntito 3x3\n\na1-a2 c3-d3" << "línea 3, jugada 2: «c3-d3» no sirve. Ese punto";
        QTest::newRow("position") << "Hoy\n3x3 1./2./.. 12./... ../.. 2"
                                  << "línea 2: el cuadrado 1,1 tiene sus cuatro lados";
        QTest::newRow("size") << "puntito 30x3" << "línea 1: el tablero «30x3» no sirve";
        QTest::newRow("open box") << "+-+ +\n|A\n+-+ +" << "línea 2: el cuadrado 1,1 figura como cerrado";
        QTest::newRow("crooked") << "+---+---+\n|  |\n+---+---+" << "línea 2: el signo «|» no va ahí";
        QTest::newRow("indented") << "+-+\n\n  +-+" << "línea 3: sus puntos no están";
        QTest::newRow("cut") << "+-+\n\n+-+\n| |" << "línea 4: falta la fila";
        QTest::newRow("text after a row")
            << "+-+-+xxx\n\n+ + +\n\n+ + +" << "línea 1: parece parte del diagrama";
        QTest::newRow("text before a row")
            << "Hoy\nMira: +-+-+\n|\n+ + +\n\n+ + +" << "línea 2: parece parte del";
        QTest::newRow("no first row") << "| |\n+ + +\n\n+ + +" << "línea 1: parece parte del diagrama";
        QTest::newRow("impossible") << "X X X\n. . .\n. . ." << "línea 1: la X tiene demasiadas marcas";
        QTest::newRow("prose") << "Querida Ana:\nhoy no hay clase." << "ni una posición";
        QTest::newRow("long") << QString(100'001, 'a') << "demasiado largo";
    }

    void aFaultNamesItsLineAndItsMove() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(problemOf([&] { readNotation(text); }), message);
    }

    void whatIsCopiedReadsBackTheSame() {
        Random random(8);
        for (int round = 0; round < 300; ++round) {
            Table table = anyTable(random);
            if (round % 50 == 0 && table.game == Game::Puntito)
                table.board = {20, 20};
            GameRecord record(round % 2 == 0 ? table : withAnyStart(table, random, random.below(20)));
            playAtRandom(record, random,
                         random.below(static_cast<int>(record.position()->legalMoves().size()) + 2));
            const Seat first = rulesOf(table.game).marks.empty() ? table.first : 0;
            for (const Notation notation :
                 {Notation::Position, Notation::Moves, Notation::DotToDot, Notation::Diagram}) {
                if (!canWriteNotation(table.game, notation))
                    continue;
                const QString text = writeNotation(record, notation);
                const ImportResult read = readNotation(text);
                QVERIFY2(read.specifiesBoard && read.specifiesMover && read.title.isEmpty() &&
                             read.record.table().game == table.game &&
                             read.record.table().seats == table.seats &&
                             read.record.position()->text(0) == record.position()->text(first),
                         qPrintable(text));
                if (notation == Notation::Moves || notation == Notation::DotToDot)
                    QVERIFY(
                        std::ranges::equal(read.record.plies(), record.plies(), {}, &Ply::move, &Ply::move));
            }
        }
    }

    void commentsAndVariationsReadBackTheSame() {
        Random random(9);
        const std::array<std::string, 4> comments{"", "¡Ojo! (1,1h) #2", R"(a } b \ c {)", "<b>3x3</b>"};
        for (int round = 0; round < 200; ++round) {
            Table table = anyTable(random);
            table.first = 0;
            GameRecord record(table);
            for (int line = 0; line < 5; ++line) {
                record.seek(random.below(record.size() + 1));
                playAtRandom(record, random, 1 + random.below(6));
                record.seek(random.below(record.size() + 1));
                record.annotate({random.pick(comments), record.ply() > 0
                                                            ? static_cast<MoveRating>(random.below(7))
                                                            : MoveRating::None});
            }
            record.setMainLine(record.tree().lastNodeOfLine(MoveTree::root));
            const QString text = writeNotation(record, Notation::Annotated);
            const GameRecord read = readNotation(text).record;
            QVERIFY2(read.plies() == record.plies() && read.annotations() == record.annotations() &&
                         read.variations() == record.variations(),
                     qPrintable(text));
        }
    }

    void aCommentIsReadOnlyIfASavedGameCanHoldIt() {
        const QString longest(maxTypedTextLength, 'a');
        const Match match = readNotation("4x4 1,1h {" + longest + '}').match();
        QVERIFY(decodeMatch(encodeMatch(match)).record.annotations() == match.record.annotations());
        for (const QString& comments : QStringList{'{' + longest + "a}", '{' + longest + "} {a}"})
            VERIFY_CONTAINS(problemOf([&] { readNotation("4x4 1,1h " + comments); }), "1000 letras");
    }

    void aCopiedDiagramThatWasChangedIsReadAsItIsDrawn() {
        GameRecord record({Game::Puntito, {3, 2}, 2, 0});
        playAll(record, "1,1h");
        const QString text = writeNotation(record, Notation::Diagram);
        QCOMPARE(text, "+---+   +\n\n+   +   +\n# 3x2 1./.. ... .. 2\n");
        QCOMPARE(positionIn(QString(text).replace("+---+   +", "+---+---+")), "3x2 00/.. ... .. 1");
    }
};

TEST_SUITE(NotationTest)
#include "notation_test.moc"
