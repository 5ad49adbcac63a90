// The part of `Classes` that decides who may change a class: it handles the class's key, and the copies of
// the class that reach this computer.
#include "play/entropy.h"
#include "school/classroom/classes.h"
#include "school/classroom/results_folder.h"
#include "storage/disk/files.h"
#include "storage/formats/match_file.h"
#include "text/tr.h"

#include <QFileInfo>

namespace puntigato {
namespace {

/// Gives the class a higher revision, and signs it. The new revision is the current time in milliseconds, or
/// the old revision plus one if that is higher. A plain counter would not do: after the teacher restores an
/// old backup or moves to another computer, it could be lower than the revision that the pupils have, and
/// their computers would ignore the new copy.
ClassCopy signNextRevision(SchoolClass group, const crypto::SecretKey& key) {
    group.revision = std::max(group.revision + 1, QDateTime::currentMSecsSinceEpoch());
    return signClass(group, key);
}

/// Returns the newest of the class's secret keys here. If there is none, it generates one and saves it first.
crypto::SecretKey findOrCreateKey(const ClassFolder& classFolder) {
    return classFolder
        .changeKeys([](ClassKeys& keys) {
            if (keys.secrets.isEmpty())
                keys.secrets << crypto::SecretKey::generate();
        })
        .secrets.last();
}

void noteFormerKey(const ClassFolder& classFolder, const std::optional<ClassCopy>& localCopy) {
    if (localCopy && localCopy->key)
        classFolder.changeKeys(
            [&](ClassKeys& keys) { keys.formerKey = {*localCopy->key, localCopy->group.revision}; });
}

void forgetFormerKey(const ClassFolder& classFolder) {
    classFolder.changeKeys([](ClassKeys& keys) { keys.formerKey.reset(); });
}

/// Returns the copy, or throws a Problem if the class is no longer on this computer.
const ClassCopy& requireCopy(const std::optional<ClassCopy>& localCopy) {
    if (!localCopy)
        throw Problem(Text::tr("Esa clase ya no está en esta computadora."));
    return *localCopy;
}

} // namespace

OtherKeyProblem::OtherKeyProblem(const SchoolClass& known)
    : Problem(Text::tr("Esa copia de «%1» lleva la firma de otra clave.").arg(known.settings.name)),
      m_classId(known.id) {}

void Classes::create(const QString& name, const QList<WholeName>& pupils) {
    SchoolClass group{randomId(), {}};
    group.rename(distinctName(
        name.trimmed().isEmpty() ? tr("Mi clase") : name.simplified(), {}, [this](const QString& tried) {
            return std::ranges::none_of(m_classes, [&](const SchoolClass& other) {
                return other.settings.name == tried && !other.settings.archivedOn.isValid();
            });
        }));
    group.addPupils(pupils);
    m_teacher.claimThisComputer();
    storeClass(group.id,
               [&](const auto&) { return signNextRevision(group, findOrCreateKey(folderOf(group))); });
}

QStringList Classes::importFile(const QString& path) {
    const ClassCopy offered = decodeClass(readClassroomFile(path));
    const QString& id = offered.group.id;
    QStringList notes;
    reload();
    storeClass(id, [&](const std::optional<ClassCopy>& localCopy) {
        switch (decideImportHere(offered, localCopy)) {
        case ImportDecision::Replace: return offered;
        case ImportDecision::UndoTakeover:
            notes << tr(
                "La clase se sigue enseñando en su computadora de siempre, así que en esta vuelve a ser solo para los alumnos.");
            forgetFormerKey(folderOf(id));
            return offered;
        case ImportDecision::Merge:
            return mergeAndSign(requireCopy(localCopy).group, offered.group, keyOf(id), notes);
        case ImportDecision::OtherKey: throw OtherKeyProblem(requireCopy(localCopy).group);
        case ImportDecision::Unsigned:
            notes << tr(
                "Ese archivo no lleva la firma de la clase, así que no cambia nada. Si es de una versión anterior, hace falta guardar otro.");
            break;
        case ImportDecision::LacksPupilsOrTasks:
            notes << tr(
                "A ese archivo le faltan alumnos o tareas que hay aquí, así que no cambia nada. Entrega los resultados: al recogerlos, tu docente los recupera.");
            break;
        case ImportDecision::Ignore: break;
        }
        return requireCopy(localCopy);
    });
    rememberClassFile(folderOf(id), path);
    return notes;
}

void Classes::importFileWithNewKey(const QString& path) {
    const ClassCopy offered = decodeClass(readClassroomFile(path));
    const ClassFolder classFolder = folderOf(offered.group);
    storeClass(classFolder.id(), [&](const std::optional<ClassCopy>& localCopy) {
        if (decideImportHere(offered, localCopy) != ImportDecision::OtherKey)
            return requireCopy(localCopy);
        noteFormerKey(classFolder, localCopy);
        return offered;
    });
    rememberClassFile(classFolder, path);
}

ImportDecision Classes::importCopy(const ClassCopy& copy) {
    ImportDecision decision = ImportDecision::Ignore;
    storeClass(copy.group.id, [&](const std::optional<ClassCopy>& localCopy) {
        decision = decideImportHere(copy, localCopy);
        if (decision == ImportDecision::UndoTakeover)
            forgetFormerKey(folderOf(copy.group));
        if (decision == ImportDecision::Replace || decision == ImportDecision::UndoTakeover)
            return copy;
        if (requireCopy(localCopy).key != copy.key)
            throw OtherKeyProblem(requireCopy(localCopy).group);
        return requireCopy(localCopy);
    });
    return decision;
}

QStringList Classes::recoverPupilsAndTasks(const ClassCopy& copy) {
    const QString& id = copy.group.id;
    QStringList notes;
    if (!teaches(id) || copy.key != keyOf(id).publicKey() ||
        !hasPupilsOrTasksUnknownTo(copy.group, *withId(id)))
        return notes;
    folderOf(id).change([&](const std::optional<ClassCopy>& localCopy) {
        return mergeAndSign(requireCopy(localCopy).group, copy.group, keyOf(id), notes);
    });
    reload();
    return notes;
}

void Classes::takeOver(const QString& id) {
    m_teacher.claimThisComputer();
    if (hasKeyOf(id)) {
        choose(id);
        return;
    }
    storeClass(id, [&](const std::optional<ClassCopy>& localCopy) {
        SchoolClass group = requireCopy(localCopy).group;
        group.wasTakenOver = true;
        noteFormerKey(folderOf(id), localCopy);
        return signNextRevision(group, findOrCreateKey(folderOf(id)));
    });
}

void Classes::checkBackupKeys(const QString& id, const ClassKeys& offered) const {
    const ClassFolder classFolder = folderOf(id);
    const auto localCopy = classFolder.readQuietly();
    if (!localCopy || !localCopy->key || offered.secretFor(localCopy->key))
        return;
    if (const auto formerKey = classFolder.keys().formerKey;
        !hasKeyOf(id) || !formerKey || !offered.secretFor(formerKey->key))
        throw Problem(
            tr("Esa copia de «%1» tiene otra clave que la clase de esta computadora, y no he cambiado nada. Si retomaste la clase en otra computadora, abre antes su archivo de la clase.")
                .arg(localCopy->group.settings.name));
}

// The merged class is signed with the key that signed this computer's copy, since the pupils' computers trust
// that key. If that key is not here, the backup's key is used.
QStringList Classes::teachFromBackup(const ClassCopy& copy, const QList<crypto::SecretKey>& secrets) {
    const ClassFolder classFolder = folderOf(copy.group);
    QStringList notes;
    m_teacher.claimThisComputer();
    storeClass(classFolder.id(), [&](const std::optional<ClassCopy>& localCopy) {
        const ClassKeys keys = classFolder.changeKeys([&](ClassKeys& own) { own.add(secrets); });
        if (!localCopy)
            return copy;
        const crypto::SecretKey* present = keys.secretFor(localCopy->key);
        return mergeAndSign(localCopy->group, copy.group, present ? *present : *keys.secretFor(copy.key),
                            notes);
    });
    return notes;
}

void Classes::change(const std::function<void(SchoolClass&)>& edit) {
    if (!current())
        throw Problem(tr("Esa clase ya no está en esta computadora."));
    const SchoolClass known = *current();
    storeClass(known.id, [&](const std::optional<ClassCopy>& localCopy) {
        if (!teaches(known.id) || (localCopy && localCopy->key != keyOf(known.id).publicKey()))
            throw Problem(tr("Esta clase solo se cambia en la computadora de su docente."));
        // If the class file has been lost since it was read, start from the class in memory.
        SchoolClass group = localCopy ? localCopy->group : known;
        edit(group);
        return signNextRevision(group, keyOf(known.id));
    });
}

void Classes::saveAs(const QString& path) {
    bumpRevision();
    writeOrThrow(path, folder().read().file);
    rememberClassFile(folder(), path);
}

void Classes::keepCloneForTeacher() {
    m_teacher.claimThisComputer();
    reload();
}

// The keys are erased last, so if this is interrupted the computer still looks cloned and asks again.
void Classes::convertCloneForPupils() {
    if (!looksCloned())
        return;
    for (const SchoolClass& group : QList(m_classes)) {
        const ClassFolder classFolder = folderOf(group);
        if (classFolder.keys().secrets.isEmpty())
            continue;
        classFolder.eraseTeacherOnlyFiles();
        for (const QString& pupilOrTask : group.pupilAndTaskIds() + group.removed.values())
            if (!m_people.roster().withId(pupilOrTask))
                classFolder.erasePupil(pupilOrTask);
        classFolder.eraseKeys();
    }
    m_teacher.erase();
    reload();
}

// Signing the class is the last step, because this function is called only while the class is unsigned. So if
// it is interrupted, it runs again, and each earlier step is safe to repeat.
void Classes::giveFirstKey(const ClassFolder& classFolder, const ClassCopy& copy) {
    if (!copy.release2PinHash.isEmpty())
        m_teacher.inheritPin(classFolder.id(), copy.release2PinHash);
    if (m_teacher.ownsThisComputer())
        m_teacher.claimThisComputer();
    classFolder.change([&](const std::optional<ClassCopy>& localCopy) {
        return requireCopy(localCopy).key
                   ? requireCopy(localCopy)
                   : signNextRevision(requireCopy(localCopy).group, findOrCreateKey(classFolder));
    });
}

ImportDecision Classes::decideImportHere(const ClassCopy& offered,
                                         const std::optional<ClassCopy>& localCopy) const {
    const ClassFolder classFolder = folderOf(offered.group);
    const ClassKeys keys = classFolder.keys();
    // The class file is missing. If the class's keys are still here, accept only a copy that one of them
    // signed.
    if (!localCopy) {
        if (keys.secrets.isEmpty() || keys.secretFor(offered.key))
            return ImportDecision::Replace;
        throw Problem(tr(
            "Ese archivo no lleva la firma de tu clase. Abre tu copia de seguridad, o un archivo que hayas guardado tú."));
    }
    const bool isTaught =
        localCopy->key ? teaches(classFolder.id()) : classFolder.localState().wasCreatedHereByRelease2;
    return decideImport(offered, *localCopy, keys, isTaught ? TaughtHere::Yes : TaughtHere::No);
}

ClassCopy Classes::mergeAndSign(const SchoolClass& here, const SchoolClass& other,
                                const crypto::SecretKey& key, QStringList& notes) const {
    const MergedClass both = mergeClasses(here, other);
    const Bin bin = folderOf(here).bin();
    const QList<Bin::Item> deleted = bin.items();
    for (const SchoolClass& part : both.leftOut)
        if (const QString pupilOrTask = part.pupilAndTaskIds().first();
            std::ranges::count(deleted, pupilOrTask, &Bin::Item::stem) == 0)
            bin.addNewFile(pupilOrTask + gameSuffix, encodeUnsignedClass(part));
    notes += both.notes;
    return signNextRevision(both.group, key);
}

} // namespace puntigato
