#include "school/classroom/list_words.h"

#include "text/typed_text.h"

#include <QRegularExpression>
#include <QSet>

namespace puntigato {
namespace {

QSet<QString> wordsOf(const QString& text) {
    static const QRegularExpression between(R"([^\p{L}\p{M}]+)");
    QSet<QString> words;
    for (const QString& word : text.split(between, Qt::SkipEmptyParts))
        words << folded(word);
    return words;
}

const QSet<QString>& forNames() {
    static const auto words = wordsOf("nombre nombres alumno alumna alumnos alumnas alumnado estudiante "
                                      "estudiantes name names forename student students pupil pupils");
    return words;
}

} // namespace

Column columnUnder(const QString& header) {
    static const auto forSurnames =
        wordsOf("apellido apellidos paterno materno surname surnames last family");
    static const auto others =
        wordsOf("y e de del la los el a as s o completo completos primer primero segundo er pila "
                "and of first middle given full");
    static const QRegularExpression numbered(R"(^(?!apellido|surname|nombre).*\d)",
                                             QRegularExpression::CaseInsensitiveOption);
    const auto words = wordsOf(header);
    if (!(words - forNames() - forSurnames - others).isEmpty() ||
        (header.contains(numbered) && !words.intersects(forSurnames))) // "Alumno 1" is somebody.
        return Column::Other;
    if (words.intersects(forSurnames))
        return Column::Surname;
    return words.intersects(forNames()) ? Column::Name : Column::Other;
}

bool looksLikeTitle(const QString& line) {
    static const auto words = wordsOf(
        "lista listado nomina relacion alumnos alumnas alumnado estudiantes curso clase grupo grado seccion "
        "primaria secundaria basico eso colegio escuela instituto ceip ies tutor tutora docente profesor "
        "profesora maestro maestra list roster register students pupils class grade year school teacher");
    static const QRegularExpression form(R"re(^\d{1,2}(\.?[º°ª] ?|-?)"?\p{L}"?$)re");
    return wordsOf(line).intersects(words) || line.contains(form);
}

bool looksLikeTotal(const QString& line) {
    static const QRegularExpression total(R"(^(?i)total\b)");
    return line.contains(total);
}

// Those that are as often surnames, such as Martín and Alonso, are left out.
bool beginsWithFirstName(const QString& text) {
    static const auto names = wordsOf(
        "abril adam adrian adriana agustin agustina aitana aitor alan alba alberto alejandra alejandro alex alexander "
        "alexis alice alicia alma alvaro amanda amelia ana andrea andres angel angela anna antonella antonia antonio "
        "ariadna axel beatriz ben benjamin beto bianca blanca bob bruno camila camilo candela carla carlos carlota "
        "carmen carolina catalina cecilia celia cesar charlie charlotte chloe clara claudia cristian cristina cristobal "
        "dani daniel daniela dario david diana diego dylan eduardo elena elias elisa ella elsa emilia emiliano emilio "
        "emily emma enrique enzo eric ernesto esteban ethan eva fabian facundo fatima federico felipe fernanda "
        "fernando florencia francisca francisco gabriel gabriela gael george gonzalo grace guadalupe guillermo gustavo "
        "harry hector hugo ian ignacio iker ines irene isaac isabel isabella isidora ivan izan jack jaime james javier "
        "javiera jesus jimena joaquin joel john jorge jose josefa josefina josue juan juana julia julian julieta julio "
        "lara laura leire leo leonardo liam lily lola lorena lucas lucia luciana luis luisa luz maite manuel manuela "
        "marc marco marcos margarita maria mariana marina mario marta martina mary mateo matias mauricio maximiliano "
        "mia michael miguel mohamed monica natalia nerea nicolas noa noah noelia nora nuria oliver olivia omar oscar "
        "pablo paola patricia pau paula paulina pedro peter pilar rafael ramon raquel raul regina renata ricardo "
        "roberto rocio rodrigo rosa ruben samantha samuel sandra santiago sara sarah saul sebastian sergio silvia "
        "sofia sophia teresa thiago thomas tomas valentina valeria vega vera veronica victor victoria violeta william "
        "ximena zoe");
    return names.contains(folded(text.section(' ', 0, 0)));
}

} // namespace puntigato
