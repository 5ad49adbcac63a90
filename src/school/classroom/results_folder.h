#pragma once

#include "school/classroom/class_folder.h"

/// The folder, on a USB stick or shared, where each computer leaves its results for the teacher.
namespace puntigato {

/// Where the class file was last opened or saved. Empty if that is not there now.
QString usualResultsFolder(const ClassFolder& kept);
/// For a class file that has been opened or saved. Results go to its folder from now on.
void rememberClassFile(const ClassFolder& kept, const QString& path);

/// Returns the new file, which replaces the last that this computer left there. It is sealed for the class's
/// key. A class of release 2 that has not yet been sent one hands in as that release did. Throws a Problem.
QString handIn(Results results, const ClassFolder& kept, const QString& folder);

/// Whether the folder has a file of one of those kinds.
bool holdsAnyOf(const QString& folder, std::initializer_list<ClassFile> kinds);

} // namespace puntigato
