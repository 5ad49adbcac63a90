#pragma once

#include "school/records/school_class.h"
#include "school/tournament/tournament.h"

#include <QPageSize>

namespace puntigato {

/// A round as a PDF: the list of who plays at each table, and then a blank board for each table, to be cut
/// out. `round` counts from 0.
QByteArray roundPdf(const SchoolClass& group, const Tournament& tournament, int round,
                    const QPageSize& paper);

/// A PDF with a one-page diploma for each pupil who took part.
QByteArray diplomasPdf(const SchoolClass& group, const Tournament& tournament, const QPageSize& paper);

} // namespace puntigato
