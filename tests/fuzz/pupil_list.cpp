#include "school/classroom/pupil_list.h"

#include "fuzz/target.h"
#include "school/classroom/class_format.h"
#include "text/typed_text.h"

namespace puntigato {

void fuzz::tryInput(const QByteArray& input) {
    const auto order =
        input.size() % 4 == 3 ? std::nullopt : std::optional(static_cast<PupilList::Order>(input.size() % 4));
    const auto list = unlessRefused([&] { return PupilList::read(decodeText(input), {}, order); });
    if (!list)
        return;
    for (const QString& line : list->skipped)
        requireReadable('"' + line);
    SchoolClass group{randomId(), {}};
    group.rename("4B");
    group.addPupils(list->names());
    QSet<QString> distinct;
    for (const QString& name : group.names())
        distinct << folded(name);
    require(distinct.size() == list->pupils.size(), "no two pupils share a name");
    require(decodeContents(encodeContents(group)).names() == list->names(), "the preview is what is kept");
}

} // namespace puntigato
