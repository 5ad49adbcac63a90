#include "school/list/list_layout.h"

#include "school/list/whole_name.h"
#include "text/typed_text.h"

namespace puntigato {
namespace {

using enum ColumnRole;

qsizetype filledCellCount(const QStringList& row) {
    return row.size() - row.count(QString());
}

/// The fraction of the cells, from 0 to 1, that pass the test.
template <typename Test>
double fractionOf(const QStringList& cells, Test holds) {
    return static_cast<double>(std::ranges::count_if(cells, holds)) /
           std::max(1.0, static_cast<double>(cells.size()));
}

QStringList nameCellsOf(const QStringList& row, const QList<ColumnRole>& roles) {
    QStringList cells;
    for (int column = 0; column < row.size(); ++column)
        if (roles[column] != Ignored && !nameInCell(row[column]).isEmpty())
            cells << row[column];
    return cells;
}

QStringList namePartsIn(const QString& cell) {
    return partsOfName(nameInCell(cell));
}

/// A third of Spanish surnames end in z, such as López and Ruiz, and hardly any first name does.
bool endsInZ(const QString& word) {
    return word.endsWith('z', Qt::CaseInsensitive);
}

double fractionEndingInZ(const QStringList& cells) {
    return fractionOf(cells,
                      [](const QString& cell) { return std::ranges::any_of(namePartsIn(cell), endsInZ); });
}

double fractionWithAtLeastParts(const QStringList& cells, qsizetype minParts) {
    return fractionOf(cells,
                      [minParts](const QString& cell) { return namePartsIn(cell).size() >= minParts; });
}

/// Whether the names are sorted by their first letter, and are too many for that to be chance.
bool isSorted(const QStringList& cells) {
    return cells.size() > 4 && std::ranges::is_sorted(cells, {}, [](const QString& cell) {
               return looseMatchKey(nameInCell(cell)).left(1);
           });
}

/// Whether most of the cells hold both first names and surnames.
bool areWholeNames(const QStringList& cells) {
    const auto isMarked = [](const QString& cell) {
        return WholeName::fromMarkedSurnames(nameInCell(cell)).has_value();
    };
    return fractionOf(cells, isMarked) > 0.5 || fractionWithAtLeastParts(cells, 3) > 0.6;
}

/// Guesses the order of the parts, and the number of surnames, in a column of whole names.
ColumnRole roleOfWholeNames(const QStringList& cells, ColumnRole byHeading = Ignored) {
    const auto isAtStart = [](const QString& cell) {
        return namePartsIn(cell).size() > 1 && endsInZ(namePartsIn(cell).first());
    };
    const auto isAtEnd = [](const QString& cell) {
        return namePartsIn(cell).size() > 1 && endsInZ(namePartsIn(cell).last());
    };
    // Require at least two names whose first word ends in z, since a single one may be a first name such as
    // Beatriz or Luz.
    const bool beginsWithSurnames = std::ranges::count_if(cells, isAtStart) >
                                    std::max<qsizetype>(1, std::ranges::count_if(cells, isAtEnd));
    // If many names have only two parts, these pupils have one surname each.
    const bool haveOneSurname = cells.size() > 4 && fractionWithAtLeastParts(cells, 2) > 0.8 &&
                                fractionWithAtLeastParts(cells, 3) < 0.6 &&
                                fractionWithAtLeastParts(cells, 4) < 0.1;
    if (beginsWithSurnames || byHeading == SurnamesFirst)
        return haveOneSurname ? OneSurnameThenGiven : SurnamesFirst;
    return haveOneSurname ? GivenThenOneSurname : GivenFirst;
}

} // namespace

ListLayout::ListLayout(const ListTable& table) : m_table(table) {
    findHeadings();
    findBody();
}

QList<ColumnRole> ListLayout::guessRoles() const {
    for (const int shift : {0, 1}) // A column of numbers may have been left without a heading.
        if (QList<ColumnRole> roles = rolesByHeadings(shift); !roles.isEmpty())
            return roles;
    return rolesByShape();
}

ListLayout::CodeColumns ListLayout::codeColumnsFor(const QList<ColumnRole>& roles) const {
    CodeColumns columns;
    for (int column = 0; column < m_table.columns(); ++column) {
        for (const auto test :
             roles[column] == Ignored ? QList{isNumberOrCode} : QList{isNameWithCode, isNumberedName})
            if (const auto coded = std::ranges::count_if(cellsOf(column), test);
                2 * coded >= m_body.size() && (coded > 1 || m_body.size() == 1))
                columns[column] = test;
    }
    return columns;
}

// The pupils begin at the first typical row, and the rows above it are titles. Every later row counts too,
// since it may be a pupil who was added by hand.
//
// If some column has a number or a code in most rows, a row is typical if it has one there. Otherwise it is
// typical if it has as many filled cells as most rows.
QList<bool> ListLayout::guessPupilRows(const QList<ColumnRole>& roles) const {
    constexpr qsizetype rowsOfFooter = 2;
    const CodeColumns codeColumns = codeColumnsFor(roles);
    const bool hasParts = roles.contains(Given) && roles.contains(Surnames) && !m_headings.isEmpty();
    QList<bool> arePupils;
    bool hasBegun = false;
    for (qsizetype index = 0; index < m_table.rows.size(); ++index) {
        const QStringList& row = m_table.rows[index];
        QStringList parts = nameCellsOf(row, roles);
        if (hasBegun)
            std::ranges::transform(parts, parts.begin(), withoutLeadingNumber);
        const QString text = parts.join(", ");
        const bool hasCode = std::ranges::any_of(codeColumns.keys(), [&](int column) {
            return codeColumns[column](row[column]) &&
                   (roles[column] != Ignored || !looksLikeTitle(nameInCell(row[column])));
        });
        const bool hasWordsInCodeColumn = std::ranges::any_of(codeColumns.keys(), [&](int column) {
            return roles[column] == Ignored && couldBeName(row[column]);
        });
        const bool isFull = hasCode || (codeColumns.isEmpty() && filledCellCount(row) >= m_usualFilledCells);
        const bool isTypical =
            text.contains(',') || (isFull && (!hasParts || !row[roles.indexOf(Given)].isEmpty()));
        // Whether the row is where a title or a footer could be: above the pupils, near the end, or a repeat
        // of the first row, as at the top of each page of a long list.
        const bool isAtEdge =
            !hasBegun || row == m_table.rows.first() || index + rowsOfFooter >= m_table.rows.size();
        const bool isTitle =
            !hasCode && (hasWordsInCodeColumn || looksLikeTitle(text) || (isAtEdge && beginsLikeTitle(text)));
        arePupils << (!parts.isEmpty() && !m_headingRows.contains(index) && !isTitle &&
                      (isTypical || hasBegun));
        hasBegun = hasBegun || arePupils.last();
    }
    return arePupils;
}

// Heading rows may occur in several places in a table. Use the group of heading rows that has the most
// ordinary rows under it.
void ListLayout::findHeadings() {
    const QList<QStringList>& rows = m_table.rows;
    const auto headsNames = [](const QString& cell) { return roleOfHeading(cell).has_value(); };
    // The rows in which exactly one cell reads like a heading, grouped by that cell's column and text.
    QHash<std::pair<int, QString>, QSet<QStringList>> rowsBySoleHeading;
    for (const QStringList& row : rows)
        if (const auto heading = std::ranges::find_if(row, headsNames);
            std::ranges::count_if(row, headsNames) == 1)
            rowsBySoleHeading[{heading - row.begin(), *heading}] << row;
    const auto isHeading = [&](const QStringList& row, int column) {
        // A word that many different rows have in this column is a value and not a heading, such as
        // "Estudiante" in a column of roles.
        const bool isAValue = rowsBySoleHeading.value({column, row[column]}).size() > 1;
        const bool isLabel =
            row[column].endsWith(':') && !roleOfHeading(row.value(column + 1)) && filledCellCount(row) > 1;
        return roleOfHeading(row[column]) && !isLabel && !isAValue;
    };
    QStringList headings;
    qsizetype rowsUnderHeading = 0;
    qsizetype maxRowsUnderHeading = 0;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        for (int column = 0; column < m_table.columns() && !m_headingRows.contains(index); ++column)
            if (isHeading(rows[index], column))
                m_headingRows << index;
        if (!m_headingRows.contains(index)) {
            if (!headings.isEmpty() && ++rowsUnderHeading > maxRowsUnderHeading)
                std::tie(m_headings, maxRowsUnderHeading) = std::pair(headings, rowsUnderHeading);
            continue;
        }
        if (std::exchange(rowsUnderHeading, 0) > 0 || headings.isEmpty())
            headings = rows[index];
        for (int column = 0; column < m_table.columns(); ++column)
            if (!rows[index][column].isEmpty())
                headings[column] = rows[index][column];
    }
}

