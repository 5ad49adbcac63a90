#include "school/access/teacher.h"

#include "crypto/hashing.h"
#include "storage/store/spare_copy.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace puntigato {
namespace {

/// Normalises a typed PIN: it removes spaces, and turns full-width digits into ordinary ones.
QString normalisedPin(const QString& pin) {
    return normalised(pin, QString::NormalizationForm_KC).simplified().remove(' ');
}

/// The plain SHA-256 hash in which release 2 stored a PIN.
QString release2HashOf(const QString& classId, const QString& pin) {
    return QCryptographicHash::hash(QString(classId + pin).toUtf8(), QCryptographicHash::Sha256).toHex();
}

bool matchesPin(const TeacherData& data, const QString& pin) {
    return crypto::matchesPassword(data.pin, pin) ||
           std::ranges::any_of(data.inheritedPins.keys(), [&](const QString& classId) {
               return crypto::matchesPassword(data.inheritedPins[classId], release2HashOf(classId, pin));
           });
}

} // namespace

void Teacher::reload() {
    try {
        m_data = file().read().value_or(TeacherData());
        m_isUnreadable = false;
    } catch (const Problem&) { // The store reports the error to the user.
        m_isUnreadable = true;
    }
}

bool Teacher::hasPin() const {
    return m_isUnreadable || !m_data.pin.isEmpty() || hasInheritedPin();
}

void Teacher::checkPin(const QString& pin) {
    if (!m_nextPinTryTime.hasExpired())
        throw Problem(Text::tr("Demasiados intentos. Espera medio minuto."));
    if (!matchesPin(file().read().value_or(TeacherData()), normalisedPin(pin))) {
        if (++m_wrongPinsInARow >= wrongPinsBeforeDelay)
            m_nextPinTryTime.setRemainingTime(delayAfterWrongPin);
        throw Problem(Text::tr("Ese no es el PIN."));
    }
    m_wrongPinsInARow = 0;
    reload();
    if (m_data.pinForgottenAt.isValid())
        change([](TeacherData& data) { data.pinForgottenAt = {}; });
}

void Teacher::setPin(const QString& pin) {
    const QString digits = normalisedPin(pin);
    if (!digits.contains(QRegularExpression(R"(\A([0-9]{4,8})?\z)")))
        throw Problem(Text::tr("El PIN lleva de 4 a 8 cifras."));
    change([hash = digits.isEmpty() ? QString() : crypto::hashPassword(digits)](TeacherData& data) {
        data.pin = hash;
        data.inheritedPins.clear();
        data.pinForgottenAt = {};
    });
}

void Teacher::inheritPin(const QString& classId, const QString& release2Hash) {
    change([&, hash = crypto::hashPassword(release2Hash)](TeacherData& data) {
        if (data.pin.isEmpty())
            data.inheritedPins[classId] = hash;
    });
}

// If the teacher's file is unreadable, this writes a new one with a PIN that nobody can type. Otherwise a
// pupil could skip the wait by damaging the file.
void Teacher::notePinForgotten() {
    change([isLost = m_isUnreadable](TeacherData& data) {
        if (isLost && data.pin.isEmpty())
            data.pin = "lost";
        if (!data.pinForgottenAt.isValid() || data.pinForgottenAt > QDateTime::currentDateTime())
            data.pinForgottenAt = QDateTime::currentDateTime();
    });
}

const ComputerIdentity& Teacher::thisComputer() const {
    if (!m_thisComputer)
        m_thisComputer = ComputerIdentity::ofThisComputer(m_store.folder().root(), m_listMacAddresses);
    return *m_thisComputer;
}

bool Teacher::ownsThisComputer() const {
    return m_data.computers.isEmpty() ||
           std::ranges::any_of(m_data.computers,
                               [this](const ComputerIdentity& own) { return own.isSameAs(thisComputer()); });
}

// Nothing is saved while the teacher's file is unreadable, since a new file in its place would have no PIN.
void Teacher::claimThisComputer() {
    if (!m_isUnreadable && (m_data.computers.isEmpty() || !ownsThisComputer()))
        change([this](TeacherData& data) { data.computers << thisComputer(); });
}

bool Teacher::needsBackup(const crypto::PublicKey& key) const {
    return !m_data.keysBackedUp.contains(key.text()) ||
           m_data.lastBackupDay.addDays(daysBetweenBackups) <= QDate::currentDate();
}

void Teacher::noteBackup(const QList<crypto::PublicKey>& keys) {
    if (m_isUnreadable)
        return;
    change([&](TeacherData& data) {
        data.lastBackupDay = QDate::currentDate();
        for (const crypto::PublicKey& key : keys)
            data.keysBackedUp << key.text();
    });
}

void Teacher::erase() {
    eraseWithCopies(file().path());
    reload();
}

StoredFile<TeacherData> Teacher::file() const {
    return {m_store,
            m_store.folder().teacherPath(),
            {decodeTeacher, encodeTeacher, {.ifUnrecoverable = FileRules::IfUnrecoverable::Refuse}},
            [] { return Text::tr("el PIN de docente"); }};
}

void Teacher::change(const std::function<void(TeacherData&)>& edit) {
    m_data = file().change([&](const std::optional<TeacherData>& stored) {
        TeacherData changed = stored.value_or(TeacherData());
        edit(changed);
        return changed;
    });
    m_isUnreadable = false;
}

} // namespace puntigato
