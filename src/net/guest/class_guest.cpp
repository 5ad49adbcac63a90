#include "net/guest/class_guest.h"

#include "net/protocol/limits.h"
#include "school/records/results_format.h"
#include "text/problem.h"

namespace puntigato::net {

ClassGuest::ClassGuest(Guest& guest, Classes& classes, const PupilResultsRecorder& recorder)
    : m_guest(guest), m_classes(classes), m_recorder(recorder) {
    connect(&guest, &Guest::noticeReceived, this, &ClassGuest::handleNotice);
    connect(&guest, &Guest::changed, this, &ClassGuest::handleStatusChanged);
    connect(&guest, &Guest::connected, this, &ClassGuest::resendRequests);
}

bool ClassGuest::hasClass() const {
    return m_classes.current() && m_classes.current()->id == m_classId;
}

bool ClassGuest::isPupil(const QString& id) const {
    const SchoolClass* group = m_classes.withId(m_classId);
    return group && group->pupil(id);
}

QString ClassGuest::errorMessage() const {
    return m_sender && m_sender->isOverLimit()
               ? tr("La sala no admite más resultados de esta computadora. Siguen aquí, y saldrán en la próxima.")
               : m_error;
}

QStringList ClassGuest::describeTableAssignments() const {
    QStringList notes;
    for (const Pairing& pairing : hasClass() ? m_pendingTables.pairings : QList<Pairing>()) {
        const QString& pupil =
            m_seatedPupils && m_seatedPupils->contains(pairing.first) ? pairing.first : pairing.second;
        if (const SchoolClass& group = *m_classes.current();
            m_seatedPupils && m_seatedPupils->contains(pupil))
            notes << tr("%1: mesa %2, contra %3.")
                         .arg(group.nameOf(pupil), QString::number(pairing.table),
                              group.nameOf(pairing.opponentOf(pupil)));
    }
    for (const QString& pupil : m_seatedPupils.value_or(QStringList()))
        if (hasClass() && m_pendingTables.resting.contains(pupil))
            notes << tr("%1: descansas esta ronda.").arg(m_classes.current()->nameOf(pupil));
    return notes;
}

void ClassGuest::sit(const QStringList& pupils) {
    if (!hasClass() && !pupils.isEmpty())
        return;
    m_seatedPupils = pupils;
    m_lastSeatingSerial = std::max(m_guest.status().serial, m_lastSeatingSerial) + 1;
    m_pendingSeating = {pupils, m_lastSeatingSerial};
    m_guest.send(*m_pendingSeating);
}

void ClassGuest::show(const BoardOnShow& shown) {
    const bool hostKnowsSeatedPupils =
        hasClass() && m_classes.hasSeatedPupils() && !m_guest.status().pupils.isEmpty();
    BoardOnShow board;
    if (shown.match && hostKnowsSeatedPupils) {
        Match plain = anonymousCopy(*shown.match);
        if (shown.isGame) {
            plain.header = shown.match->header;
            plain.help = shown.match->help;
            plain.barred = shown.match->barred;
            if (const QList<Seat> seats = plain.setup.humanSeats(); seats.size() == 1)
                if (const QString& id = shown.match->setup.players[seats.first()].person; isPupil(id))
                    plain.setup.players[seats.first()].person = id;
        }
        board = {plain, shown.unit, shown.isGame};
    }
    const QByteArray line = encodeRequest(board);
    if (std::exchange(m_lastBoardSent, line) == line)
        return;
    try {
        decodeRequest(line);
        m_guest.send(board);
    } catch (const Problem&) {
        // Report that no board is on show. The position editor can show a position that no game reaches, and
        // the host would reject such a message.
        m_guest.send(BoardOnShow());
    }
}

void ClassGuest::vote(Move move) {
    if (!m_poll)
        return;
    m_vote = move;
    m_guest.send(Vote{m_poll->header.id, QString::fromStdString(m_poll->position().notation(move))});
}

void ClassGuest::handleNotice(const Notice& notice) {
    if (!m_guest.status().isClass)
        return;
    std::visit(Overloaded{[this](const ClassFileNotice& list) { importClass(list.copy); },
                          [this](const Poll& poll) { setPoll(poll.match); },
                          [this](const TasksDone& done) {
                              if (std::exchange(m_tasksDone, done) != done)
                                  emit changed();
                          },
                          [this](const ResumeGame& resume) { handleUnfinishedGame(resume.match); },
                          [this](const PendingTables& tables) {
                              m_pendingTables = tables;
                              emit changed();
                          },
                          [](const auto&) {}},
               notice);
}

void ClassGuest::importClass(const ClassCopy& copy) {
    if (!m_classId.isEmpty() && copy.group.id != m_classId) {
        m_guest.leaveUntrustedHost();
        return;
    }
    if (!copy.key || copy.key != m_guest.teacherKey()) {
        m_guest.leaveUntrustedHost(Failure::NotTheTeacher);
        return;
    }
    bool hostLacksPupilsOrTasks = false;
    try {
        hostLacksPupilsOrTasks = m_classes.importCopy(copy) == ImportDecision::LacksPupilsOrTasks;
        m_classId = copy.group.id;
        m_error.clear();
        if (hostLacksPupilsOrTasks)
            sendClassToHost();
    } catch (const OtherKeyProblem&) {
        m_guest.leaveUntrustedHost(Failure::NotTheTeacher);
        return;
    } catch (const Problem& problem) {
        m_error = problem.message();
    }
    if (!m_seatedPupils && hasClass()) // This is the first class file since entering the room.
        announceArrival();
    emit changed();
    handleStatusChanged();
    // Send no results while the host's copy of the class lacks any pupil or task, because a host drops the
    // results of pupils whom it does not know.
    if (m_sender || !hasClass() || hostLacksPupilsOrTasks)
        return;
    m_sender.emplace(m_guest, m_recorder, *m_classes.current());
    connect(&*m_sender, &ResultsSender::limitReached, this, &ClassGuest::changed);
    connect(&*m_sender, &ResultsSender::caughtUp, this, &ClassGuest::handedIn);
}

// Remembers the room's address, and tells the host of any pupils who picked their names before the room
// opened.
void ClassGuest::announceArrival() {
    if (const auto room = m_guest.room())
        m_classes.folder().tryToChangeLocalState(
            [&](LocalClassState& localState) { localState.roomAddress = room->where.address.toString(); });
    QStringList present;
    for (const Pupil& pupil : m_classes.hasSeatedPupils() ? m_classes.present() : QList<Pupil>())
        present << pupil.id;
    if (!present.isEmpty())
        sit(present);
}

void ClassGuest::sendClassToHost() {
    m_error = tr(
        "A la sala le faltan alumnos o tareas que hay aquí. Si no los recupera, entrega los resultados en una carpeta.");
    Results results = m_recorder.emptyResults(*m_classes.current());
    results.classFile = m_classes.folder().read().file;
    if (const HandIn message{encodeResults(results), 0};
        encodeRequest(message).size() < maxResultsMessageBytes)
        m_guest.send(message);
}

void ClassGuest::setPoll(const std::optional<Match>& match) {
    const auto idOf = [](const std::optional<Match>& poll) { return poll ? poll->header.id : QString(); };
    if (idOf(match) == idOf(m_poll))
        return;
    m_poll = match;
    m_vote.reset();
    emit pollChanged();
}

void ClassGuest::handleUnfinishedGame(const Match& match) {
    if (++m_unfinishedGamesReceived > maxUnplayedGames) {
        m_guest.leaveUntrustedHost(Failure::HostExceededLimit);
        return;
    }
    if (hasClass() && m_classes.hasSeatedPupils())
        emit unfinishedGameReceived(match);
}

// The host decides who sits here. But a status that predates this computer's last `SeatPupils` request is out
// of date, and is ignored.
void ClassGuest::handleStatusChanged() {
    const RoomStatus status = m_guest.status();
    if (m_guest.state() == Guest::State::Out)
        setPoll(std::nullopt);
    if (m_guest.state() != Guest::State::Connected || !hasClass() ||
        (m_pendingSeating && m_pendingSeating->serial != status.serial) ||
        !std::ranges::all_of(status.pupils,
                             [this](const QString& id) { return m_classes.current()->pupil(id); }))
        return;
    QStringList refused = std::exchange(m_pendingSeating, std::nullopt).value_or(SeatPupils{}).pupils;
    // Limit how many pupils the host may seat here, because each is added to this computer's list of people.
    for (const QString& pupil : status.pupils)
        if (!refused.contains(pupil) && !m_seatedPupils.value_or(QStringList()).contains(pupil))
            m_seatedByHost << pupil;
    if (m_seatedByHost.size() > maxPupilsSeatedByHost) {
        m_guest.leaveUntrustedHost(Failure::HostExceededLimit);
        return;
    }
    refused.removeIf([&](const QString& pupil) { return status.pupils.contains(pupil); });
    if (std::exchange(m_seatedPupils, status.pupils) != status.pupils)
        emit seatingChanged(status.pupils);
    if (!refused.isEmpty())
        emit namesRefused(refused);
}

void ClassGuest::resendRequests() {
    m_lastBoardSent.clear();
    // A host answers a request to seat pupils before it has saved it. If it was killed in between, it comes
    // back with an older serial number, and with nobody seated here or with whoever sat here before.
    if (m_pendingSeating)
        m_guest.send(*m_pendingSeating);
    else if (m_seatedPupils && m_guest.status().serial < m_lastSeatingSerial)
        sit(*m_seatedPupils);
    if (m_vote)
        vote(*m_vote);
}

} // namespace puntigato::net
