#pragma once

#include <QByteArray>

#include <optional>

/// Functions that save data that a stored JSON document would otherwise lose.
namespace puntigato::json {

/// Rebuilds a document whose end is missing, from its complete fields and the complete items of the list that
/// was cut. If the field "version" was cut off, as is likely since Qt writes it last, the result is given
/// version 1. Returns nothing if the bytes are not a truncated document.
std::optional<QByteArray> salvageTruncated(const QByteArray& cut);

/// Preserves the fields that this release does not know. `stored` is the file on disk, and `understood` is
/// that file as this release would rewrite it. Returns `changed` plus the fields that are in `stored` but not
/// in `understood`. The unknown fields of an object in one of the document's lists are preserved too, if the
/// object has an "id", "key" or "position" to match it by.
QByteArray withUnknownFields(const QByteArray& changed, const QByteArray& stored,
                             const QByteArray& understood);

} // namespace puntigato::json
