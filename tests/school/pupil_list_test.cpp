#include "school/classroom/pupil_list.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

class PupilListTest : public QObject {
    Q_OBJECT

private slots:
    void aListComesOutRight_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const auto row = [](const char* tag, const QString& text,
                            const QString& names = "Ana García|Luis Pérez Soto") {
            QTest::newRow(tag) << text << names;
        };
        row("plain", "Ana García\nLuis Pérez Soto");
        row("stray spaces", "\ufeff\n  Ana \u00a0 García \t\r\n\r\n \t \r\n\tLuis Pérez  Soto\r\n\n");
        row("from a chat", "```text\nAna García\nLuis Pérez Soto\n```");
        row("old line ends", "Ana García\rLuis Pérez Soto\r");
        row("decomposed accents", "Ana Garci\u0301a\nLuis Pe\u0301rez Soto");
        row("numbers", "1. Ana García\n2) Luis Pérez Soto");
        row("other numbers", "01 Ana García\n2.-Luis Pérez Soto");
        row("ordinals and dashes", "1º Ana García\n2 - Luis Pérez Soto");
        row("bullets", "• Ana García\n- Luis Pérez Soto");
        row("a word processor's numbers", "1.\tAna García\n2.\tLuis Pérez Soto\n3.\t\n");
        row("a header", "Nombre\nAna García\nLuis Pérez Soto");
        row("a title and a total", "Lista de 4.º B\n\nAna García\nLuis Pérez Soto\nTotal: 2");
        row("a form", "4º B\nAna García\nLuis Pérez Soto");
        row("a school above the header",
            "Virgen del Carmen\nN.º\tAlumno/a\n1\tAna García\n2\tLuis Pérez Soto");
        row("cells of two lines",
            "Nombre\t\"Fecha de\nnacimiento\"\n\"Ana\r\nGarcía\"\t1/2/2017\nLuis Pérez Soto\t3/4/2017");
        row("a tab in a cell", "Nombre,Apellidos\nAna,García\nLuis,\"Pérez\tSoto\"");
        row("surname first", "García, Ana\nPérez Soto,Luis");
        row("the same under a header", "Apellidos y nombre\n1. García, Ana\n2. Pérez Soto, Luis");
        row("the same in a column",
            "Nº\tApellido, Nombre\tNota\n1\tGarcía, Ana\tBien\n2\tPérez Soto, Luis\t7,5");
        row("a header with the comma", "Apellido, Nombre\nGarcía, Ana\nPérez Soto, Luis");
        row("some of each", "García, Ana\nLuis Pérez Soto");
        row("a comma and a tab", "García, Ana\nLuis\tPérez Soto");
        row("two columns", "Ana\tGarcía\nLuis\tPérez Soto");
        row("two columns, surname first", "1\tGarcía\tAna\n2\tPérez Soto\tLuis");
        row("two columns under a header", "APELLIDOS\tNOMBRES\nOk\tXia\nZu\tYuma", "Xia Ok|Yuma Zu");
        row("three columns", "García\t\tAna\nPérez\tSoto\tLuis");
        row("three under a header",
            "Apellido 1;Apellido 2;Nombre;Tutor\nGarcía;;Ana;Eva\nPérez;Soto;Luis;Leo");
        row("what is not a name",
            "Ana\tGarcía\tF\t3/4/2017\tana@example.org\nLuis\tPérez Soto\tM\t12345678Z");
        row("CSV", "id,Last name,First name\n7,García,Ana\n8,\"Pérez Soto\",Luis");
        row("CSV with quoted commas", "1,\"García, Ana\"\n2,\"Pérez Soto, Luis\"");
        row("halves side by side", "1\tXia Ok\t3\tYuma Zu\n2\tKai Lo", "Xia Ok|Yuma Zu|Kai Lo");
        row("halves with no numbers", "Ana García\tLuis Pérez Soto");
        row("halves under a header", "Nombre\tNombre\nXia Ok\tYuma Zu\nKai Lo\t", "Xia Ok|Yuma Zu|Kai Lo");
        row("one line", "Ana, Beto, Carla, Dani", "Ana|Beto|Carla|Dani");
        row("a surname that is a first name", "Santiago, Ana\nMarcos, Xia", "Ana Santiago|Xia Marcos");
        row("a surname that is a title", "Ana Grado\nLuis Escuela\nXia", "Ana Grado|Luis Escuela|Xia");
        row("numbered pupils", "Alumno 1\nAlumno 2\nAna 2", "Alumno 1|Alumno 2|Ana 2");
        row("letters", "A\nB\n李明", "A|B|李明");
        row("markup", "1\t=1+1\n2\t<b>Ana</b>\nA&B\n%1\n-2\n@Eva", "=1+1|<b>Ana</b>|A&B|%1|-2|@Eva");
        row("namesakes", "Ana Ruiz\nRuiz, Ana\nana ruíz", "Ana Ruiz|Ana Ruiz (2)|ana ruíz (3)");
        row("too long", "Fernández de la Fuente, María Guadalupe", "María Guadalupe Fernández");
        row("long namesakes", "María Fernanda Hernández Pérez\nMaría Fernanda Hernández Pérez",
            "María Fernanda Hernández Pérez|María Fernanda Hernández (2)");
        row("nothing", " \n1\n2.\n", "");
    }

    void aListComesOutRight() {
        QFETCH(const QString, text);
        QFETCH(const QString, names);
        QCOMPARE(PupilList::read(text).names().join('|'), names);
    }

    void whatWasDoneToItIsTold() {
        const PupilList list = PupilList::read("Curso 2026\nAna\n" + QString(40, 'x'), {"Ána"});
        QCOMPARE(list.skipped, QStringList{"Curso 2026"});
        QCOMPARE(list.names(), (QStringList{"Ana (2)", QString(30, 'x')}));
        QVERIFY(list.pupils[0].hadNamesake && !list.pupils[0].wasShortened && list.pupils[1].wasShortened &&
                !list.order);
    }

    void columnsInDoubtCanBeChosen() {
        using enum PupilList::Order;
        const QString text = "Ok\tXia\nZu\tYuma";
        QVERIFY(PupilList::read(text).order == NameFirst);
        QCOMPARE(PupilList::read(text, {}, SurnameFirst).names().join('|'), "Xia Ok|Yuma Zu");
        QCOMPARE(PupilList::read(text, {}, APupilEach).names().join('|'), "Ok|Xia|Zu|Yuma");
    }

    void aListPastTheLimitsIsRefused() {
        QCOMPARE(PupilList::read(QString("Ana\n").repeated(500)).names().last(), "Ana (500)");
        VERIFY_CONTAINS(problemOf([] { PupilList::read(QString("Ana\n").repeated(500), {"Eva"}); }),
                        "caben 500");
        VERIFY_CONTAINS(problemOf([] { PupilList::read(QString(PupilList::longest + 1, 'a')); }),
                        "demasiado largo");
    }
};

TEST_SUITE(PupilListTest)
#include "pupil_list_test.moc"
