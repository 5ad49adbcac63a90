#include "school/list/pupil_list.h"

#include "fuzz/target.h"
#include "school/records/class_format.h"
#include "text/typed_text.h"

namespace puntigato {

void fuzz::tryInput(const QByteArray& input) {
    const auto list = unlessRefused([&] {
        PupilList read;
        read.setText(decodeText(input));
        if (const auto choice = static_cast<int>(input.size() % 14); choice < 7 && read.table().columns() > 0)
            read.chooseRole(read.table().columns() - 1, static_cast<ColumnRole>(choice));
        return read;
    });
    if (!list || list->names().size() > SchoolClass::maxPupils)
        return;
    SchoolClass group{randomId(), {}};
    group.rename("4B");
    group.addPupils(list->names());
    QSet<QString> distinct;
    for (const QString& name : group.names())
        distinct << looseMatchKey(name);
    require(distinct.size() == group.pupils.size(), "no two pupils share a short name");
    require(decodeUnsignedClass(encodeUnsignedClass(group)).wholeNames() == list->names(),
            "the preview is what is kept");
}

} // namespace puntigato
