#include "people/roster/people.h"

#include "fuzz/target.h"
#include "people/roster/roster_format.h"
#include "support/sandbox.h"

namespace puntigato {

void fuzz::tryInput(const QByteArray& input) {
    static const test::Sandbox home;
    static Settings settings = Settings::readOnly(home.settingsPath());
    QDir(home.folder().root()).removeRecursively();
    const QString path = home.write("data/puntigato/people.json", input);
    const QString backup = path + ".1.bak";

    Store store(home.folder());
    People people(store, settings);
    const QString trouble = store.notices().join(' ');
    const Roster before = people.roster();
    if (const QString refusal = test::problemOf([&] { people.add("Nueva", swatches().first()); });
        !refusal.isEmpty())
        return require(test::contentsOf(QFile::exists(backup) ? backup : path) == input,
                       "a change that is refused loses nothing");

    const Roster after = decodeRoster(test::contentsOf(path));
    require(after.people.size() == before.people.size() + 1, "everybody is kept");
    for (const Person& person : before.people)
        require(after.withId(person.id)->player() == person.player(), "each person is kept as they were");
    require(QFile::exists(backup) != trouble.isEmpty(), "only a file that cannot be read is moved aside");
    if (!trouble.isEmpty())
        requireReadable(trouble);
}

} // namespace puntigato
