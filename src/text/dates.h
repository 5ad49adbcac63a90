#pragma once

// Dates in the current language. They name the month, since countries disagree on what "1/4/27" means.

#include "text/tr.h"

#include <QDateTime>
#include <QLocale>

namespace puntigato {

/// A date such as "4 de enero de 2027".
inline QString describeDate(QDate date) {
    return QLocale().toString(date, Text::tr("d 'de' MMMM 'de' yyyy"));
}

/// A date and time in the local time zone, such as "4 de enero de 2027, 9:05".
inline QString describeDateAndTime(const QDateTime& moment) {
    return QLocale().toString(moment.toLocalTime(), Text::tr("d 'de' MMMM 'de' yyyy, H:mm"));
}

} // namespace puntigato