void ListLayout::findBody() {
    // Maps a number of filled cells to the weight of the rows that have that many. Fuller rows weigh more, so
    // that many short titles do not outweigh the pupils.
    QMap<qsizetype, qsizetype> weights;
    for (qsizetype index = 0; index < m_table.rows.size(); ++index) {
        if (const qsizetype filled = filledCellCount(m_table.rows[index]); !m_headingRows.contains(index)) {
            m_body << m_table.rows[index];
            weights[filled] += filled * filled;
        }
    }
    if (!weights.isEmpty())
        m_usualFilledCells = std::ranges::max_element(weights).key();
    m_body.removeIf([this](const QStringList& row) { return 2 * filledCellCount(row) < m_usualFilledCells; });
}

QStringList ListLayout::cellsOf(int column) const {
    QStringList cells;
    for (const QStringList& row : m_body)
        if (!row.value(column).isEmpty())
            cells << row[column];
    return cells;
}

// A column of towns or grades repeats its values far more than a column of surnames does.
bool ListLayout::holdsNames(int column) const {
    QStringList cells = cellsOf(column);
    const qsizetype filled = cells.size();
    const bool areWords = fractionOf(cells, [](const QString& cell) {
                              return couldBeName(cell) && !roleOfHeading(cell);
                          }) > 0.5;
    const bool areAdults = filled > 1 && m_table.columns() > 1 && isHeadingOfAdults(cells.first());
    cells.removeDuplicates();
    return areWords && !areAdults && 3 * filled >= m_body.size() && 3 * cells.size() > filled;
}

