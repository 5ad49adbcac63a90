#include "school/list/pupil_list.h"
#include "support/school.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

PupilList listOf(const QString& text, const QList<WholeName>& inClass = {}) {
    PupilList list(inClass);
    list.setText(text);
    return list;
}

QString namesOf(const PupilList& list) {
    QStringList names;
    for (const WholeName& name : list.names())
        names << name.text();
    return names.join('|');
}

} // namespace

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
        row("halves under a header", "Nombre\tNombre\nXia Ok\tYuma Zu\nKai Lo\t", "Xia Ok|Yuma Zu|Kai Lo");
        row("one line", "Ana, Beto, Carla, Dani", "Ana|Beto|Carla|Dani");
        row("a surname that is a first name", "Santiago, Ana\nMarcos, Xia", "Ana Santiago|Xia Marcos");
        row("a surname that is a title", "Ana Grado\nLuis Escuela\nXia", "Ana Grado|Luis Escuela|Xia");
        row("numbered pupils", "Alumno 1\nAlumno 2\nAna 2", "Alumno 1|Alumno 2|Ana 2");
        row("letters", "A\nB\n李明", "A|B|李明");
        row("markup", "1\t=1+1\n2\t<b>Ana</b>\nA&B\n%1\n-2\n@Eva", "=1+1|<b>Ana</b>|A&B|%1|-2|@Eva");
        row("namesakes", "Ana Ruiz\nRuiz, Ana\nana ruíz", "Ana Ruiz|Ana Ruiz|Ana Ruíz");
        row("long", "Fernández de la Fuente, María Guadalupe", "María Guadalupe Fernández de la Fuente");
        row("capitals", "DE LA CRUZ O'HARA, ANA-LUCÍA\nMcDonald, JOSÉ",
            "Ana-Lucía de la Cruz O'Hara|José McDonald");
        row("a heading half way", "Ana García\nAlumnos\nLuis Pérez Soto");
        row("two pages", "N\tNombre\n1\tAna García\nPágina 1 de 2\nN\tNombre\n2\tLuis Pérez Soto");
        row("a column of roles", "Ana\tGarcía\tEstudiante\nLuis\tPérez Soto\tEstudiante");
        row("the same under headings",
            "Nombre;Apellidos;Rol\nAna;García;Estudiante\nLuis;Pérez Soto;Estudiante");
        row("parents", "Alumno\tNombre del apoderado\nAna García\tEva Gil\nLuis Pérez Soto\tLeo Pérez");
        row("addresses", "Ana García <a@colegio.example>; Luis Pérez Soto <l@colegio.example>");
        row("from a PDF", "1 Ana García 03/04/2017 F\n2 Luis Pérez Soto 11/12/2016 M");
        row("lined up with spaces", "1   García        Ana\n2   Pérez Soto    Luis");
        row("with bars", "| Nombre | Apellidos |\n|---|---|\n| Ana | García |\n| Luis | Pérez Soto |");
        row("headings in another language",
            "Nr.\tVorname\tFamilienname\n1\tAna\tGarcía\n2\tLuis\tPérez Soto");
        row("a merged heading", "N\tAlumno\t\t\n1\tGarcía\tPaz\tAna\n2\tPérez\tSoto\tLuis",
            "Ana García Paz|Luis Pérez Soto");
        row("no heading over the numbers", "Apellidos\tNombre\n1\tGarcía\tAna\n2\tPérez Soto\tLuis");
        row("one added by hand", "Sexto de primaria\n1. Ana García\n2. Luis Pérez Soto\nXia Ok",
            "Ana García|Luis Pérez Soto|Xia Ok");
        row("surnames first, unmarked", "LÓPEZ GIL ANA SOFÍA\nPÉREZ SOTO LUIS",
            "Ana Sofía López Gil|Luis Pérez Soto");
        row("the same under a heading", "Apellidos y nombres\nGil Mora Ana Sofía\nSoto Luis",
            "Ana Sofía Gil Mora|Luis Soto");
        row("parts in any order", "Materno\tNombres\tPaterno\n\tAna\tGarcía\nSoto\tLuis\tPérez");
        row("halves of parts", "Apellidos\tNombre\tApellidos\tNombre\nGarcía\tAna\tPérez Soto\tLuis");
        row("only headings", "id,firstname,lastname", "");
        row("codes all around",
            "1 D.N.I. 24126110 García, Ana M 18/03/2015 P NO\n2 D.N.I. 28904903 Pérez Soto, Luis H 19/05/2015 P SI");
        row("remarks", "García, Ana (repite)\nPérez Soto, Luis - alergia al huevo");
        row("marks", "1. Ana García ✅\n2. Luis Pérez Soto ........ ____");
        row("a chat's log",
            "[10/3, 18:01] +52 55 5396: Ana García\n[10/3, 18:02] +52 55 2453: Luis Pérez Soto");
        row("a sentence", "Son estos: Ana, Beto y Carla.", "Ana|Beto|Carla");
        row("surnames in capitals", "GARCÍA Ana\nLuis PÉREZ SOTO");
        row("a cell a line", "N\nApellidos\nNombres\n1\nGarcía\nAna\n2\nPérez Soto\nLuis\n3\nOk\nXia",
            "Ana García|Luis Pérez Soto|Xia Ok");
        row("rows of totals", "Apellidos,Nombre,Tarea\nPuntos,,10\nGarcía,Ana,9\nPérez Soto,Luis,8");
        row("a dated footer", "Ana García\nLuis Pérez Soto\nLima 3 de marzo de 2026");
        row("odd names, numbered", "1. Ana García\n2. <b>A&B</b>\n3. =1+1", "Ana García|<b>A&B</b>|=1+1");
        row("a title's word half way",
            "Colegio Real\nÁlvarez Gil Ana\nEscuela Paz Yeni\nLópez Paz Leo\nPérez Rey Eva\nTotal",
            "Ana Álvarez Gil|Yeni Escuela Paz|Leo López Paz|Eva Pérez Rey");
        row("a form's answers",
            "Hora\tNombre de la madre o tutor\t¿Cómo se llama su hijo?\n10:31\tEva Gil\tAna García\n10:45\tMar Soto\tLuis Pérez Soto");
        row("sections and a mean", "MUJERES\nAna García\nVARONES\nLuis Pérez Soto\nPromedio del curso");
        row("two surnames in Catalan", "Primer cognom;Segon cognom;Nom\nGarcía;;Ana\nPérez;Soto;Luis");
        row("four parts", "López\tGil\tAna\tSofía\nPérez\tSoto\tLuis\t",
            "Ana Sofía López Gil|Luis Pérez Soto");
        row("two first names", "Ana Sofía\tGil\tMora\nJosé Luis\tSoto\tVega",
            "Ana Sofía Gil Mora|José Luis Soto Vega");
        row("a first name in z", "García, Beatriz", "Beatriz García");
        row("marks of direction", QChar(0x202a) + QString("Ana García") + QChar(0x202c) +
                                      "\nLuis Pérez Soto\u200e\nEva " + QString(QChar(0x202e)) + "liG");
        row("nothing", " \n1\n2.\n", "");
    }

    void aListComesOutRight() {
        QFETCH(const QString, text);
        QFETCH(const QString, names);
        QCOMPARE(namesOf(listOf(text)), names);
    }

    void realExportsComeOutRight() {
        const QStringList cases =
            QString(contentsOf(fixture("lists/expected.tsv"))).split('\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(!cases.isEmpty());
        for (const QString& each : cases)
            QCOMPARE(namesOf(listOf(contentsOf(fixture("lists/" + each.section('\t', 0, 0))))),
                     each.section('\t', 1).replace("; ", "|"));
    }

    void aListWithOneSurnameEachKeepsSecondFirstNames() {
        QCOMPARE(listOf("Ana Gil\nJuan Cruz Sosa\nEva Paz\nLeo Mora\nMía Rey").names().at(1).surnamesFirst(),
                 "Sosa, Juan Cruz");
        QCOMPARE(listOf("Ana Gil Rey\nJuan Cruz Sosa\nEva Paz\nLeo Mora Gil\nMía Rey Paz")
                     .names()
                     .at(1)
                     .surnamesFirst(),
                 "Cruz Sosa, Juan");
    }

    void noRowVanishes() {
        PupilList list =
            listOf("Curso nuevo\nAna\nEva " + QString(QChar(0x202e)) + "liG\nBeto", named({"Ána"}));
        QVERIFY(list.table().rows.size() == 4 && namesOf(list) == "Beto" && list.isInClass(1));
        VERIFY_CONTAINS(list.errorInRow(2).value(), "invierte el texto");
        for (int row = 0; row < 4; ++row)
            list.chooseTick(row, row < 3);
        QCOMPARE(namesOf(list), "Curso Nuevo|Ana");
    }

    void aChoiceOutlastsMoreTyping() {
        PupilList list = listOf("Ok\tXia\nZu\tYuma");
        list.chooseRole(0, ColumnRole::Surnames);
        list.chooseTick(1, false);
        QCOMPARE(namesOf(list), "Xia Ok");
        list.setText("Lo\tKai\nOk\tXia\nZu\tYuma");
        QCOMPARE(namesOf(list), "Kai Lo|Xia Ok");
        for (const int column : {0, 1})
            list.chooseRole(column, ColumnRole::GivenFirst);
        QCOMPARE(namesOf(list), "Lo|Kai|Ok|Xia");
    }

    void choosingTheRightColumnDropsTheWrongOne() {
        PupilList list = listOf("Eva Gil Paz\tAna Rey Gil\nMar Soto Vega\tLeo Mora Soto");
        list.chooseRole(1, ColumnRole::GivenFirst);
        QCOMPARE(namesOf(list), "Ana Rey Gil|Leo Mora Soto");
    }

    void shortNamesAreUniqueAndMeanOnePupil() {
        SchoolClass group = classOf(0);
        group.addPupils(named({"Ana Ruiz", "Ana Ruiz", "Sofía Antonia Álvarez Muñoz",
                               "Maximiliano Alejandro Ramírez de León", "Luis Fernando García López",
                               "Luis Alberto García Paz", "Eva Gutiérrez Lozano", "Eva Gutiérrez Pacheco"}));
        QCOMPARE(
            group.names().join('|'),
            "Ana Ruiz|Ana Ruiz (2)|Sofía Antonia Á.|Maximiliano R.|Luis Fernando G.|Luis Alberto G.|Eva G. L.|Eva G. P.");
        QCOMPARE(decodeUnsignedClass(encodeUnsignedClass(group)).pupils[3].wholeName.surnamesFirst(),
                 "Ramírez de León, Maximiliano Alejandro");
    }

    void surnamesSortAsSpanishDoes() {
        SchoolClass group = classOf(0);
        group.addPupils(
            named({"A Ñandú", "B Nuez", "C Ortiz", "D Álvarez", "E de la Cruz", "F Díaz", "G Bravo"}));
        QString order;
        for (const Pupil& pupil : group.pupilsBySurname())
            order += pupil.wholeName.given;
        QCOMPARE(order, "DGEFBAC");
    }

    void aListPastTheLimitsIsRefused() {
        SchoolClass group = classOf(1);
        VERIFY_CONTAINS(problemOf([&] { group.addPupils(listOf(QString("Ana\n").repeated(500)).names()); }),
                        "caben 500");
        VERIFY_CONTAINS(problemOf([] { listOf(QString(ListTable::maxLength + 1, 'a')); }), "demasiado largo");
        VERIFY_CONTAINS(problemOf([] { listOf(QString("a\n").repeated(ListTable::maxRows + 1)); }), "filas");
    }
};

TEST_SUITE(PupilListTest)
#include "pupil_list_test.moc"
