#pragma once

#include "school/classroom/report.h"

#include <QPageSize>

namespace puntigato {

/// Pupils by tasks, and then who needs help and the position that most got wrong.
QByteArray pdfOf(const Report& report, const QPageSize& paper);

} // namespace puntigato
