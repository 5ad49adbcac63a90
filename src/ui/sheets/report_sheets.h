#pragma once

#include "school/report/pupil_history.h"

#include <QPageSize>

namespace puntigato {

/// Pupils by tasks, and then who needs help and the position that most got wrong.
QByteArray pdfOf(const Report& report, const QPageSize& paper);
/// One pupil's days, for their family.
QByteArray pdfOf(const PupilHistory& history, const QString& className, const QPageSize& paper);

} // namespace puntigato
