#pragma once

#include "crypto/keys.h"
#include "school/access/teacher_format.h"
#include "storage/store/stored_file.h"

#include <QDeadlineTimer>

namespace puntigato {

/// What a computer keeps of its teacher, for all the classes that are taught there: the PIN, which computers
/// are theirs, and the last backup. None of it ever leaves the computer. What cannot be done throws a
/// Problem.
class Teacher {
public:
    /// After so many wrong PINs in a row, each further try waits.
    static constexpr int freeTries = 5;
    static constexpr std::chrono::seconds pauseAfterMiss{30};
    /// With no backup at hand, a forgotten PIN can be replaced after this wait. Giving the PIN ends the wait,
    /// so a pupil gains nothing by starting it.
    static constexpr int daysToReplacePin = 3;
    static constexpr int daysBetweenBackups = 14;

    Teacher(Store& store, ComputerIdentity::ListCards listCards)
        : m_store(store), m_listCards(std::move(listCards)) {}

    /// Takes in what other running copies have changed. It throws nothing.
    void reload();

    /// Also while its file cannot be read.
    bool hasPin() const;
    /// Whether the PIN is one that release 2 gave away with the class file.
    bool hasInheritedPin() const { return !m_data.inheritedPins.isEmpty(); }
    /// Throws a Problem unless it is the PIN.
    void checkPin(const QString& pin);
    /// An empty one removes it. Any other needs 4 to 8 digits.
    void setPin(const QString& pin);
    /// From a class of release 2. It changes nothing if the teacher has set a PIN since.
    void inheritPin(const QString& classId, const QString& quickHash);

    /// Starts the wait, unless it has started.
    void notePinForgotten();
    /// When the wait ends; not valid unless it has started.
    QDateTime endOfWait() const { return m_data.pinForgotten.addDays(daysToReplacePin); }
    bool mayReplacePin() const {
        return endOfWait().isValid() && endOfWait() <= QDateTime::currentDateTime();
    }

    const ComputerIdentity& thisComputer() const;
    /// False if the teacher's files were copied here from another computer, and nobody has claimed this one.
    bool ownsThisComputer() const;
    void claimThisComputer();

    /// Whether the last backup lacks that key, or is old.
    bool needsBackup(const crypto::PublicKey& key) const;
    void noteBackup(const QList<crypto::PublicKey>& keys);

    /// For a computer that no longer has the key of any class.
    void erase();

private:
    StoredFile<TeacherData> file() const;
    void change(const std::function<void(TeacherData&)>& edit);

    Store& m_store;
    ComputerIdentity::ListCards m_listCards;
    mutable std::optional<ComputerIdentity> m_thisComputer; ///< Most runs never need it.
    TeacherData m_data;
    bool m_isUnreadable = false;
    int m_misses = 0;
    QDeadlineTimer m_nextTry;
};

} // namespace puntigato
