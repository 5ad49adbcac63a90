#pragma once

#include <QByteArray>

#include <optional>

/// Keeps what a stored JSON document would otherwise lose.
namespace puntigato::json {

/// Of a document whose end is missing: its whole fields, and the whole items of the list that was cut. Qt
/// writes "version" last, so the result says version 1. Empty if the bytes are no such document.
std::optional<QByteArray> wholePartOf(const QByteArray& cut);

/// Adds to `changed` the fields of `stored` that are not in `understood`, which is `stored` as this release
/// would write it. That goes for the objects in its lists too, if a field identifies them.
QByteArray withUnknownFields(const QByteArray& changed, const QByteArray& stored,
                             const QByteArray& understood);

} // namespace puntigato::json
