#pragma once

#include "storage/store/data_folder.h"

namespace puntigato {

/// Removes what kills have left (half-written files and dead locks), the spare copies of games that are gone,
/// and whatever has been in the folder's bin for too long. Each file that lacks a spare copy gets one.
void sweep(const DataFolder& folder, QDate today);

} // namespace puntigato
