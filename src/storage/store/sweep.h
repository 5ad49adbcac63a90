#pragma once

#include "storage/store/data_folder.h"

namespace puntigato {

/// Cleans up the data folder. Removes the half-written files and stale locks that killed processes left, the
/// spare copies of games that are gone, and expired items in the bin. Also makes any missing spare copies.
void sweepDataFolder(const DataFolder& folder, QDate today);

} // namespace puntigato
