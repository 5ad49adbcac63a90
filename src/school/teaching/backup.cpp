#include "school/teaching/backup.h"

#include "school/teaching/delivery_log.h"
#include "school/tournament/tournament_format.h"
#include "storage/disk/files.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QCryptographicHash>

namespace puntigato {
namespace {

ClassBackup backupOf(const ClassFolder& classFolder, QStringList& omissions) {
    ClassBackup backup{classFolder.read(), {classFolder.keys().secrets}};
    const auto readOrNoteOmission = [&](const auto& read) {
        try {
            read();
        } catch (const Problem& problem) {
            omissions << problem.message();
        }
    };
    for (const Pupil& pupil : std::as_const(backup.copy.group.pupils))
        readOrNoteOmission([&] {
            backup.pupils.insert(pupil.id,
                                 {classFolder.scoresOf(pupil.id), classFolder.recordOf(pupil.id).games,
                                  classFolder.deliveriesFile(pupil.id).read().value_or(Deliveries())});
        });
    for (const QString& id : classFolder.tournamentIds())
        readOrNoteOmission([&] { backup.tournaments << classFolder.tournament(id); });
    return backup;
}

/// Whether `tournament` has every round and every result that `other` has.
bool isContinuationOf(const Tournament& tournament, const Tournament& other) {
    const auto continuesTable = [](const Pairing& later, const Pairing& earlier) {
        return later.first == earlier.first && later.second == earlier.second &&
               (earlier.isPending() || later.result == earlier.result);
    };
    return tournament.rounds.size() >= other.rounds.size() &&
           std::ranges::equal(tournament.rounds.first(other.rounds.size()), other.rounds,
                              [&](const Round& later, const Round& earlier) {
                                  return std::ranges::equal(later.pairings, earlier.pairings, continuesTable);
                              });
}

/// Saves `other`, unless the copy here already has all its results. If the two copies have diverged, `other`
/// is saved under a new id, and this returns true.
bool mergeTournament(Tournament other, const ClassFolder& classFolder) {
    const auto here = classFolder.tournamentIds().contains(other.id)
                          ? std::optional(classFolder.tournament(other.id))
                          : std::nullopt;
    if (here && isContinuationOf(*here, other))
        return false;
    const bool hasDiverged = here && !isContinuationOf(other, *here);
    // Derive the new id from the contents, so that restoring the same backup again adds no further copy.
    if (hasDiverged)
        other.id =
            QCryptographicHash::hash(encodeTournament(other), QCryptographicHash::Sha256).toHex().first(32);
    if (!hasDiverged || !classFolder.tournamentIds().contains(other.id))
        classFolder.saveTournament(other);
    return hasDiverged;
}

void mergePupil(const QString& pupil, const ClassBackup::PupilData& saved, const ClassFolder& classFolder) {
    const PupilRecord record{saved.scores.attempts, saved.games};
    DeliveryLog(classFolder, pupil).merge(record, saved.deliveries);
    // The backup's scores may count games whose file was lost. Those games still count.
    if (saved.scores.games != record.scores().games)
        classFolder.addToScores(pupil, {{}, saved.scores.games});
}

} // namespace

bool isBackupDue(const Classes& classes) {
    return std::ranges::any_of(classes.all(), [&](const SchoolClass& group) {
        return classes.teaches(group.id) &&
               classes.teacher().needsBackup(classes.keyOf(group.id).publicKey());
    });
}

QStringList saveBackup(Classes& classes, const QString& path) {
    Backup backup;
    QStringList omissions;
    QList<crypto::PublicKey> keys;
    for (const SchoolClass& group : classes.all()) {
        if (classes.teaches(group.id)) {
            backup << backupOf(classes.folderOf(group), omissions);
            keys << classes.keyOf(group.id).publicKey();
        }
    }
    if (backup.isEmpty())
        throw Problem(Text::tr("En esta computadora no se enseña ninguna clase."));
    writeOrThrow(path, encodeBackup(backup));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    if (omissions.isEmpty())
        classes.teacher().noteBackup(keys);
    classes.reload();
    return omissions;
}

Backup readBackup(const QString& path) {
    return decodeBackup(readFileUpTo(path, maxBackupMebibytes));
}

bool hasAllKeysHeldHere(const Backup& backup, const Classes& classes) {
    return classes.hasAnyKey() && std::ranges::all_of(classes.all(), [&](const SchoolClass& group) {
               return !classes.hasKeyOf(group.id) ||
                      std::ranges::any_of(backup, [&](const ClassBackup& saved) {
                          return saved.keys.secrets.contains(classes.keyOf(group.id));
                      });
           });
}

QStringList restoreBackup(const Backup& backup, Classes& classes) {
    for (const ClassBackup& saved : backup)
        classes.checkBackupKeys(saved.copy.group.id, saved.keys);
    QStringList notes;
    QList<crypto::PublicKey> keys;
    for (const ClassBackup& saved : backup) {
        const bool wasTaught = classes.teaches(saved.copy.group.id);
        const QStringList differences = classes.teachFromBackup(saved.copy, saved.keys.secrets);
        const ClassFolder classFolder = classes.folder();
        notes << (wasTaught ? Text::tr("«%1»: la copia se unió a lo que había aquí.")
                            : Text::tr("«%1» se enseña desde ahora en esta computadora."))
                     .arg(classes.current()->settings.name)
              << differences;
        for (const auto& [pupil, ofPupil] : saved.pupils.asKeyValueRange())
            mergePupil(pupil, ofPupil, classFolder);
        for (const Tournament& tournament : saved.tournaments)
            if (mergeTournament(tournament, classFolder))
                notes << Text::tr(
                    "Un torneo tiene otros resultados en la copia: quedan los dos, en «Torneos».");
        if (!wasTaught)
            keys << saved.keys.secretFor(saved.copy.key)->publicKey();
    }
    if (!keys.isEmpty()) {
        classes.teacher().noteBackup(keys);
        notes << Text::tr(
            "Los alumnos, las tareas y los resultados posteriores a esta copia vuelven de las otras computadoras: recoge sus resultados, o abre la sala y que entren con el código nuevo.");
    }
    classes.reload();
    return notes;
}

} // namespace puntigato
