#pragma once

#include "storage/store/store.h"

namespace puntigato {

/// How the store treats one kind of file.
struct FileRules {
    enum class Access {
        Shared,  ///< Every running copy may change it, so each change takes a lock.
        Claimed, ///< Whoever writes it already holds a lock of their own, and replaces it whole.
    };
    /// What becomes of a damaged file when no good copy of it can be found.
    enum class IfLost {
        StartAgain, ///< It is moved aside, and then reads as absent.
        Refuse,     ///< It stays and cannot be read, until it is replaced whole.
    };
    /// Who tells the user that a file cannot be read. The store always tells of one that it has mended.
    enum class Reporter { Store, Caller };

    int mostMebibytes = 1;
    Access access = Access::Shared;
    IfLost ifLost = IfLost::StartAgain;
    Reporter reporter = Reporter::Store;
};

/// Whose a file is, in the current language and fit to follow a verb: "el progreso de Sofía".
using FileTitle = std::function<QString()>;

/// All of `StoredFile` that does not depend on what the file holds.
class StoredBytes {
public:
    /// Throws a NewerFormat, or for damaged bytes any other Problem. The bytes that it last accepts are those
    /// that the caller gets.
    using Check = std::function<void(const QByteArray&)>;
    /// Both sets of bytes are whole files; the first is empty if there was none.
    using Edit = std::function<QByteArray(const std::optional<QByteArray>&)>;

    StoredBytes(Store& store, QString path, FileRules rules, FileTitle title)
        : m_store(&store), m_path(std::move(path)), m_rules(rules), m_title(std::move(title)) {}

    const QString& path() const { return m_path; }

    std::optional<QByteArray> read(const Check& check) const;
    /// Bytes that do not pass the check are never written: they would spoil the spare copy too.
    void change(const Check& check, const Edit& edit) const;

private:
    using Event = Store::Notice::Event;

    /// What is to take the place of a damaged file.
    struct Repair {
        std::optional<QByteArray> bytes;
        enum class Source { SpareCopy, WhatIsLeft, Nothing } source;
    };

    /// Empty if there is no such file.
    std::optional<QByteArray> load(const QString& path) const;
    /// Empty if the bytes are sound.
    std::optional<QString> damageIn(const QByteArray& bytes, const Check& check) const;
    Repair repairFor(const QByteArray& damaged, const Check& check) const;
    /// Keeps the damaged bytes, and puts the repair in their place. Throws a Problem.
    void apply(const Repair& repair, const QByteArray& damaged, const QString& cause) const;
    std::optional<QByteArray> mend(const Check& check) const;
    bool spareCopyHolds(const QByteArray& bytes) const;
    void renewSpareCopy(const QByteArray& bytes) const;
    void write(const QByteArray& bytes) const;
    [[noreturn]] void fail(Event event, const QString& cause) const;

    Store* m_store;
    QString m_path;
    FileRules m_rules;
    FileTitle m_title;
};

} // namespace puntigato
