#pragma once

#include "school/records/school_class.h"
#include "support/sandbox.h"

namespace puntigato::test {

/// Makes random input for the monkey: names, set-ups, classes and files.
class Props {
public:
    explicit Props(Random& random) : m_random(random) {}

    QString anyName();
    Setup anySetup();
    /// A game in any notation, perhaps cut short.
    QString anyNotation();
    /// A random class. Nine times in ten it is the class that the last call returned.
    const SchoolClass& anyClass();

    // The next three functions return a path inside `home`.

    /// Writes a class file, a backup or a file of results, perhaps cut short, in a folder that stands for a
    /// USB stick.
    QString anyClassFile(const Sandbox& home);
    /// One of the program's saved games, a new game file, a truncated game file, or a path at which there is
    /// no file.
    QString anyFile(const Sandbox& home);
    /// A path to save to. A file may already exist there.
    QString anyPlaceToSave(const Sandbox& home);

private:
    bool oneIn(int times) { return m_random.below(times) == 0; }

    Random& m_random;
    SchoolClass m_class{};
    int m_filesNamed = 0;
};

} // namespace puntigato::test