QList<ColumnRole> ListLayout::rolesByHeadings(int shift) const {
    QList<ColumnRole> roles(m_table.columns(), Ignored);
    for (int column = shift; column < m_headings.size(); ++column) {
        roles[column] = roleOfHeading(m_headings[column - shift]).value_or(Ignored);
        if (roles[column] != Ignored &&
            fractionOf(cellsOf(column), [](const QString& cell) { return nameInCell(cell).isEmpty(); }) > 0.5)
            return {};
    }
    // Any column of whole names only repeats what the columns of first names and surnames have.
    if (roles.contains(Surnames) && roles.contains(Given)) {
        std::ranges::replace_if(roles, isWholeName, Ignored);
        return roles;
    }
    // Beside "Apellidos", a heading such as "Nombre del alumno" means only the first names.
    if (roles.contains(Surnames)) {
        std::ranges::replace_if(roles, isWholeName, Given);
        return roles.contains(Given) ? roles : QList<ColumnRole>();
    }
    QString firstHeading;
    for (int column = shift; column < m_headings.size(); ++column) {
        const QString& heading = m_headings[column - shift];
        if (roles[column] == Ignored)
            continue;
        if (firstHeading.isEmpty())
            firstHeading = heading;
        QList<int> spanned{column}; // A heading in a merged cell also covers the next columns.
        while (m_headings.value(spanned.last() + 1 - shift).isEmpty() && holdsNames(spanned.last() + 1))
            spanned << spanned.last() + 1;
        // A further column of names is used only if it repeats the first heading, as in a list that is laid
        // out in two halves side by side.
        if (heading != firstHeading)
            roles[column] = Ignored;
        else if (spanned.size() > 1)
            guessRolesOfAdjacentColumns(spanned, roles);
        else
            roles[column] = roleOfWholeNames(cellsOf(column), roles[column]);
        column = spanned.last();
    }
    return firstHeading.isEmpty() ? QList<ColumnRole>() : roles;
}

