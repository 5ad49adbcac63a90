#pragma once

#include "net/guest/results_sender.h"

namespace puntigato::net {

/// A pupil's computer in a class's room. It takes in the class, and hands in who sits here and what they do.
/// It says nothing of any class until the host has proved to be that class's teacher.
class ClassGuest : public QObject {
    Q_OBJECT

public:
    /// All three must outlive it.
    ClassGuest(Guest& guest, Classes& classes, const Recorder& recorder);

    /// Whether the room's class is here, and is the current one.
    bool hasClass() const;
    /// Whether that is the id of a pupil of the room's class.
    bool isPupil(const QString& id) const;
    /// Why the class could not be taken in, or the results handed in; empty if all is well.
    QString trouble() const;
    /// Whether the host has all the results of this computer.
    bool hasHandedIn() const { return m_sender && m_sender->isUpToDate(); }
    /// Null while no vote is open.
    const Match* poll() const { return m_poll ? &*m_poll : nullptr; }
    std::optional<Move> vote() const { return m_vote; }
    /// Whether the host knows that all who sit here have finished it.
    bool isDone(const QString& task) const {
        return m_seated == m_done.pupils && m_done.tasks.contains(task);
    }

    /// For each pupil here who has a table in the tournament: "Sofía: mesa 3, contra Beto."
    QStringList tableNotes() const;

    /// For pupils who have just picked their names here.
    void sit(const QStringList& pupils);
    /// The board on show, for the teacher's wall. It is sent if it has changed.
    void show(const Screen& shown);
    void vote(Move move);

signals:
    /// The class has first arrived, or the host has other pupils here than those who sit here.
    void seatingChanged(const QStringList& pupils);
    /// They are at other computers.
    void namesRefused(const QStringList& pupils);
    void pollChanged();
    /// A pupil who now sits here left it unfinished at another computer.
    void gameBrought(const puntigato::Match& match);
    /// The host has all the results of this computer.
    void handedIn();
    /// What `trouble`, `isDone` or `tableNotes` says.
    void changed();

private:
    void hear(const Notice& notice);
    void takeClass(const ClassCopy& copy);
    void noteArrival();
    /// Sends it the class as it is here.
    void remindHost();
    void takePoll(const std::optional<Match>& match);
    void takeGame(const Match& match);
    void followStatus();
    void sendAgain();

    Guest& m_guest;
    Classes& m_classes;
    const Recorder& m_recorder;
    QString m_classId;
    QString m_trouble;
    std::optional<Sit> m_asked;
    QSet<QString> m_seatedByHost;
    std::optional<QStringList> m_seated;
    std::optional<ResultsSender> m_sender; ///< From when the class arrives.
    Done m_done;
    Tables m_tables;
    int m_gamesBrought = 0;
    QByteArray m_screen;
    std::optional<Match> m_poll;
    std::optional<Move> m_vote;
};

} // namespace puntigato::net
