#pragma once

#include "storage/store/data_folder.h"

namespace puntigato {

/// Cleans up the data folder. It removes the half-written files and lock files that killed processes left
/// behind. It also removes the spare copies of deleted games, and the expired items in the bin. Any stored
/// file that lacks a spare copy gets one.
void sweepDataFolder(const DataFolder& folder, QDate today);

} // namespace puntigato