// The first group of adjacent columns with names is assumed to hold the pupils. Later groups probably hold
// parents or towns, and are ignored. The exception is a later group that is numbered, if the first group is
// numbered too.
QList<ColumnRole> ListLayout::rolesByShape() const {
    QList<ColumnRole> roles(m_table.columns(), Ignored);
    const auto isSmallNumber = [](const QString& cell) {
        return cell.size() < 5 && nameInCell(cell).isEmpty() && isNumberOrCode(cell);
    };
    const auto isNumbered = [&](int column) {
        QStringList before = cellsOf(column - 1);
        return fractionOf(cellsOf(column), isNumberedName) > 0.5 ||
               (fractionOf(before, isSmallNumber) > 0.5 && before.removeDuplicates() == 0);
    };
    QList<QList<int>> runs;
    for (int column = 0; column < m_table.columns(); ++column) {
        // Accept a mostly empty fourth column of names: it holds middle names, which few pupils have.
        const bool holdsMiddleNames = !runs.isEmpty() && runs.last().size() == 3 &&
                                      fractionOf(cellsOf(column), couldBeName) == 1 &&
                                      3 * cellsOf(column).size() < m_body.size();
        if (!holdsNames(column) && !holdsMiddleNames)
            continue;
        const bool continues =
            !runs.isEmpty() && !isNumbered(column) &&
            (runs.last().last() == column - 1 ||
             (runs.last().last() == column - 2 && 3 * cellsOf(column - 1).size() < m_body.size()));
        if (continues)
            runs.last() << column;
        else if (runs.isEmpty() || (isNumbered(column) && isNumbered(runs.first().first())))
            runs << QList{column};
    }
    for (const QList<int>& run : std::as_const(runs))
        guessRolesOfAdjacentColumns(run, roles);
    // If no column holds real names, take the first that has any text, such as "Alumno 1" or "A".
    for (int column = 0; runs.isEmpty() && column < m_table.columns(); ++column) {
        if (fractionOf(cellsOf(column), [](const QString& cell) { return !nameInCell(cell).isEmpty(); }) >
            0.3) {
            roles[column] = GivenFirst;
            break;
        }
    }
    return roles;
}

void ListLayout::guessRolesOfAdjacentColumns(QList<int> columns, QList<ColumnRole>& roles) const {
    const auto cells = [&](qsizetype place) { return cellsOf(columns[place]); };
    if (columns.size() == 1 || areWholeNames(cells(0)) ||
        (areWholeNames(cells(1)) && fractionWithAtLeastParts(cells(0), 2) > 0.9)) {
        roles[columns.first()] = roleOfWholeNames(cells(0));
        return;
    }
    constexpr double minFraction = 0.6;
    const auto hasTwoParts = [&](qsizetype place) {
        return fractionWithAtLeastParts(cells(place), 2) > minFraction;
    };
    const bool hasBothSurnames =
        hasTwoParts(1) || (hasTwoParts(0) && fractionEndingInZ(cells(0)) > fractionEndingInZ(cells(1)));
    if (columns.size() > 3 && (hasTwoParts(0) || hasTwoParts(2) || hasTwoParts(3)))
        columns.resize(3);
    columns = columns.mid(0, hasBothSurnames || (columns.size() > 2 && areWholeNames(cells(2))) ? 2 : 4);

    // Decide which column holds surnames. With two columns, cells of two words suggest both surnames. With
    // more columns, each surname has its own, so such cells suggest two first names.
    const qsizetype last = columns.size() - 1;
    const double weightOfTwoParts = (columns.size() == 2 ? 0.2 : -0.2);
    const auto surnameScore = [&](qsizetype place) {
        return fractionEndingInZ(cells(place)) + weightOfTwoParts * fractionWithAtLeastParts(cells(place), 2);
    };
    // Surnames usually come first in a list that is split at commas, has over two name columns or is sorted.
    // For such a list, weak evidence is settled in favour of surnames first.
    const bool surnamesUsuallyLead = m_table.isSplitAtCommas || columns.size() > 2 || isSorted(cells(0));
    const double tolerance = m_table.isSplitAtCommas && last == 1
                                 ? std::max(0.15, 1.3 / static_cast<double>(m_body.size()))
                                 : 0.05;
    const bool beginsWithSurnames =
        surnameScore(0) - surnameScore(last) > (surnamesUsuallyLead ? -tolerance : tolerance);
    const qsizetype givenColumns = columns.size() / 2;
    for (qsizetype place = 0; place <= last; ++place)
        roles[columns[place]] = (beginsWithSurnames ? last - place : place) < givenColumns ? Given : Surnames;
}

} // namespace puntigato
