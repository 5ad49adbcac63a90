#include "school/teaching/backup.h"

#include "school/teaching/delivery_log.h"
#include "school/tournament/tournament_format.h"
#include "storage/disk/files.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QCryptographicHash>

namespace puntigato {
namespace {

ClassBackup backupOf(const ClassFolder& kept, QStringList& omissions) {
    ClassBackup backup{kept.read(), {kept.keys().secrets}};
    const auto unlessUnreadable = [&](const auto& read) {
        try {
            read();
        } catch (const Problem& problem) {
            omissions << problem.message();
        }
    };
    for (const Pupil& pupil : std::as_const(backup.copy.group.pupils))
        unlessUnreadable([&] {
            backup.pupils.insert(pupil.id, {kept.scoresOf(pupil.id), kept.recordOf(pupil.id).games,
                                            kept.deliveriesFile(pupil.id).read().value_or(Deliveries())});
        });
    for (const QString& id : kept.tournaments())
        unlessUnreadable([&] { backup.tournaments << kept.tournament(id); });
    return backup;
}

/// Whether it has every round and every result of the other.
bool continues(const Tournament& tournament, const Tournament& other) {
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

/// Returns whether the two went different ways, and so are both kept.
bool mergeTournament(Tournament other, const ClassFolder& kept) {
    const auto here =
        kept.tournaments().contains(other.id) ? std::optional(kept.tournament(other.id)) : std::nullopt;
    if (here && continues(*here, other))
        return false;
    const bool hasParted = here && !continues(other, *here);
    if (hasParted) // The same copy always gets the same id.
        other.id =
            QCryptographicHash::hash(encodeTournament(other), QCryptographicHash::Sha256).toHex().first(32);
    if (!hasParted || !kept.tournaments().contains(other.id))
        kept.put(other);
    return hasParted;
}

void mergePupil(const QString& pupil, const ClassBackup::OfPupil& saved, const ClassFolder& kept) {
    const PupilRecord record{saved.scores.attempts, saved.games};
    DeliveryLog(kept, pupil).merge(record, saved.deliveries);
    if (saved.scores.games != record.scores().games) // Games were lost there, and still count.
        kept.addToScores(pupil, {{}, saved.scores.games});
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
    return decodeBackup(readUpTo(path, mostBackupMebibytes));
}

bool provesTeacher(const Backup& backup, const Classes& classes) {
    return classes.hasAnyKey() && std::ranges::all_of(classes.all(), [&](const SchoolClass& group) {
               return !classes.hasKeyOf(group.id) ||
                      std::ranges::any_of(backup, [&](const ClassBackup& saved) {
                          return saved.keys.secrets.contains(classes.keyOf(group.id));
                      });
           });
}

QStringList restoreBackup(const Backup& backup, Classes& classes) {
    for (const ClassBackup& saved : backup)
        classes.checkKeys(saved.copy.group.id, saved.keys);
    QStringList notes;
    QList<crypto::PublicKey> keys;
    for (const ClassBackup& saved : backup) {
        const bool wasTaught = classes.teaches(saved.copy.group.id);
        const QStringList differences = classes.teachFrom(saved.copy, saved.keys.secrets);
        const ClassFolder kept = classes.folder();
        notes << (wasTaught ? Text::tr("«%1»: la copia se unió a lo que había aquí.")
                            : Text::tr("«%1» se enseña desde ahora en esta computadora."))
                     .arg(classes.current()->terms.name)
              << differences;
        for (const auto& [pupil, ofPupil] : saved.pupils.asKeyValueRange())
            mergePupil(pupil, ofPupil, kept);
        for (const Tournament& tournament : saved.tournaments)
            if (mergeTournament(tournament, kept))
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
