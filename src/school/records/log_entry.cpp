#include "school/records/log_entry.h"

namespace puntigato {
namespace {

const QStringList& kindWords() {
    static const QStringList words{"solved", "missed", "began", "ended", "sat-with"};
    return words;
}

} // namespace

LogEntry LogEntry::now(Kind kind, const QString& subject) {
    const QDateTime local = QDateTime::currentDateTime();
    return {local.date(), kind == Kind::SatWith ? QTime(0, 0) : local.time(), kind, subject};
}

std::optional<LogEntry> LogEntry::parse(const QString& line) {
    constexpr qsizetype maxLength = 200;
    const QStringList parts = line.split(' ');
    if (line.size() > maxLength || parts.size() < 4)
        return std::nullopt;
    const QDate date = QDate::fromString(parts[0], Qt::ISODate);
    const QTime time = QTime::fromString(parts[1], Qt::ISODateWithMs);
    const auto kind = kindWords().indexOf(parts[2]);
    if (!date.isValid() || !time.isValid() || kind < 0)
        return std::nullopt;
    return LogEntry{date, time, static_cast<Kind>(kind), parts.mid(3).join(' ')};
}

QString LogEntry::line() const {
    return QStringList{date.toString(Qt::ISODate), time.toString(Qt::ISODateWithMs),
                       kindWords().at(static_cast<int>(kind)), subject}
        .join(' ');
}

QList<LogEntry> parseLog(const QSet<QString>& lines) {
    QStringList sorted = lines.values();
    sorted.sort();
    QList<LogEntry> entries;
    for (const QString& line : std::as_const(sorted))
        if (const auto entry = LogEntry::parse(line))
            entries << *entry;
    return entries;
}

} // namespace puntigato
