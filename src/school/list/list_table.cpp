#include "school/list/list_table.h"

#include "school/list/list_cells.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>

#include <span>

namespace puntigato {
namespace {

/// Normalises the text and its spaces, and removes the invisible marks that come along with copied text.
QString tidied(QString text) {
    static const QRegularExpression marks(
        R"([\x{feff}\x{200b}\x{ad}\x{200e}\x{200f}\x{202a}\x{202c}\x{2066}\x{2068}\x{2069}])");
    return normalised(withoutLineBreaks(text.remove(marks)).simplified(), QString::NormalizationForm_C);
}

/// Replaces the line breaks inside quoted cells with spaces. A spreadsheet quotes a cell of several lines,
/// such as a wrapped heading.
QString withCellsOnOneLine(QString text) {
    static const QRegularExpression quoted(R"re((?<![^\t;,\r\n])"[^"]{1,200}+"(?![^\t;,\r\n]))re");
    for (const auto& match : quoted.globalMatch(QString(text)))
        std::ranges::replace_if(
            std::span(text.data() + match.capturedStart(), match.capturedLength()),
            [](QChar c) { return c.isSpace(); }, ' ');
    return text;
}

/// A table that is copied from a PDF may arrive with each cell on its own line. If the lines "1", "2" and "3"
/// are equally far apart, they are taken as row numbers, and the lines are joined back into rows.
QStringList withCellsInRows(const QStringList& lines) {
    const qsizetype first = lines.indexOf("1");
    const qsizetype width = lines.indexOf("2") - first;
    if (first < 0 || width < 2 || lines.value(first + 2 * width) != "3")
        return lines;
    QStringList rows = lines.first(first % width);
    for (qsizetype start = first % width; start < lines.size(); start += width)
        rows << lines.mid(start, width).join('\t');
    return rows;
}

QStringList linesOf(const QString& text) {
    static const QRegularExpression lineEnd(R"([\n\r\x{2028}\x{2029}\v\f])");
    static const QRegularExpression gap(R"((?<=\S) {3,}+(?=\S))");
    // The round trip through UTF-8 removes unpaired surrogates, which would make every regular expression
    // fail.
    QStringList lines = withCellsOnOneLine(QString::fromUtf8(text.toUtf8())).split(lineEnd);
    lines.removeIf([](const QString& line) { return tidied(line).isEmpty() || isCodeFence(line); });
    // A single line may be a sentence, such as "Son estos: Ana, Beto y Carla."
    if (lines.size() == 1 && lines.first().contains(',')) {
        static const QRegularExpression beforeLast(R"( (?:y|e|and) (?=[^,]*$))");
        static const QRegularExpression around(R"(^[^:]*+: |\.\s*$)");
        lines.first().remove(around).replace(beforeLast, ", ");
    }
    if (!text.contains('\t'))
        lines = withCellsInRows(lines);
    // Columns may be lined up with spaces instead of tabs.
    if (!text.contains('\t') && 2 * lines.filter(gap).size() > lines.size())
        lines.replaceInStrings(gap, "\t");
    return lines;
}

/// Guesses the character that separates the columns. The rules, in order:
///
/// - A tab, a semicolon or '|', if it is in at least half as many lines as the comma is.
///
/// - The comma, if most lines have one, or any line has several.
///
/// - Otherwise a line break, so that each line is one cell, and its commas are part of a name.
QChar separatorOf(const QStringList& lines) {
    const auto linesWith = [&](QChar separator) {
        return std::ranges::count_if(lines,
                                     [&](const QString& line) { return line.trimmed().contains(separator); });
    };
    for (const QChar separator : QString("\t;|"))
        if (linesWith(separator) > 0 && 2 * linesWith(separator) >= linesWith(','))
            return separator;
    const bool hasColumns =
        std::ranges::any_of(lines, [](const QString& line) { return line.count(',') > 1; });
    return hasColumns || 2 * linesWith(',') > lines.size() ? ',' : '\n';
}

} // namespace

ListTable ListTable::read(const QString& text) {
    if (text.size() > maxLength)
        throw Problem(Text::tr("El texto es demasiado largo para ser una lista: pasa de %L1 caracteres.")
                          .arg(maxLength));
    const QStringList lines = linesOf(text);
    const QChar separator = separatorOf(lines);
    // A quoted cell may contain separators, as in CSV.
    const QRegularExpression cell(
        QString(R"re((?:^|(?<=[%1]))(?: *+"((?:[^"]++|"")*+)" *+(?=[%1]|$)|([^%1]*+)))re").arg(separator));

    ListTable table{{}, separator == ','};
    for (const QString& line : lines) {
        QStringList cells;
        for (const auto& match : cell.globalMatch(line))
            cells << tidied(QString(match.captured(1).replace("\"\"", "\"") + match.captured(2))
                                .left(maxTypedTextLength));
        while (!cells.isEmpty() && cells.last().isEmpty())
            cells.removeLast();
        if (!cells.isEmpty())
            table.rows << cells;
    }
    if (const QStringList only = table.rows.value(0);
        table.rows.size() == 1 &&
        std::ranges::none_of(only, [](const QString& each) { return roleOfHeading(each).has_value(); }) &&
        separator != '\t' && only.size() > (separator == ',' ? 2 : 1)) {
        table = {}; // A single line such as "Ana, Beto, Carla" is a list of pupils, not one row.
        for (const QString& name : only)
            table.rows << QStringList{name};
    }
    if (table.rows.size() > maxRows)
        throw Problem(
            Text::tr("El texto es demasiado largo para ser una lista: pasa de %L1 filas.").arg(maxRows));

    qsizetype columns = 0;
    for (const QStringList& row : std::as_const(table.rows))
        columns = std::clamp<qsizetype>(row.size(), columns, maxColumns);
    // A numbered list from a word processor has its numbers in the first column. A line that was added by
    // hand has no number, so it gets an empty first cell.
    const bool isNumbered = columns == 2 && std::ranges::all_of(table.rows, [](const QStringList& row) {
                                return row.size() == 1 || !couldBeName(row.first());
                            });
    for (QStringList& row : table.rows) {
        if (isNumbered && row.size() == 1 && !nameInCell(row.first()).isEmpty())
            row.prepend({});
        row.resize(columns);
    }
    return table;
}

} // namespace puntigato
