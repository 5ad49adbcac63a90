#pragma once

#include "net/guest/guest.h"
#include "school/classroom/recorder.h"

namespace puntigato::net {

/// A pupil's computer in a class's room. It takes in the class, and hands in who sits here and what they do.
class ClassGuest : public QObject {
    Q_OBJECT

public:
    /// All three must outlive it.
    ClassGuest(Guest& guest, Classes& classes, const Recorder& recorder);

    /// Whether the room's class is here, and is the current one.
    bool hasClass() const;
    /// Why the class could not be taken in, or its results read; empty if all is well.
    const QString& trouble() const { return m_trouble; }
    /// Null while no vote is open.
    const Match* poll() const { return m_poll ? &*m_poll : nullptr; }
    std::optional<Move> vote() const { return m_vote; }
    /// Whether the host knows that all who sit here have finished it.
    bool isDone(const QString& task) const {
        return m_seated == m_done.pupils && m_done.tasks.contains(task);
    }

    /// For pupils who have just picked their names here.
    void sit(const QStringList& pupils);
    /// The board on show, for the teacher's wall. It is sent if it has changed.
    void show(const std::optional<Match>& match);
    void vote(Move move);

signals:
    /// The class has first arrived, or the host has other pupils here than those who sit here.
    void seatingChanged(const QStringList& pupils);
    /// They are at other computers.
    void namesRefused(const QStringList& pupils);
    void pollChanged();
    /// What `trouble` or `isDone` says.
    void changed();

private:
    void hear(const Notice& notice);
    void takeClass(const SchoolClass& group);
    void takePoll(const std::optional<Match>& match);
    void followStatus();
    void noteStored(int serial);
    void sendAgain();
    void report();

    Guest& m_guest;
    Classes& m_classes;
    const Recorder& m_recorder;
    QString m_classId;
    QString m_trouble;
    std::optional<Sit> m_asked;
    std::optional<QStringList> m_seated;
    QMap<QString, PupilRecord> m_stored; ///< What the host is known to have.
    QMap<QString, PupilRecord> m_unsent; ///< What it may lack.
    std::optional<HandIn> m_inFlight;
    int m_reports = 0;
    Done m_done;
    bool m_hasNews = true;
    QTimer m_nextReport;
    QByteArray m_screen;
    std::optional<Match> m_poll;
    std::optional<Move> m_vote;
};

} // namespace puntigato::net
