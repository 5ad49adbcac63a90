#include "storage/store/stored_bytes.h"

#include "storage/formats/json_document.h"
#include "storage/formats/json_repair.h"
#include "storage/store/change_lock.h"
#include "storage/store/spare_copy.h"

#include <QFile>

#include <thread>

namespace puntigato {
namespace {

bool fileContentsEqual(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

bool passesCheck(const QByteArray& bytes, const StoredBytes::Check& check) {
    try {
        check(bytes);
        return true;
    } catch (const Problem&) {
        return false;
    }
}

/// Takes the lock that is needed to change the file. Returns null for `Access::Claimed`, where the caller
/// already holds a lock. Throws a Problem if another running instance holds the lock.
std::unique_ptr<ChangeLock> lockToChange(const QString& path, FileRules::Access access) {
    auto lock = access == FileRules::Access::Shared ? std::make_unique<ChangeLock>(path) : nullptr;
    if (lock && lock->isHeldByAnother())
        throw Problem(explain(WriteFault::InUse, path));
    return lock;
}

} // namespace

std::optional<QByteArray> StoredBytes::read(const Check& check) const {
    auto bytes = readWithRetries(m_path);
    if (bytes && describeDamage(*bytes, check))
        return repairAndRead(check);
    if (bytes && m_rules.access == FileRules::Access::Shared && !spareCopyEquals(*bytes))
        renewSpareCopy(*bytes);
    m_store->clearFailureNotice(m_path);
    return bytes;
}

void StoredBytes::change(const Check& check, const Edit& edit) const {
    const auto lock = lockToChange(m_path, m_rules.access);
    auto bytes = readWithRetries(m_path);
    const auto damage = bytes ? describeDamage(*bytes, check) : std::nullopt;
    const Repair repair = damage ? findRepair(*bytes, check) : Repair{bytes, Repair::Source::Nothing};
    // Edit and check before touching the disk, since either call may throw.
    const QByteArray changed = edit(repair.bytes);
    if (changed != repair.bytes)
        check(changed);
    if (damage)
        applyRepair(repair, *bytes, *damage);
    if (changed != repair.bytes)
        write(changed);
    else if (!spareCopyEquals(changed))
        writeSpareCopy(m_path, changed);
    m_store->clearFailureNotice(m_path);
}

std::optional<QByteArray> StoredBytes::readWithRetries(const QString& path) const {
    using namespace std::chrono_literals;
    const auto maxPause = m_store->isKnownUnreadable(m_path) ? 0ms : 200ms;
    for (auto pause = 25ms;; pause *= 2) {
        try {
            return isKnownAbsent(path) ? std::nullopt
                                       : std::optional(m_store->disk().read(path, m_rules.maxMebibytes));
        } catch (const Problem& problem) {
            if (pause > maxPause)
                reportAndThrow(Event::Unreadable, problem.message());
        }
        std::this_thread::sleep_for(pause);
    }
}

std::optional<QString> StoredBytes::describeDamage(const QByteArray& bytes, const Check& check) const {
    try {
        check(bytes);
        return std::nullopt;
    } catch (const json::NewerFormat& problem) {
        reportAndThrow(Event::Newer, problem.message());
    } catch (const Problem& problem) {
        return problem.message();
    }
}

StoredBytes::Repair StoredBytes::findRepair(const QByteArray& damaged, const Check& check) const {
    if (const auto spare = readWithRetries(sparePathOf(m_path)); spare && !describeDamage(*spare, check))
        return {spare, Repair::Source::SpareCopy};
    // Keep the complete part of a truncated file only for `Access::Shared`. Such files hold lists, and the
    // items that are left are still correct. The files with `Access::Claimed` are saved games, and a game
    // with moves missing would look like a different game.
    if (m_rules.access == FileRules::Access::Shared)
        if (const auto left = json::salvageTruncated(damaged); left && passesCheck(*left, check))
            return {left, Repair::Source::Salvaged};
    return {std::nullopt, Repair::Source::Nothing};
}

void StoredBytes::applyRepair(const Repair& repair, const QByteArray& damaged, const QString& cause) const {
    int number = 1;
    while (QFile::exists(damagedCopyPath(m_path, number)) &&
           !fileContentsEqual(damagedCopyPath(m_path, number), damaged))
        ++number;
    const QString kept = damagedCopyPath(m_path, number);
    if (const auto fault = m_store->disk().write(kept, damaged))
        throw Problem(explain(*fault, kept));
    if (repair.bytes)
        write(*repair.bytes);
    else
        QFile::remove(m_path);
    m_store->recordNotice(
        m_path,
        {Event::Repaired, [=, describeFile = m_describeFile, source = repair.source] {
             if (source == Repair::Source::SpareCopy)
                 return Store::tr("Recuperé %1: su archivo estaba dañado, y usé la última copia buena.")
                     .arg(describeFile());
             const QString whatHappened =
                 source == Repair::Source::Salvaged
                     ? Store::tr(
                           "Recuperé lo que pude al leer %1: su archivo estaba cortado, y no había otra copia.")
                           .arg(describeFile())
                     : Store::tr("No pude recuperar %1, porque no había otra copia. %2")
                           .arg(describeFile(), cause);
             return QString(whatHappened + ' ' +
                            Store::tr("El archivo dañado quedó en %1.").arg(pathForDisplay(kept)));
         }});
}

// `read` found the damage without holding the lock. So this function takes the lock and reads the file again,
// since another running instance may have repaired it meanwhile.
std::optional<QByteArray> StoredBytes::repairAndRead(const Check& check) const {
    const auto lock = lockToChange(m_path, m_rules.access);
    auto bytes = readWithRetries(m_path);
    const auto damage = bytes ? describeDamage(*bytes, check) : std::nullopt;
    if (!damage)
        return bytes;
    const Repair repair = findRepair(*bytes, check);
    if (!repair.bytes && m_rules.ifUnrecoverable == FileRules::IfUnrecoverable::Refuse)
        reportAndThrow(Event::Damaged, *damage);
    try {
        applyRepair(repair, *bytes, *damage);
    } catch (const Problem&) {
        // If there are good bytes to return, the read succeeds even though the repair could not be written.
        if (!repair.bytes)
            reportAndThrow(Event::Damaged, *damage);
    }
    return repair.bytes;
}

bool StoredBytes::spareCopyEquals(const QByteArray& bytes) const {
    return fileContentsEqual(sparePathOf(m_path), bytes);
}

// Does nothing if the file is locked, since whoever holds the lock is about to write the spare copy anyway.
void StoredBytes::renewSpareCopy(const QByteArray& bytes) const {
    if (FileLock lock(ChangeLock::pathFor(m_path));
        lock.tryLock() == FileLock::Result::Held && fileContentsEqual(m_path, bytes))
        writeSpareCopy(m_path, bytes);
}

void StoredBytes::write(const QByteArray& bytes) const {
    if (bytes.size() > m_rules.maxMebibytes * mebibyte)
        throw Problem(explainTooLarge(m_rules.maxMebibytes));
    if (const auto fault = m_store->disk().write(m_path, bytes))
        throw Problem(explain(*fault, m_path));
    writeSpareCopy(m_path, bytes);
}

void StoredBytes::reportAndThrow(Event event, const QString& cause) const {
    if (m_rules.reporter == FileRules::ReadErrorReporter::Caller) {
        m_store->recordNotice(m_path, {event, nullptr});
        throw Problem(cause);
    }
    const auto text = [event, cause, describeFile = m_describeFile] {
        return event == Event::Newer
                   ? Store::tr(
                         "Hace falta un Puntigato más nuevo para abrir %1. Su archivo sigue como estaba.")
                         .arg(describeFile())
                   : Store::tr("No pude leer %1. %2 No lo he cambiado.").arg(describeFile(), cause);
    };
    m_store->recordNotice(m_path, {event, text});
    throw Problem(text());
}

} // namespace puntigato
