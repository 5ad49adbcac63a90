#include "school/list/pupil_list.h"

#include "school/list/list_layout.h"
#include "text/tr.h"
#include "text/typed_text.h"

namespace puntigato {

PupilList::PupilList(const QList<WholeName>& inClass) {
    for (const WholeName& name : inClass)
        m_namesInClass << looseMatchKey(name.text());
}

void PupilList::setText(const QString& text) {
    const int columnsBefore = std::exchange(m_table, {}).columns();
    m_roles.clear();
    m_ticks.clear();
    m_table = ListTable::read(text);
    if (m_table.columns() != columnsBefore)
        m_chosenRoles.clear();
    if (m_table.rows.isEmpty())
        m_chosenTicks.clear();
    guessRolesAndTicks();
}

void PupilList::chooseRole(int column, ColumnRole role) {
    using enum ColumnRole;
    const ColumnRole before = m_roles[column];
    const bool swaps = role != before && (role == Given || role == Surnames) &&
                       (before == Given || before == Surnames) && m_roles.count(before) == 1;
    if (swaps)
        std::ranges::replace(m_roles, role, before);
    // The teacher says that the names are in a column that was ignored. So the guess picked other names, such
    // as the parents', and all its columns are now ignored.
    if (isWholeName(role) && before == Ignored && m_chosenRoles.isEmpty())
        m_roles.fill(Ignored);
    m_roles[column] = role;
    for (int each = 0; each < m_roles.size(); ++each)
        m_chosenRoles[each] = m_roles[each];
    guessRolesAndTicks();
}

void PupilList::chooseTick(int row, bool ticked) {
    m_chosenTicks[keyOf(row)] = ticked;
    m_ticks[row] = ticked && !errorInRow(row);
}

QList<WholeName> PupilList::names() const {
    QList<WholeName> all;
    for (int row = 0; row < m_ticks.size(); ++row)
        if (m_ticks[row])
            all << namesIn(row);
    return all;
}

std::optional<QString> PupilList::errorInRow(int row) const {
    const QList<WholeName> names = namesIn(row);
    if (names.isEmpty())
        return Text::tr("No hay nada en las columnas del nombre.");
    for (const WholeName& name : names)
        if (auto fault = name.fault())
            return fault;
    return std::nullopt;
}

bool PupilList::isInClass(int row) const {
    const QList<WholeName> names = namesIn(row);
    return !names.isEmpty() && std::ranges::all_of(names, [this](const WholeName& name) {
        return m_namesInClass.contains(looseMatchKey(name.text()));
    });
}

void PupilList::guessRolesAndTicks() {
    const ListLayout layout(m_table);
    m_roles = layout.guessRoles();
    for (const auto& [column, role] : m_chosenRoles.asKeyValueRange())
        m_roles[column] = role;
    groupNameColumns(layout);
    m_ticks = layout.guessPupilRows(m_roles);
    for (int row = 0; row < m_ticks.size(); ++row) {
        const bool isGuessed = m_ticks[row] && !isInClass(row);
        m_ticks[row] = (m_chosenTicks.isEmpty() ? isGuessed : m_chosenTicks.value(keyOf(row), isGuessed)) &&
                       !errorInRow(row);
    }
}

// Fills `m_nameColumnsOfPupils`. In a list of two halves side by side, the same sequence of roles occurs
// twice.
void PupilList::groupNameColumns(const ListLayout& layout) {
    QList<int> columns;
    QList<ColumnRole> parts;
    for (int column = 0; column < m_roles.size(); ++column) {
        if (m_roles[column] == ColumnRole::Given || m_roles[column] == ColumnRole::Surnames) {
            columns << column;
            parts << m_roles[column];
        }
    }
    const auto repeatsEvery = [&](qsizetype length) {
        return parts.size() % length == 0 && parts.first(length).count(parts.first()) < length &&
               parts.mid(length) == parts.first(parts.size() - length);
    };
    qsizetype length = 1;
    while (length < parts.size() && !repeatsEvery(length))
        ++length;
    m_nameColumnsOfPupils.clear();
    for (qsizetype first = 0; first < columns.size(); first += length)
        std::ranges::stable_partition(
            m_nameColumnsOfPupils.emplace_back(columns.mid(first, length)),
            [&](int column) { return !isHeadingOfSecondPart(layout.headingOf(column)); });
}

QList<WholeName> PupilList::namesIn(int row) const {
    using enum ColumnRole;
    const QStringList& cells = m_table.rows[row];
    QList<WholeName> names;
    for (const QList<int>& columns : m_nameColumnsOfPupils) {
        WholeName& name = names.emplace_back();
        for (const int column : columns) {
            QString& part = m_roles[column] == Given ? name.given : name.surnames;
            part = QString(part + ' ' + nameInCell(cells[column])).trimmed();
        }
    }
    for (int column = 0; column < m_roles.size(); ++column) {
        const ColumnRole role = m_roles[column];
        if (!isWholeName(role))
            continue;
        const QString text = nameInCell(cells[column]);
        const auto read = role == GivenFirst || role == GivenThenOneSurname ? WholeName::fromGivenFirst
                                                                            : WholeName::fromSurnamesFirst;
        names << WholeName::fromMarkedSurnames(text).value_or(read(text, role < GivenThenOneSurname ? 2 : 1));
    }
    names.removeAll(WholeName());
    for (WholeName& name : names) {
        // The whole name may have been typed in a single cell.
        if (name.given.isEmpty() || (name.surnames.isEmpty() && name.given.contains(',')))
            name =
                WholeName::fromMarkedSurnames(name.text()).value_or(WholeName::fromGivenFirst(name.text()));
        name = name.inOrdinaryCapitals();
    }
    return names;
}

QString PupilList::keyOf(int row) const {
    const QStringList& cells = m_table.rows[row];
    return cells.join('\t') + '\t' +
           QString::number(std::count(m_table.rows.begin(), m_table.rows.begin() + row, cells));
}

} // namespace puntigato
