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
    std::ranges::transform(words, words.begin(), looseMatchKey);
    return words;
}

bool hasDigitOrAddress(const QString& text) {
    return std::ranges::any_of(text, [](QChar c) { return c.isDigit() || c == '@'; });
}

} // namespace

QString withoutLeadingNumber(QString cell) {
    return cell.remove(numberOrBullet());
}

QString nameInCell(const QString& cell) {
    static const QRegularExpression withoutName(R"(^(?:[#(]?\d[\d .,/:)º°ª-]*+|[^\s@]++@\S++|[-–—_.:]++)$)");
    static const QRegularExpression remark(R"( \(\D[^)]*+\)|(?<=\p{L}) [-–] .*)");
    // This matches what cannot be part of a name: numbers, email addresses, abbreviations such as "D.N.I.", a
    // letter for the sex beside a number, and punctuation on its own.
    static const QRegularExpression notPartOfName(
        R"((?:^| )(?:[MFH] (?=\S*\d))?(?:\S*[\d@]\S*+|(?:\p{Lu}\.){3,}+|[^\p{L} &]++)(?= |$))");
    static const QRegularExpression numberedPupil(R"(^\D+ \(?\d{1,2}\)?$)");
    if (cell.contains(withoutName))
        return {};
    const QString text = withoutLeadingNumber(cell).remove(remark);
    QStringList runs = text.split(notPartOfName, Qt::SkipEmptyParts);
    if (runs.isEmpty() || text.contains(numberedPupil))
        return text;
    static const QRegularExpression word(R"(\p{L}{3})");
    return runs.filter(word).value(0, runs.first()).trimmed();
}

bool isNameWithCode(const QString& cell) {
    return couldBeName(cell) && hasDigitOrAddress(cell) && !looksLikeTitle(nameInCell(cell)) &&
           !beginsLikeTitle(cell);
}

bool isNumberedName(const QString& cell) {
    static const QRegularExpression form(R"(^\d\.?[º°ª] ?\p{L} )"); // A school year, such as "5.º B".
    return cell.contains(numberOrBullet()) && !cell.contains(form) && couldBeName(cell);
}

bool couldBeName(const QString& cell) {
    static const QRegularExpression other(
        R"([\d@]|^[A-Za-z]?$|^(?i:femenino|masculino|mujer|hombre|niñ[oa]|(fe)?male|s[ií]|yes|no)$)");
    const QString name = nameInCell(cell);
    // A single lower-case word between numbers is probably a month, as in "3 mar 2025".
    const bool isAmongNumbers =
        name == name.toLower() && !name.contains(' ') && hasDigitOrAddress(withoutLeadingNumber(cell));
    return !isAmongNumbers && !name.contains(other) &&
           std::ranges::any_of(name, [](QChar c) { return c.isLetter(); });
}

bool isNumberOrCode(const QString& cell) {
    return !couldBeName(cell) && hasDigitOrAddress(cell);
}

std::optional<ColumnRole> roleOfHeading(const QString& heading) {
    static const QStringList firstNameWords =
        foldedWordsOf("nombre nombres name names firstname forename nom nome prenom izena");
    static const QStringList surnameWords = foldedWordsOf(
        "apellido apellidos paterno materno surname surnames last lastname family cognom cognoms apelido apelidos sobrenome abizena abizenak");
    static const QStringList pupilWords = foldedWordsOf(
        "alumno alumna alumnos alumnas alumnado alumne nino nina estudiante estudiantes student students pupil pupils completo completos full fullname");
    static const QStringList fillers = foldedWordsOf(
        "y e i de del la los el a as s o ap primer primero segundo segon er r n no pila and of first middle given");
    static const QRegularExpression numbered(R"(\d)");

    const QStringList words = foldedWordsOf(heading);
    const auto firstOf = [&](const QStringList& known) { return std::ranges::find_first_of(words, known); };
    const bool hasGiven = firstOf(firstNameWords) != words.end();
    const bool hasSurnames = firstOf(surnameWords) != words.end();
    const bool isKnown = std::ranges::all_of(words, [&](const QString& word) {
        return firstNameWords.contains(word) || surnameWords.contains(word) || pupilWords.contains(word) ||
               fillers.contains(word);
    });
    if (!isKnown)
        return std::nullopt;
    if (hasSurnames && hasGiven && !words.contains("last") && !words.contains("family"))
        return firstOf(surnameWords) < firstOf(firstNameWords) ? ColumnRole::SurnamesFirst
                                                               : ColumnRole::GivenFirst;
    if (hasSurnames)
        return words.contains("first") && words.contains("last") ? ColumnRole::GivenFirst
                                                                 : ColumnRole::Surnames;
    if (firstOf(pupilWords) != words.end()) // "Alumno 1" is a pupil's placeholder name, not a heading.
        return heading.contains(numbered) ? std::nullopt : std::optional(ColumnRole::GivenFirst);
    return hasGiven || words == QStringList{"first"} ? std::optional(ColumnRole::Given) : std::nullopt;
}

bool isHeadingOfSecondPart(const QString& heading) {
    static const QRegularExpression second("matern|segundo|segon|middle|2",
                                           QRegularExpression::CaseInsensitiveOption);
    return heading.contains(second);
}

bool isHeadingOfAdults(const QString& heading) {
    static const QRegularExpression adult(
        R"(\b(madre|padres?|tutor|apoderad[oa]|acudiente|parent|guardian)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return heading.contains(adult) && !heading.contains(':');
}

bool beginsLikeTitle(const QString& text) {
    static const QStringList openings = foldedWordsOf(
        "lista listado nomina relacion curso clase grupo grado seccion colegio escuela instituto institucion ceip ies "
        "tutor tutora docente profesor profesora maestro maestra total promedio media pagina firma list roster class grade year teacher page");
    return !text.contains(',') && openings.contains(foldedWordsOf(text).value(0));
}

bool looksLikeTitle(const QString& text) {
    static const QRegularExpression titleMarks(
        R"re([:!]|\d.* \S| \d{3}|^\d{1,2}(\.?[º°ª] ?|-?)"?\p{L}"?$)re");
    static const QStringList headings = foldedWordsOf(
        "apellido apellidos nombre nombres alumnos alumnas estudiantes varones hombres mujeres ninos ninas");
    const QStringList words = foldedWordsOf(text);
    return text.contains(titleMarks) || std::ranges::find_first_of(words, headings) != words.end();
}

} // namespace puntigato
