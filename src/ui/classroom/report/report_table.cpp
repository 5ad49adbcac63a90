#include "ui/classroom/report/report_table.h"

#include "text/typed_text.h"
#include "ui/theme/theme.h"

namespace puntigato {

void ReportTable::setReport(Report report) {
    beginResetModel();
    m_report = std::move(report);
    endResetModel();
}

int ReportTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_report.rows.size());
}

int ReportTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_report.tasks.size()) + 2;
}

QVariant ReportTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Report::Row& row = m_report.rows[index.row()];
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignCenter);
    if (role == Qt::DisplayRole)
        return row.cell(index.column());
    if (!row.readError.isEmpty())
        return role == Qt::AccessibleTextRole ? row.readError : QVariant();
    if (index.column() >= row.tasks.size())
        return {};
    const TaskProgress& progress = row.tasks[index.column()];
    const Theme& theme = currentTheme();
    const bool isStuck = !progress.stuckOn.isEmpty();
    const QColor ifNotStuck = progress.isDone() ? theme.good : theme.highlighter;
    switch (role) {
    case Qt::AccessibleTextRole:
        return QStringList{row.pupil.wholeName.text(), m_report.tasks[index.column()].title(),
                           progress.text()}
                   .join(", ") +
               (isStuck ? ". " + tr("Necesita ayuda con: %1").arg(progress.stuckOn) : QString());
    case Qt::BackgroundRole:
        return progress.hasBegun
                   ? QColor(mixColours(rgbOf(theme.card), rgbOf(isStuck ? theme.alert : ifNotStuck), 0.25))
                   : QVariant();
    default: return {};
    }
}

QVariant ReportTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return excerpt(m_report.rows[section].pupil.wholeName.surnamesFirst());
    if (section >= m_report.tasks.size())
        return section == m_report.tasks.size() ? tr("Partidas") : tr("Capítulo");
    return QString(excerpt(m_report.tasks[section].title()) + '\n' +
                   tr("%n listo(s)", nullptr, m_report.finished(section)));
}

} // namespace puntigato
