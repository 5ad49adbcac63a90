#pragma once

#include "crypto/keys.h"
#include "school/access/teacher_format.h"
#include "storage/store/stored_file.h"

#include <QDeadlineTimer>

namespace puntigato {

/// The teacher's own data on this computer, shared by all their classes: the PIN, the list of the teacher's
/// computers, and the last backup. None of this data ever leaves the computer. Its functions throw a Problem
/// when they fail.
class Teacher {
public:
    /// After this many wrong PINs in a row, each wrong PIN blocks the next try for `delayAfterWrongPin`.
    static constexpr int wrongPinsBeforeDelay = 5;
    static constexpr std::chrono::seconds delayAfterWrongPin{30};
    /// How many days a teacher without a backup must wait before replacing a forgotten PIN. A pupil gains
    /// nothing by starting the wait, because the teacher cancels it just by entering the right PIN.
    static constexpr int daysToReplacePin = 3;
    static constexpr int daysBetweenBackups = 14;

    Teacher(Store& store, ComputerIdentity::ListMacAddresses listMacAddresses)
        : m_store(store), m_listMacAddresses(std::move(listMacAddresses)) {}

    /// Reads the file again, to pick up changes by other running copies of the program. It never throws.
    void reload();

    /// Whether a PIN is set. It is also true while the teacher's file cannot be read, so that a pupil cannot
    /// remove the PIN by damaging that file.
    bool hasPin() const;
    /// Whether a PIN that was set with release 2 is still accepted. Such a PIN is weak, since release 2 put
    /// its hash in the class file that pupils receive.
    bool hasInheritedPin() const { return !m_data.inheritedPins.isEmpty(); }
    /// Throws a Problem if the PIN is wrong, or if there have been too many wrong tries just now.
    void checkPin(const QString& pin);
    /// Sets the PIN, which must have 4 to 8 digits. An empty text removes the PIN.
    void setPin(const QString& pin);
    /// Accepts here the PIN of a class from release 2. `release2Hash` is the PIN's hash from that class's
    /// file. It does nothing if the teacher has already set a new PIN.
    void inheritPin(const QString& classId, const QString& release2Hash);

    /// Starts the wait of `daysToReplacePin` days, after which the PIN may be replaced. A wait that has
    /// started already is not restarted.
    void notePinForgotten();
    /// When the wait to replace a forgotten PIN ends. Not valid unless the wait has started.
    QDateTime whenPinCanBeReplaced() const { return m_data.pinForgottenAt.addDays(daysToReplacePin); }
    bool mayReplacePin() const {
        return whenPinCanBeReplaced().isValid() && whenPinCanBeReplaced() <= QDateTime::currentDateTime();
    }

    const ComputerIdentity& thisComputer() const;
    /// Whether this computer is the teacher's. False if the teacher's files were copied here from another
    /// computer, until `claimThisComputer` is called.
    bool ownsThisComputer() const;
    /// Adds this computer to those that are the teacher's.
    void claimThisComputer();

    /// Whether a backup is due: the class key `key` is in no backup yet, or the last backup is at least
    /// `daysBetweenBackups` days old.
    bool needsBackup(const crypto::PublicKey& key) const;
    void noteBackup(const QList<crypto::PublicKey>& keys);

    /// Erases the teacher's file. Call it once the computer no longer has the key of any class.
    void erase();

private:
    StoredFile<TeacherData> file() const;
    void change(const std::function<void(TeacherData&)>& edit);

    Store& m_store;
    ComputerIdentity::ListMacAddresses m_listMacAddresses;
    /// This computer's identity. It is computed on first use, since most runs never need it.
    mutable std::optional<ComputerIdentity> m_thisComputer;
    TeacherData m_data;
    bool m_isUnreadable = false;
    int m_wrongPinsInARow = 0;
    QDeadlineTimer m_nextPinTryTime;
};

} // namespace puntigato
