#include "school/list/list_cells.h"

#include "text/typed_text.h"

#include <QRegularExpression>
#include <QSet>

namespace puntigato {
namespace {

const QRegularExpression& numberOrBullet() {
    static const QRegularExpression marker(
        R"(^(?:[#(]?\d{1,4}(?:[.):º°ª–-]++ *+| ++(?:[.–-] *+)?)|[•·▪●*–-] ++)(?=[^\d]))");
    return marker;
}

QStringList foldedWordsOf(const QString& text) {
    static const QRegularExpression between(R"([^\p{L}\p{M}]+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = text.split(between, Qt::SkipEmptyParts);
    std::ranges::transform(words, words.begin(), folded);
    return words;
}

} // namespace

QString nameInCell(const QString& cell) {
    static const QRegularExpression nothing(R"(^(?:[#(]?\d[\d .,/:)º°ª-]*+|[^\s@]++@\S++|[-–—_.:]++)$)");
    static const QString code = R"((?:[^\s@]++@\S++|(?=\S*\d)\S{5,}+))";
    static const QRegularExpression around(QString("^(?:%1 )++| (?:[-–] )?%1(?: .*)?$").arg(code));
    return cell.contains(nothing) ? QString() : QString(cell).remove(numberOrBullet()).remove(around);
}

bool isNumberedName(const QString& cell) {
    return cell.contains(numberOrBullet()) && isWords(cell);
}

bool isWords(const QString& cell) {
    static const QRegularExpression other(
        R"([\d@]|^[A-Za-z]?$|^(?i:femenino|masculino|mujer|hombre|niñ[oa]|(fe)?male|s[ií]|yes|no)$)");
    const QString name = nameInCell(cell);
    return !name.contains(other) && std::ranges::any_of(name, [](QChar c) { return c.isLetter(); });
}

bool isCode(const QString& cell) {
    return !isWords(cell) && std::ranges::any_of(cell, [](QChar c) { return c.isDigit() || c == '@'; });
}

std::optional<ColumnRole> roleUnder(const QString& heading) {
    static const QStringList ofGiven =
        foldedWordsOf("nombre nombres name names firstname forename nom nome prenom izena");
    static const QStringList ofSurnames = foldedWordsOf(
        "apellido apellidos paterno materno surname surnames last lastname family cognom cognoms apelido apelidos sobrenome abizena abizenak");
    static const QStringList ofPupil = foldedWordsOf(
        "alumno alumna alumnos alumnas alumnado alumne estudiante estudiantes student students pupil pupils completo completos full fullname");
    static const QStringList fillers = foldedWordsOf(
        "y e i de del la los el a as s o ap primer primero segundo er r n pila and of first middle given");
    static const QRegularExpression numbered(R"(\d)");

    const QStringList words = foldedWordsOf(heading);
    const auto firstOf = [&](const QStringList& known) { return std::ranges::find_first_of(words, known); };
    const bool hasGiven = firstOf(ofGiven) != words.end();
    const bool hasSurnames = firstOf(ofSurnames) != words.end();
    const bool isKnown = std::ranges::all_of(words, [&](const QString& word) {
        return ofGiven.contains(word) || ofSurnames.contains(word) || ofPupil.contains(word) ||
               fillers.contains(word);
    });
    if (!isKnown)
        return std::nullopt;
    if (hasSurnames && hasGiven && !words.contains("last") && !words.contains("family"))
        return firstOf(ofSurnames) < firstOf(ofGiven) ? ColumnRole::SurnamesFirst : ColumnRole::GivenFirst;
    if (hasSurnames)
        return words.contains("first") && words.contains("last") ? ColumnRole::GivenFirst
                                                                 : ColumnRole::Surnames;
    if (firstOf(ofPupil) != words.end()) // "Alumno 1" is somebody.
        return heading.contains(numbered) ? std::nullopt : std::optional(ColumnRole::GivenFirst);
    return hasGiven || words == QStringList{"first"} ? std::optional(ColumnRole::Given) : std::nullopt;
}

bool looksLikeTitle(const QString& text) {
    static const QStringList openings = foldedWordsOf(
        "lista listado nomina relacion curso clase grupo grado seccion colegio escuela instituto institucion ceip ies "
        "tutor tutora docente profesor profesora maestro maestra total pagina firma list roster class grade year teacher page");
    static const QRegularExpression dated(R"re(:|\d.* \S| \d{3}|^\d{1,2}(\.?[º°ª] ?|-?)"?\p{L}"?$)re");
    return text.contains(dated) || (!text.contains(',') && openings.contains(foldedWordsOf(text).value(0)));
}

} // namespace puntigato
