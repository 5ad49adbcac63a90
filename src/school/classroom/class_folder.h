#pragma once

#include "school/access/class_keys.h"
#include "school/classroom/local_class_state.h"
#include "school/records/class_format.h"
#include "school/records/delivery.h"
#include "school/records/results.h"
#include "school/tournament/tournament.h"
#include "storage/store/stored_file.h"

namespace puntigato {

/// All the files that this computer keeps for one class. Each change is applied to what the file holds at
/// that moment, so nothing is lost if the program is killed or another copy of it is running. Its functions
/// throw a Problem when they fail, and any thread may call them.
class ClassFolder {
public:
    ClassFolder(Store& store, const QString& id)
        : m_store(&store), m_id(id), m_path(store.folder().classesPath() + '/' + id) {}

    static QList<ClassFolder> allIn(Store& store);

    Store& store() const { return *m_store; }
    const QString& id() const { return m_id; }
    ClassCopy read() const;
    /// Reads the class file, or else its spare copy, and returns nothing if neither can be read. No error is
    /// shown to the user, since the store calls this to name the class in its own error messages.
    std::optional<ClassCopy> readQuietly() const;
    /// Replaces the class file, and returns the new copy. `edit` receives the stored copy, if there is one,
    /// and returns the copy to store.
    ClassCopy change(const std::function<ClassCopy(std::optional<ClassCopy>)>& edit) const;

    ClassKeys keys() const;
    /// Applies `edit` to the stored keys, and returns them. It also restricts the class's folder so that only
    /// this account can read it.
    ClassKeys changeKeys(const std::function<void(ClassKeys&)>& edit) const;
    void eraseKeys() const;

    /// The class's settings that apply only to this computer.
    LocalClassState localState() const;
    void changeLocalState(const std::function<void(LocalClassState&)>& edit) const;
    // Like `localState` and `changeLocalState`, but these two never throw; the store reports any error to the
    // user. Use them for settings that are harmless to lose, because the user would only be asked a question
    // again.
    LocalClassState localStateOrDefault() const;
    void tryToChangeLocalState(const std::function<void(LocalClassState&)>& edit) const;

    PupilScores scoresOf(const QString& pupil) const;
    PupilRecord recordOf(const QString& pupil) const;
    /// Merges the results into the pupil's record.
    void add(const QString& pupil, const PupilRecord& additions) const;
    /// Merges `additions` into the pupil's scores, and leaves their file of games as it is. This is how games
    /// whose moves have been lost are still counted.
    void addToScores(const QString& pupil, const PupilScores& additions) const;
    /// Removes the listed results from the pupil's record. No other function makes a record smaller.
    void removeFromRecord(const QString& pupil, const ResultsInventory& items) const;
    bool hasRecord(const QString& pupil) const;
    /// Returns those of the given game keys that the pupil's record has.
    QStringList storedGamesAmong(const QString& pupil, QStringList keys) const;
    /// Erases the pupil's scores, games and deliveries.
    void erasePupil(const QString& pupil) const;

    /// The file that logs the results which other computers have sent for the pupil. Only the teacher's
    /// computer has this file.
    StoredFile<Deliveries> deliveriesFile(const QString& pupil) const;

    /// The ids of the class's tournaments, in no particular order.
    QStringList tournamentIds() const;
    Tournament tournament(const QString& id) const;
    void saveTournament(const Tournament& tournament) const;
    /// Applies `edit` to the tournament with that id, saves it, and returns the result.
    Tournament changeTournament(const QString& id, const std::function<void(Tournament&)>& edit) const;
    /// Moves the tournament to the bin.
    void removeTournament(const QString& id) const;
    /// Takes a tournament back out of the bin. `deleted` is the path of its file there.
    void restoreTournament(const QString& deleted) const;

    /// The bin holds deleted tournaments, pupils and tasks. A pupil or a task is stored as a class with
    /// nothing else in it, in a file named after its id.
    Bin bin() const { return Bin(m_path + "/deleted"); }
    /// Erases the deliveries, the tournaments and the room, which only a teacher's computer has.
    void eraseTeacherOnlyFiles() const;
    /// Erases the whole folder. The class file goes last, so after an interrupted deletion the class is still
    /// listed and can be deleted again.
    void erase() const;

private:
    using Games = QMap<QString, PlayedGame>;

    FileDescriber describerOfClass() const;
    FileDescriber describerOfPupil(const QString& pupil) const;
    StoredFile<ClassCopy> classFile() const;
    StoredFile<ClassKeys> keysFile() const;
    StoredFile<LocalClassState> localStateFile() const;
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
