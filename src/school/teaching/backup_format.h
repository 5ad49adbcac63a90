#pragma once

#include "school/access/class_keys.h"
#include "school/records/class_format.h"
#include "school/records/delivery.h"
#include "school/tournament/tournament.h"

/// The format of a backup, which docs/reference/classes.md describes.
namespace puntigato {

inline constexpr int maxBackupMebibytes = 512;

/// All that a teacher's computer has of one class, except its bin and its room.
struct ClassBackup {
    struct PupilData {
        PupilScores scores;
        QMap<QString, PlayedGame> games;
        Deliveries deliveries;
    };

    ClassCopy copy;
    ClassKeys keys;                    ///< One of these keys signed `copy`.
    QMap<QString, PupilData> pupils{}; ///< Each pupil's results, by the pupil's id.
    QList<Tournament> tournaments{};
};

using Backup = QList<ClassBackup>;

/// Makes the contents of a backup file. Throws a Problem if they would be too large to read again.
QByteArray encodeBackup(const Backup& backup);
/// Parses a backup file. Throws a Problem that says what is wrong and where.
Backup decodeBackup(const QByteArray& bytes);

} // namespace puntigato
