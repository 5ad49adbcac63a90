#pragma once

#include "school/access/class_keys.h"
#include "school/classroom/class_here.h"
#include "school/records/class_format.h"
#include "school/records/delivery.h"
#include "school/records/results.h"
#include "school/tournament/tournament.h"
#include "storage/store/stored_file.h"

namespace puntigato {

/// All that this computer keeps of one class. Each change adds to what its file holds by then, so kills and
/// other running copies lose nothing. What cannot be done throws a Problem. Any thread may use it.
class ClassFolder {
public:
    ClassFolder(Store& store, const QString& id)
        : m_store(&store), m_id(id), m_path(store.folder().classesPath() + '/' + id) {}

    static QList<ClassFolder> allIn(Store& store);

    Store& store() const { return *m_store; }
    const QString& id() const { return m_id; }
    ClassCopy read() const;
    /// It does not go through the store, so a notice can use it. Empty if the file cannot be read.
    std::optional<ClassCopy> glance() const;
    /// `edit` is given the copy that is here, if any, and returns the one that is to be. So does this.
    ClassCopy change(const std::function<ClassCopy(std::optional<ClassCopy>)>& edit) const;

    ClassKeys keys() const;
    /// From then on only this account can look into the class's folder.
    ClassKeys changeKeys(const std::function<void(ClassKeys&)>& edit) const;
    void eraseKeys() const;

    ClassHere here() const;
    void changeHere(const std::function<void(ClassHere&)>& edit) const;
    // These two throw nothing, for what only saves someone a question. The store tells of a fault.
    ClassHere hereOrDefault() const;
    void tryToChangeHere(const std::function<void(ClassHere&)>& edit) const;

    PupilScores scoresOf(const QString& pupil) const;
    PupilRecord recordOf(const QString& pupil) const;
    void add(const QString& pupil, const PupilRecord& news) const;
    /// For scores that count games which are lost.
    void addToScores(const QString& pupil, const PupilScores& news) const;
    /// The one way in which a record shrinks.
    void takeOut(const QString& pupil, const Inventory& items) const;
    bool hasRecord(const QString& pupil) const;
    /// Those of these keys that the pupil's record has.
    QStringList gamesAmong(const QString& pupil, QStringList keys) const;
    /// With their deliveries.
    void erasePupil(const QString& pupil) const;

    /// Only where the class is taught.
    StoredFile<Deliveries> deliveriesFile(const QString& pupil) const;

    /// Their ids, in no order.
    QStringList tournaments() const;
    Tournament tournament(const QString& id) const;
    void put(const Tournament& tournament) const;
    /// Returns it as it then stands.
    Tournament changeTournament(const QString& id, const std::function<void(Tournament&)>& edit) const;
    void removeTournament(const QString& id) const;
    /// Takes a file of the bin.
    void restoreTournament(const QString& deleted) const;

    /// It holds tournaments, and for each pupil or task the contents of a class with nothing else, named by
    /// its id.
    Bin bin() const { return Bin(m_path + "/deleted"); }
    /// The deliveries, the tournaments and the room, which only a teacher's computer has.
    void eraseTeachersPart() const;
    /// The class's own file goes last, so a deletion that is cut short can be asked for again.
    void erase() const;

private:
    using Games = QMap<QString, PlayedGame>;

    FileTitle titleOfClass() const;
    FileTitle titleOfPupil(const QString& pupil) const;
    StoredFile<ClassCopy> classFile() const;
    StoredFile<ClassKeys> keysFile() const;
    StoredFile<ClassHere> hereFile() const;
    StoredFile<PupilScores> scoresFile(const QString& pupil) const;
    StoredFile<Games> gamesFile(const QString& pupil) const;
    StoredFile<Tournament> tournamentFile(const QString& id) const;
    void eraseFolders(std::initializer_list<const char*> names) const;
    Games gamesOf(const QString& pupil) const { return gamesFile(pupil).read().value_or(Games()); }

    Store* m_store;
    QString m_id;
    QString m_path;
};

} // namespace puntigato
