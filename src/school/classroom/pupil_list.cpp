#include "school/classroom/pupil_list.h"

#include "school/classroom/list_words.h"
#include "school/classroom/school_class.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>

#include <span>

namespace puntigato {
namespace {

using Order = PupilList::Order;

struct Row {
    QString line;
    QChar separator;
    QStringList cells;
};

QString tidied(QString text) {
    text.removeIf([](QChar c) { return c == QChar::ByteOrderMark || c == u'\u200b' || c == u'\u00ad'; });
    return normalised(oneParagraph(text).simplified(), QString::NormalizationForm_C);
}

/// A spreadsheet quotes a cell of several lines, as a wrapped heading often is.
QString withCellsOnOneLine(QString text) {
    static const QRegularExpression quoted(R"re((?<![^\t;,\r\n])"[^"]{1,200}+"(?![^\t;,\r\n]))re");
    for (const auto& match : quoted.globalMatch(QString(text)))
        std::ranges::replace_if(
            std::span(text.data() + match.capturedStart(), match.capturedLength()),
            [](QChar c) { return c.isSpace(); }, ' ');
    return text;
}

/// A cell that begins with a quote holds its separators, as in CSV.
Row rowOf(const QString& line) {
    static const QString form = R"re((?:^|(?<=%1))(?: *+"((?:[^"]++|"")*+)" *+(?=%1|$)|([^%1]*+)))re";
    static const QMap<QChar, QRegularExpression> cells{{'\t', QRegularExpression(form.arg('\t'))},
                                                       {';', QRegularExpression(form.arg(';'))},
                                                       {',', QRegularExpression(form.arg(','))}};
    const QChar ifNoTab = line.contains(';') ? ';' : ',';
    Row row{tidied(line), line.trimmed().contains('\t') ? '\t' : ifNoTab, {}};
    for (const auto& match : cells[row.separator].globalMatch(line))
        row.cells << tidied(match.captured(1).replace("\"\"", "\"") + match.captured(2));
    return row;
}

bool isNumber(const QString& cell) {
    static const QRegularExpression number(R"(^[#(]?\d++[ .)º°ª-]*+$)");
    return cell.contains(number);
}

/// Without "1.", "1)", "1 -" or a bullet.
QString unnumbered(QString cell) {
    static const QRegularExpression marker(
        R"(^(?:[#(]?\d{1,4}(?:[.):º°ª–-]++ *+| ++(?:[.–-] *+)?)|[•·▪●*–-] ++)(?=[^\d]))");
    return cell.remove(marker);
}

/// Not a number, a date, an address, a form or a sex.
bool isWords(const QString& cell) {
    static const QRegularExpression other(
        R"([\d@]|^[A-Za-z]?$|^(?i:femenino|masculino|mujer|hombre|niñ[oa]|(fe)?male)$)");
    return !cell.contains(other) && std::ranges::any_of(cell, [](QChar c) { return c.isLetter(); });
}

/// "Apellido, Nombre" is turned round.
QString inOrder(const QString& cell) {
    return cell.count(',') == 1 ? QString(cell.section(',', 1) + ' ' + cell.section(',', 0, 0)).simplified()
                                : cell;
}

/// Those that may hold a name. Where none looks like one, as with "Ana 2", it is the longest.
QStringList nameCellsOf(const Row& row) {
    QStringList cells;
    for (const QString& cell : row.cells)
        if (!cell.isEmpty() && !isNumber(cell))
            cells << unnumbered(cell);
    QStringList words = cells;
    words.removeIf(std::not_fn(isWords));
    if (!words.isEmpty() || cells.isEmpty())
        return words;
    return {std::ranges::max(cells, {},
                             [](const QString& cell) { return cell.contains('@') ? 0 : cell.size(); })};
}

bool isHeader(const Row& row) {
    return std::ranges::any_of(row.cells,
                               [](const QString& cell) { return columnUnder(cell) != Column::Other; });
}

/// A header that comes round again begins the next pupil.
QStringList namesUnder(const Row& header, Row row) {
    if (row.cells.size() > header.cells.size() && isNumber(row.cells.first()))
        row.cells.removeFirst();
    QList<QStringList> pupils;
    QString opening;
    qsizetype givenNames = 0;
    for (int index = 0; index < header.cells.size(); ++index) {
        const Column column = columnUnder(header.cells[index]);
        if (column == Column::Other)
            continue;
        if (pupils.isEmpty() || header.cells[index] == opening) {
            opening = header.cells[index];
            pupils << QStringList();
            givenNames = 0;
        }
        pupils.last().insert(column == Column::Name ? givenNames++ : pupils.last().size(),
                             inOrder(unnumbered(row.cells.value(index))));
    }
    QStringList names;
    for (const QStringList& parts : std::as_const(pupils))
        names << parts.join(' ').simplified();
    names.removeAll(QString());
    return names;
}

/// Two halves of a list side by side are each numbered, or each in the form "Apellido, Nombre".
bool hasAPupilInEach(const Row& row, const QStringList& names) {
    int numbered = 0;
    for (int index = 0; index < row.cells.size(); ++index) {
        const QString cell = unnumbered(row.cells[index]);
        if (isWords(cell) && (cell != row.cells[index] || isNumber(row.cells.value(index - 1))))
            ++numbered;
    }
    return numbered == names.size() || names.filter(",").size() == names.size();
}

Order guessOrder(const QList<QStringList>& rows, QChar separator) {
    const auto count = [&](const auto& holds) { return std::ranges::count_if(rows, holds); };
    const auto first = count([](const QStringList& cells) { return beginsWithFirstName(cells[0]); });
    const auto later = count([](const QStringList& cells) {
        return beginsWithFirstName(cells[1]) || beginsWithFirstName(cells.value(2));
    });
    const bool isARun = rows.size() == 1 && rows.first().size() > 3; // "Ana, Beto, Carla, Dani".
    const bool mayBePupils =
        separator != ',' || count([](const QStringList& cells) { return cells.size() > 2; }) > 0;
    if (isARun || (mayBePupils && 2 * std::min(first, later) > rows.size()))
        return Order::APupilEach;
    if (separator == ',')
        return first > later + 1 ? Order::NameFirst : Order::SurnameFirst;
    return later > first ? Order::SurnameFirst : Order::NameFirst;
}

QStringList namesIn(QStringList cells, Order order) {
    constexpr qsizetype mostParts = 3;
    if (order == Order::APupilEach) {
        std::ranges::transform(cells, cells.begin(), inOrder);
        return cells;
    }
    if (cells.first().contains(',')) // It is whole, and the rest is something else.
        return {inOrder(cells.first())};
    cells = cells.mid(0, order == Order::SurnameFirst && beginsWithFirstName(cells.value(1)) &&
                                 !beginsWithFirstName(cells.value(2))
                             ? 2
                             : mostParts);
    if (order == Order::SurnameFirst)
        cells.prepend(cells.takeLast());
    return {cells.join(' ')};
}

class Reader {
public:
    Reader(const QString& text, const QStringList& taken) : m_room(SchoolClass::mostPupils - taken.size()) {
        constexpr qsizetype mostOtherRows = 50;
        static const QRegularExpression lineEnd(R"([\n\r\x{2028}\x{2029}\v\f])");
        for (const QString& name : taken)
            m_taken << folded(name);
        for (const QString& line : withCellsOnOneLine(text).split(lineEnd, Qt::SkipEmptyParts)) {
            if (line.trimmed().isEmpty() || isFence(line))
                continue;
            if (const Row row = rowOf(line.left(longestTyped)); !nameCellsOf(row).isEmpty())
                m_rows << row;
            checkRoom(m_rows.size() - mostOtherRows);
        }
        dropHeadings();
    }

    PupilList read(std::optional<Order> chosen) && {
        QMap<QChar, QList<QStringList>> inDoubt; // By their separators, since a comma suggests an order.
        for (const Row& row : std::as_const(m_rows))
            if (isInDoubt(row))
                inDoubt[row.separator] << nameCellsOf(row);
        QMap<QChar, Order> orders;
        for (const auto& [separator, rows] : inDoubt.asKeyValueRange())
            orders[separator] = chosen.value_or(guessOrder(rows, separator));
        if (!orders.isEmpty())
            m_list.order = orders.first();
        for (const Row& row : std::as_const(m_rows))
            for (const QString& name :
                 m_header&& isUnderHeader(row)
                     ? namesUnder(*m_header, row)
                     : namesIn(nameCellsOf(row), isInDoubt(row) ? orders[row.separator] : Order::APupilEach))
                add(name);
        return m_list;
    }

private:
    void checkRoom(qsizetype pupils) const {
        if (pupils > m_room)
            throw Problem(Text::tr("En una clase caben %1 alumnos.").arg(SchoolClass::mostPupils));
    }

    void dropHeadings() {
        constexpr qsizetype mostAboveHeader = 8;
        qsizetype start = 0;
        for (qsizetype index = 0; index < std::min(m_rows.size(), mostAboveHeader) && !m_header; ++index) {
            if (isHeader(m_rows[index]) &&
                (m_rows[index].cells.size() > 1 || !looksLikeTitle(m_rows[index].line))) {
                m_header = m_rows[index];
                start = index + 1;
            }
        }
        while (start + 1 < m_rows.size() && looksLikeTitle(m_rows[start].line) &&
               !beginsWithFirstName(unnumbered(m_rows[start].line)))
            ++start;
        QList<Row> rest;
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            if (index < start || isHeader(m_rows[index]) || looksLikeTotal(m_rows[index].line))
                m_list.skipped << excerpt(m_rows[index].line);
            else
                rest << m_rows[index];
        }
        m_rows = rest;
    }

    bool isUnderHeader(const Row& row) const {
        return m_header && m_header->cells.size() > 1 && row.cells.size() > 1 &&
               row.separator == m_header->separator;
    }

    bool isInDoubt(const Row& row) const {
        const QStringList cells = nameCellsOf(row);
        return !isUnderHeader(row) && cells.size() > 1 && !hasAPupilInEach(row, cells);
    }

    void add(const QString& whole) {
        const QString name = shortenedName(whole);
        if (Name(name).fault()) {
            m_list.skipped << excerpt(whole);
            return;
        }
        const QString distinct =
            distinctName(name, {}, [this](const QString& tried) { return !m_taken.contains(folded(tried)); });
        m_taken << folded(distinct);
        m_list.pupils << PupilList::Entry{distinct, name != whole, distinct != name};
        checkRoom(m_list.pupils.size());
    }

    qsizetype m_room;
    QSet<QString> m_taken;
    QList<Row> m_rows;
    std::optional<Row> m_header;
    PupilList m_list;
};

} // namespace

PupilList PupilList::read(const QString& text, const QStringList& taken, std::optional<Order> order) {
    if (text.size() > longest)
        throw Problem(
            Text::tr("El texto es demasiado largo para ser una lista: pasa de %L1 caracteres.").arg(longest));
    // Half a character would stop every regular expression.
    return Reader(QString::fromUtf8(text.toUtf8()), taken).read(order);
}

QStringList PupilList::names() const {
    QStringList all;
    for (const Entry& entry : pupils)
        all << entry.name;
    return all;
}

} // namespace puntigato
