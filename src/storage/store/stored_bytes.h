#pragma once

#include "storage/store/store.h"

namespace puntigato {

/// How the store treats one kind of file.
struct FileRules {
    /// How two running instances of the program are kept from writing the file at the same time.
    enum class Access {
        Shared,  ///< Any running instance may change the file, so each change takes a lock.
        Claimed, ///< The caller holds the file's `Claim`, and replaces the whole file.
    };
    /// What becomes of a damaged file when no good copy of it can be found.
    enum class IfUnrecoverable {
        StartAgain, ///< The file becomes a .bak file, and reads then find no file.
        Refuse,     ///< The file stays, and every read fails until a write replaces it.
    };
    /// Whether the store or its caller tells the user that a file cannot be read. A repair is always reported
    /// by the store.
    enum class ReadErrorReporter { Store, Caller };

    int maxMebibytes = 1;
    Access access = Access::Shared;
    IfUnrecoverable ifUnrecoverable = IfUnrecoverable::StartAgain;
    ReadErrorReporter reporter = ReadErrorReporter::Store;
};

/// A function that names a file in messages to the user. Its text must be in the current language, and must
/// work as the object of a verb: "el progreso de Sofía" goes into "No pude leer el progreso de Sofía."
using FileDescriber = std::function<QString()>;

/// The part of `StoredFile` that works on raw bytes: locking, retrying, spare copies and repair.
class StoredBytes {
public:
    /// A function that validates a file's bytes. It must throw `json::NewerFormat` if a later release wrote
    /// the bytes, and any other Problem if they are damaged. `read` may call it on several versions of the
    /// file, such as the spare copy. The last version that passes is the one that `read` returns.
    using Check = std::function<void(const QByteArray&)>;
    /// A function that takes the file's current contents, or nothing if there is no file, and returns the new
    /// contents.
    using Edit = std::function<QByteArray(const std::optional<QByteArray>&)>;

    StoredBytes(Store& store, QString path, FileRules rules, FileDescriber describeFile)
        : m_store(&store), m_path(std::move(path)), m_rules(rules), m_describeFile(std::move(describeFile)) {}

    const QString& path() const { return m_path; }

    /// Reads the file, and repairs it if it fails `check`. Returns nothing if there is no file.
    std::optional<QByteArray> read(const Check& check) const;
    /// Reads the file, applies `edit` and writes the result. A result that fails `check` is never written.
    /// Each write also replaces the spare copy, so writing such a result would leave no good copy.
    void change(const Check& check, const Edit& edit) const;

private:
    using Event = Store::Notice::Event;

    /// The contents that are to replace a damaged file, and where they came from.
    struct Repair {
        std::optional<QByteArray> bytes;
        enum class Source { SpareCopy, Salvaged, Nothing } source;
    };

    /// Reads the file, retrying briefly on failure. Returns nothing if the file does not exist.
    std::optional<QByteArray> readWithRetries(const QString& path) const;
    /// Returns the message that says how the bytes are damaged, or nothing if they pass the check.
    std::optional<QString> describeDamage(const QByteArray& bytes, const Check& check) const;
    /// Finds contents to replace the damaged bytes. It takes the spare copy if that passes `check`, and
    /// otherwise tries to keep the complete part of a truncated file.
    Repair findRepair(const QByteArray& damaged, const Check& check) const;
    /// Saves the damaged bytes in a .bak file. Then writes `repair.bytes` to the file, or deletes the file if
    /// there are none, and records a notice for the user. Throws a Problem.
    void applyRepair(const Repair& repair, const QByteArray& damaged, const QString& cause) const;
    std::optional<QByteArray> repairAndRead(const Check& check) const;
    bool spareCopyEquals(const QByteArray& bytes) const;
    void renewSpareCopy(const QByteArray& bytes) const;
    void write(const QByteArray& bytes) const;
    /// Records the event in the store's notices, and throws a Problem.
    [[noreturn]] void reportAndThrow(Event event, const QString& cause) const;

    Store* m_store;
    QString m_path;
    FileRules m_rules;
    FileDescriber m_describeFile;
};

} // namespace puntigato
