#pragma once

#include <QByteArray>

#include <optional>

/// Functions that prevent the loss of data in stored JSON files: when a file is truncated, and when it has
/// fields that this release does not know.
namespace puntigato::json {

/// Turns a truncated JSON document into a valid one. Keeps the complete fields, and the complete items of the
/// list that was cut off. If the field "version" was lost, which is likely since Qt writes it last, the
/// result gets version 1. Returns nothing if the bytes are not a truncated document.
std::optional<QByteArray> salvageTruncated(const QByteArray& cut);

/// Returns the document `changed`, with the fields that this release does not know copied into it from
/// `stored`, the file on disk. `understood` is `stored` after this release has decoded and encoded it, so the
/// unknown fields are those that `understood` lacks. Unknown fields of the objects in the document's lists
/// are copied too, if the object can be matched by its "id", "key" or "position".
QByteArray withUnknownFields(const QByteArray& changed, const QByteArray& stored,
                             const QByteArray& understood);

} // namespace puntigato::json
