#pragma once

#include "storage/formats/json_repair.h"
#include "storage/store/stored_bytes.h"

namespace puntigato {

/// One kind of file: how its value turns into bytes and back, and how the store treats it.
template <typename Value>
struct FileKind {
    /// Decodes the file's bytes. Throws `json::NewerFormat` if a later release wrote them, and any other
    /// Problem if they are damaged.
    Value (*decode)(const QByteArray&);
    QByteArray (*encode)(const Value&);
    FileRules rules{};
};

/// One file of the store. docs/reference/storage.md describes what it promises:
/// - A read that fails is tried again.
/// - A file that cannot be read, or that a later release wrote, is never changed.
/// - A damaged file is replaced by its last good copy, and the damaged bytes are kept.
/// - A write replaces the whole file or leaves it as it was.
/// - Contents that could not be decoded again are never written.
///
/// Operations that fail throw a Problem. Any thread may use a StoredFile.
template <typename Value>
class StoredFile {
public:
    StoredFile(Store& store, const QString& path, const FileKind<Value>& kind, FileDescriber describeFile)
        : m_bytes(store, path, kind.rules, std::move(describeFile)), m_kind(kind) {}

    const QString& path() const { return m_bytes.path(); }

    /// Reads and decodes the file. Returns nothing if there is no such file.
    std::optional<Value> read() const {
        std::optional<Value> value;
        return m_bytes.read(decodeInto(value)) ? value : std::nullopt;
    }

    /// Calls `edit` with the file's current value, or with nothing if there is no file. Writes the value that
    /// `edit` returns, and returns it too. Fields that this release does not know stay in the file.
    Value change(const std::function<Value(std::optional<Value>)>& edit) const {
        std::optional<Value> decoded;
        std::optional<Value> edited;
        m_bytes.change(decodeInto(decoded), [&](const std::optional<QByteArray>& stored) {
            if (!stored || !decoded)
                return m_kind.encode(edited.emplace(edit(std::nullopt)));
            const QByteArray reencoded = m_kind.encode(*decoded);
            return json::withUnknownFields(m_kind.encode(edited.emplace(edit(std::move(decoded)))), *stored,
                                           reencoded);
        });
        return *std::move(edited); // NOLINT(bugprone-unchecked-optional-access): either branch has set it.
    }

    /// Replaces the file's whole contents with `value`.
    void write(const Value& value) const {
        m_bytes.change([this](const QByteArray& stored) { m_kind.decode(stored); },
                       [&](const std::optional<QByteArray>&) { return m_kind.encode(value); });
    }

private:
    StoredBytes::Check decodeInto(std::optional<Value>& value) const {
        return [&value, decode = m_kind.decode](const QByteArray& bytes) { value.emplace(decode(bytes)); };
    }

    StoredBytes m_bytes;
    FileKind<Value> m_kind;
};

} // namespace puntigato
