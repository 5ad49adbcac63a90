#pragma once

#include "school/records/school_class.h"
#include "school/tournament/tournament.h"

#include <QPageSize>

namespace puntigato {

/// Who sits where, and then a blank board for each table, to cut out.
QByteArray roundPdf(const SchoolClass& group, const Tournament& tournament, int round,
                    const QPageSize& paper);

/// A page for each pupil who took part.
QByteArray diplomasPdf(const SchoolClass& group, const Tournament& tournament, const QPageSize& paper);

} // namespace puntigato
