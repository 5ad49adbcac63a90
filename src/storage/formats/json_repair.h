#pragma once

#include <QByteArray>

#include <optional>

/// Functions that prevent the loss of data in stored JSON files: when a file is truncated, and when it has
/// fields that this release does not know.
namespace puntigato::json {

/// Turns a truncated JSON document into a valid one. Keeps the complete fields, and the complete items of the
/// list that was cut off. The field "version" is often lost, since Qt writes it last, and the result then
/// gets version 1. Returns nothing if the bytes are not a truncated document.
std::optional<QByteArray> salvageTruncated(const QByteArray& truncated);

/// Keeps the fields that this release does not know when a file is rewritten. `stored` is the file on disk,
/// and `changed` is the document that is about to replace it. `reencoded` is the result of decoding `stored`
/// and encoding it again, which loses the unknown fields. Returns `changed`, plus each field that is in
/// `stored` but not in `reencoded`. The same is done for each object in the document's lists, if the object
/// has an "id", "key" or "position" to identify it.
QByteArray withUnknownFields(const QByteArray& changed, const QByteArray& stored,
                             const QByteArray& reencoded);

} // namespace puntigato::json
