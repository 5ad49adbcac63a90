#include "net/host/class_host.h"

#include "people/ladder/ladder.h"
#include "school/records/log_entry.h"
#include "school/report/report.h"
#include "school/report/syllabus.h"
#include "storage/formats/json_document.h"
#include "text/problem.h"

namespace puntigato::net {
namespace {

const SchoolClass& classOf(const Host& host, const Classes& classes) {
    const SchoolClass* found = classes.withId(host.room().classId);
    if (!found)
        throw Problem(ClassHost::tr("Esa clase ya no está en esta computadora."));
    if (!classes.teaches(found->id))
        throw Problem(ClassHost::tr("La sala de una clase solo se abre en la computadora de su docente."));
    return *found;
}

/// Whether the last three entries in today's log are all wrong answers to those tasks.
bool keepsAnsweringWrong(const Attempts& attempts, const QList<Task>& tasks) {
    constexpr int missesUntilStuck = 3;
    QSet<QString> today = attempts.log;
    today.removeIf([date = QDate::currentDate().toString(Qt::ISODate)](const QString& line) {
        return !line.startsWith(date);
    });
    const auto isSet = [&](const QString& exercise) {
        return std::ranges::any_of(tasks, [&](const Task& task) {
            return task.unit() && std::ranges::count(task.unit()->exercises, exercise, &Exercise::id) > 0;
        });
    };
    const QList<LogEntry> entries = parseLog(today);
    return entries.size() >= missesUntilStuck &&
           std::ranges::all_of(entries.last(missesUntilStuck), [&](const LogEntry& entry) {
               return entry.kind == LogEntry::Kind::Missed && isSet(entry.subject);
           });
}

} // namespace

ClassHost::ClassHost(Host& host, Classes& classes)
    : m_host(host),
      m_classes(classes),
      m_group(classOf(host, classes)),
      m_folder(classes.folderOf(m_group)),
      m_writes(m_folder.store().queue(), WriteQueue::Priority::Normal) {
    host.makeClassRoom(m_group, classes.keyOf(m_group.id));
    host.broadcast(ClassFileNotice{m_folder.read()});
    m_poll.close();
    handleClassChanged(); // Pupils may have left the class while the room was closed.
    connect(&classes, &Classes::changed, this, &ClassHost::handleClassChanged);
    connect(this, &ClassHost::resultsChanged, &m_tournaments, &TournamentHost::sendPendingTables);
    connect(&m_tournaments, &TournamentHost::tournamentChanged, this, &ClassHost::resultsChanged);
    connect(&m_tournaments, &TournamentHost::roundStarted, &m_poll, &PollHost::closeAndUnpause);
    connect(&m_poll, &PollHost::openedOrClosed, this, &ClassHost::changed);
    connect(&host, &Host::memberConnected, this, &ClassHost::sendTasksDone);
    connect(&host, &Host::requested, this, &ClassHost::handleRequest);
    connect(&host, &Host::gameChanged, this, &ClassHost::changed);
    connect(&host, &Host::changed, this, [this] {
        m_boardsOnShow.removeIf([this](const auto& onShow) { return !m_host.isConnected(onShow.key()); });
        emit changed();
    });
    connect(&m_results, &ResultsReceiver::stored, this, &ClassHost::sendTasksDone);
    connect(&m_results, &ResultsReceiver::stored, this, &ClassHost::resultsChanged);
    connect(&m_results, &ResultsReceiver::classCopyReceived, this, [this, &classes](const ClassCopy& copy) {
        try {
            classes.recoverPupilsAndTasks(copy);
        } catch (const Problem& problem) {
            m_error = problem.message();
            emit changed();
        }
    });
    connect(&m_writes, &WriteQueueClient::writeErrorChanged, this, &ClassHost::changed);
}

// A finished game stays on the wall until its computers have moved on to other boards.
QList<ClassHost::WallBoard> ClassHost::wallBoards() const {
    QMap<int, WallBoard> tables;
    for (const int table : m_host.tables())
        tables.insert(table, {table, {}, m_host.gameAt(table)->confirmedMatch()});
    QList<WallBoard> computers;
    for (const Member& member : m_host.room().members) {
        const auto onShow = m_boardsOnShow.constFind(member.number);
        const Match* shown = onShow != m_boardsOnShow.cend() ? onShow->board() : nullptr;
        const auto table = m_host.tableOf(member);
        const Match* played = table ? tables[*table].match : nullptr;
        if (table && !(shown && played && played->position().isOver()))
            tables[*table].members << member.number;
        else if (member.roomOpeningsMissed <= 1)
            computers << WallBoard{std::nullopt, {member.number}, shown};
    }
    tables.removeIf([](const auto& table) {
        return !table->match || (table->members.isEmpty() && table->match->position().isOver());
    });
    return tables.values() + computers;
}

QString ClassHost::activityOf(int member) const {
    const BoardOnShow onShow = m_boardsOnShow.value(member);
    if (!onShow.match)
        return {};
    if (const Step* step = stepWithId(onShow.unit))
        return Task::of(*step).title();
    const auto rival = onShow.isGame ? rivalIn(onShow.match->setup) : std::nullopt;
    const auto own = std::ranges::find(m_group.tasks, onShow.unit, &Task::id);
    Task task = own == m_group.tasks.end() ? Task{{}, 0, Task::FromCourse{onShow.unit}} : *own;
    if (rival)
        task.content = Task::DuelToWin{onShow.match->setup.game, rival->level};
    return task.isKnown() ? task.title() : titleOf(onShow.match->setup.game);
}

QStringList ClassHost::pupilsPresent() const {
    QStringList pupils;
    for (const Member& member : m_host.room().members)
        if (m_host.isConnected(member.number))
            pupils << member.people;
    return pupils;
}

QList<int> ClassHost::expectedComputers() const {
    QList<int> numbers;
    for (const Member& member : m_host.room().members)
        if (member.roomOpeningsMissed <= 1)
            numbers << member.number;
    return numbers;
}

QString ClassHost::errorMessage() const {
    return QStringList{m_host.errorMessage(), m_writes.writeError(), m_error}.join(' ').simplified();
}

void ClassHost::movePupil(const QString& pupil, int member) {
    QStringList pupils = m_host.room().members.value(member).people;
    pupils.removeAll(pupil);
    if (pupils.size() >= maxPupilsPerComputer)
        throw Problem(tr("En esa computadora no cabe nadie más."));
    const Member* former = m_host.memberOfPlayer(pupil);
    const int left = former ? former->number : member;
    m_host.setPeople(member, pupils << pupil);
    m_results.noteSeat(member, pupil, ResultsReceiver::SeatedBy::Teacher);
    for (const int changed : QSet{left, member})
        sendTasksDone(changed);
    sendUnfinishedGame(member);
}

void ClassHost::handleClassChanged() {
    try {
        m_group = classOf(m_host, m_classes);
        for (const Member& member : QMap(m_host.room().members))
            if (QStringList pupils = member.people;
                pupils.removeIf([this](const QString& pupil) { return !m_group.pupil(pupil); }) > 0)
                m_host.setPeople(member.number, pupils);
        m_host.broadcast(ClassFileNotice{m_folder.read()});
        for (const int member : m_host.room().members.keys())
            sendTasksDone(member);
        m_error.clear();
    } catch (const Problem& problem) {
        m_error = problem.message();
    }
    emit changed();
}

void ClassHost::handleRequest(int member, const Request& request) {
    std::visit(Overloaded{[&](const SeatPupils& asked) { sit(member, asked); },
                          [&](const HandIn& message) { m_results.handleHandIn(member, message); },
                          [&](const BoardOnShow& onShow) { noteBoardOnShow(member, onShow); },
                          [&](const Vote& vote) { m_poll.receiveVote(member, vote); }, [](const auto&) {}},
               request);
    emit changed();
}

// A pupil who is at another connected computer is not seated. Only the teacher can move them.
void ClassHost::sit(int member, const SeatPupils& sit) {
    QStringList pupils = sit.pupils;
    pupils.removeIf([&](const QString& pupil) {
        const Member* other = m_host.memberOfPlayer(pupil);
        return !m_group.pupil(pupil) ||
               (other && other->number != member && m_host.isConnected(other->number));
    });
    m_host.setPeople(member, pupils, sit.serial);
    for (const QString& pupil : std::as_const(pupils))
        m_results.noteSeat(member, pupil, ResultsReceiver::SeatedBy::Themselves);
    sendTasksDone(member);
    sendUnfinishedGame(member);
}

void ClassHost::sendUnfinishedGame(int member) {
    for (const QString& pupil : m_host.room().members.value(member).people) {
        if (const auto duel = m_unfinishedDuels.find(pupil);
            duel != m_unfinishedDuels.end() && duel->first != member && m_host.isConnected(member)) {
            duel->first = member;
            m_host.send(member, ResumeGame{duel->second});
            return;
        }
    }
}

void ClassHost::noteBoardOnShow(int member, const BoardOnShow& onShow) {
    m_boardsOnShow.remove(member);
    if (!onShow.match)
        return;
    m_boardsOnShow.insert(member, onShow);
    const Match& match = *onShow.match;
    if (!onShow.isGame || !rivalIn(match.setup) || match.setup.clock || !json::isId(match.header.id) ||
        match.isUntouched())
        return;
    const QString& pupil = match.setup.players[match.setup.humanSeats().first()].person;
    if (!m_host.room().members.value(member).people.contains(pupil))
        return;
    if (match.position().isOver())
        m_unfinishedDuels.remove(pupil);
    else
        m_unfinishedDuels.insert(pupil, {member, match});
}

// The guest is told only which tasks are done. It gets no other results, because anyone who knows the room's
// code could pick a pupil's name and read them.
void ClassHost::sendTasksDone(int member) {
    const QStringList ids = m_host.room().members.value(member).people;
    QList<Pupil> pupils = m_group.pupils;
    pupils.removeIf([&](const Pupil& pupil) { return !ids.contains(pupil.id); });
    const PupilsWithScores pupilsWithScores = readScoresOf(pupils, m_folder);
    Progress& progress = m_progress[member] = {tasksToday(m_group, pupilsWithScores)};
    for (const Task& task : std::as_const(progress.tasks)) {
        const TaskProgress taskProgress = TaskProgress::ofSlowest(task, pupilsWithScores);
        if (taskProgress.isDone())
            progress.done << task.id;
        progress.areStuck = progress.areStuck || (task.duelToWin() && !taskProgress.stuckOn.isEmpty());
    }
    progress.areStuck = progress.areStuck || std::ranges::any_of(pupilsWithScores, [&](const auto& each) {
                            return keepsAnsweringWrong(each.second.attempts, progress.tasks);
                        });
    if (!ids.isEmpty())
        m_host.send(member, TasksDone{ids, progress.done});
    emit changed();
}

} // namespace puntigato::net
