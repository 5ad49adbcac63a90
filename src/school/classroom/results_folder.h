#pragma once

#include "school/classroom/class_folder.h"

/// The folder, on a USB stick or shared, where each computer leaves its results for the teacher.
namespace puntigato {

/// The folder where the class file was last opened or saved. Empty if that folder does not exist now.
QString usualResultsFolder(const ClassFolder& classFolder);
/// Notes that the class file has been opened or saved at `path`. Results go to its folder from now on.
void rememberClassFile(const ClassFolder& classFolder, const QString& path);

/// Writes the results to a new file in the folder, and returns its path. It removes this computer's previous
/// file there, if the new one has all its results. The file is encrypted for the class's key, unless the
/// class is from release 2 and has no key yet. Throws a Problem.
QString handIn(Results results, const ClassFolder& classFolder, const QString& folder);

/// Whether the folder has a file of one of those kinds.
bool hasFileOfKinds(const QString& folder, std::initializer_list<ClassroomFileKind> kinds);

} // namespace puntigato
