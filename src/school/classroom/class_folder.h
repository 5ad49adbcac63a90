#pragma once

#include "school/classroom/results.h"
#include "school/classroom/school_class.h"
#include "school/tournament/tournament.h"
#include "storage/store/game_folder.h"

namespace puntigato {

/// All that this computer keeps of one class. Each change takes a lock, adds to what the file holds by then
/// and replaces it whole, so kills and other running copies lose nothing. A file that cannot be read is moved
/// aside before it is written. Whatever fails is thrown as a Problem that names the file. Any thread may use
/// it.
class ClassFolder {
public:
    ClassFolder(const GameFolder& home, const QString& id) : m_path(home.classesPath() + '/' + id) {}

    static QList<ClassFolder> allIn(const GameFolder& home);

    SchoolClass read() const;
    /// Returns the class as it then stands. The records of the pupils who have left it are deleted.
    SchoolClass merge(const SchoolClass& copy) const;
    /// For what holds on this computer alone.
    QString settingsPath() const { return m_path + "/here.ini"; }

    PupilScores scoresOf(const QString& pupil) const;
    PupilRecord recordOf(const QString& pupil) const;
    void add(const QString& pupil, const PupilRecord& news) const;

    /// Their ids, in no order.
    QStringList tournaments() const;
    Tournament tournament(const QString& id) const;
    void put(const Tournament& tournament) const;
    /// Returns it as it then stands.
    Tournament changeTournament(const QString& id, const std::function<void(Tournament&)>& edit) const;
    void removeTournament(const QString& id) const;

    /// The class's own file goes last, so a deletion that is cut short can be asked for again.
    void erase() const;

private:
    QString classPath() const { return m_path + "/class.json"; }
    QString scoresPath(const QString& pupil) const { return m_path + "/pupils/" + pupil + ".json"; }
    QString gamesPath(const QString& pupil) const { return m_path + "/pupils/" + pupil + ".games.json"; }
    QString tournamentPath(const QString& id) const { return m_path + "/tournaments/" + id + ".json"; }

    QString m_path;
};

} // namespace puntigato
