#pragma once

#include "school/report/pupil_history.h"

#include <QPageSize>

namespace puntigato {

/// The class's report as a PDF: a table of pupils and tasks, then the pupils who need help, and the position
/// that was missed most often.
QByteArray pdfOf(const Report& report, const QPageSize& paper);
/// One pupil's work day by day as a PDF, for the pupil's family.
QByteArray pdfOf(const PupilHistory& history, const QString& className, const QPageSize& paper);

} // namespace puntigato
