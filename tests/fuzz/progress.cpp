#include "study/course/progress.h"

#include "fuzz/target.h"
#include "support/sandbox.h"

namespace puntigato {

void fuzz::tryInput(const QByteArray& input) {
    static const test::Sandbox home;
    QDir(home.folder().root()).removeRecursively();
    const QString path = home.write("data/puntigato/progress.json", input);
    const QString backup = path + ".1.bak";

    Store store(home.folder());
    Progress progress(store);
    const QString trouble = store.notices().join(' ');
    const Unit& unit = lessons().front();
    progress.markSolved(unit.exercises.front());
    if (!progress.isWritten())
        return require(!trouble.isEmpty() && test::contentsOf(path) == input,
                       "a later release's file is left alone");

    const Progress again(store);
    require(again.isSolved(unit.exercises.front()), "new progress is kept");
    require(again.solvedIn(unit) == progress.solvedIn(unit), "old progress is kept");
    if (const auto due = again.mistakesDue(again.knowledge({}), {9999, 1, 1}))
        for (const Exercise& mistake : due->exercises)
            require(!mistake.question().isEmpty() && mistake.position()->turn() == 0,
                    "a mistake can be asked");
    require(QFile::exists(backup) != trouble.isEmpty(), "only a file that cannot be read is moved aside");
    if (!trouble.isEmpty()) {
        requireReadable(trouble);
        require(test::contentsOf(backup) == input, "a file that cannot be read is kept as it was");
    }
}

} // namespace puntigato
