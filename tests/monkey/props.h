#pragma once

#include "school/records/school_class.h"
#include "support/sandbox.h"

namespace puntigato::test {

/// Makes up what the monkey brings to the window: names, set-ups, classes and files.
class Props {
public:
    explicit Props(Random& random) : m_random(random) {}

    QString anyName();
    Setup anySetup();
    /// A game in any notation, perhaps cut short.
    QString anyNotation();
    /// Most often the same as the last time.
    const SchoolClass& anyClass();

    // These return a path in that home.
    /// A class or its results, on a stick.
    QString anyClassFile(const Sandbox& home);
    /// One of the program's own games, a new one from elsewhere, a broken one, or none at all.
    QString anyFile(const Sandbox& home);
    /// It may be taken.
    QString anyPlaceToSave(const Sandbox& home);

private:
    bool oneIn(int times) { return m_random.below(times) == 0; }

    Random& m_random;
    SchoolClass m_class{};
    int m_filesNamed = 0;
};

} // namespace puntigato::test
