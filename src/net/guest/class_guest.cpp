#include "net/guest/class_guest.h"

#include "net/protocol/limits.h"
#include "school/records/results_format.h"
#include "text/problem.h"

namespace puntigato::net {

ClassGuest::ClassGuest(Guest& guest, Classes& classes, const Recorder& recorder)
    : m_guest(guest), m_classes(classes), m_recorder(recorder) {
    connect(&guest, &Guest::heard, this, &ClassGuest::hear);
    connect(&guest, &Guest::changed, this, &ClassGuest::followStatus);
    connect(&guest, &Guest::connected, this, &ClassGuest::sendAgain);
}

bool ClassGuest::hasClass() const {
    return m_classes.current() && m_classes.current()->id == m_classId;
}

bool ClassGuest::isPupil(const QString& id) const {
    const SchoolClass* group = m_classes.withId(m_classId);
    return group && group->pupil(id);
}

QString ClassGuest::trouble() const {
    return m_sender && m_sender->isOverLimit()
               ? tr("La sala no admite más resultados de esta computadora. Siguen aquí, y saldrán en la próxima.")
               : m_trouble;
}

QStringList ClassGuest::tableNotes() const {
    QStringList notes;
    for (const Pairing& pairing : hasClass() ? m_tables.pairings : QList<Pairing>()) {
        const QString& pupil = m_seated && m_seated->contains(pairing.first) ? pairing.first : pairing.second;
        if (const SchoolClass& group = *m_classes.current(); m_seated && m_seated->contains(pupil))
            notes << tr("%1: mesa %2, contra %3.")
                         .arg(group.nameOf(pupil), QString::number(pairing.table),
                              group.nameOf(pairing.opponentOf(pupil)));
    }
    for (const QString& pupil : m_seated.value_or(QStringList()))
        if (hasClass() && m_tables.resting.contains(pupil))
            notes << tr("%1: descansas esta ronda.").arg(m_classes.current()->nameOf(pupil));
    return notes;
}

void ClassGuest::sit(const QStringList& pupils) {
    if (!hasClass() && !pupils.isEmpty())
        return;
    m_seated = pupils;
    m_asked = {pupils, std::max(m_guest.status().serial, m_asked ? m_asked->serial : 0) + 1};
    m_guest.send(*m_asked);
}

void ClassGuest::show(const Screen& shown) {
    const bool isSeatedAsTold = hasClass() && m_classes.isSeated() && !m_guest.status().pupils.isEmpty();
    Screen screen;
    if (shown.match && isSeatedAsTold) {
        Match plain = plainCopy(*shown.match);
        if (shown.isGame) {
            plain.header = shown.match->header;
            plain.help = shown.match->help;
            plain.barred = shown.match->barred;
            if (const QList<Seat> seats = plain.setup.people(); seats.size() == 1)
                if (const QString& id = shown.match->setup.players[seats.first()].person; isPupil(id))
                    plain.setup.players[seats.first()].person = id;
        }
        screen = {plain, shown.unit, shown.isGame};
    }
    const QByteArray line = encodeRequest(screen);
    if (std::exchange(m_screen, line) == line)
        return;
    try {
        decodeRequest(line);
        m_guest.send(screen);
    } catch (const Problem&) {
        // The position editor may show a position that no game can reach, which the host would refuse.
        m_guest.send(Screen());
    }
}

void ClassGuest::vote(Move move) {
    if (!m_poll)
        return;
    m_vote = move;
    m_guest.send(Vote{m_poll->header.id, QString::fromStdString(m_poll->position().notation(move))});
}

void ClassGuest::hear(const Notice& notice) {
    if (!m_guest.status().isClass)
        return;
    std::visit(Overloaded{[this](const ClassList& list) { takeClass(list.copy); },
                          [this](const Poll& poll) { takePoll(poll.match); },
                          [this](const Done& done) {
                              if (std::exchange(m_done, done) != done)
                                  emit changed();
                          },
                          [this](const Resume& resume) { takeGame(resume.match); },
                          [this](const Tables& tables) {
                              m_tables = tables;
                              emit changed();
                          },
                          [](const auto&) {}},
               notice);
}

void ClassGuest::takeClass(const ClassCopy& copy) {
    if (!m_classId.isEmpty() && copy.group.id != m_classId) {
        m_guest.distrust();
        return;
    }
    if (!copy.key || copy.key != m_guest.teacherKey()) {
        m_guest.distrust(Failure::NotTheTeacher);
        return;
    }
    bool hostLacksMembers = false;
    try {
        hostLacksMembers = m_classes.receive(copy) == Ruling::LacksMembers;
        m_classId = copy.group.id;
        m_trouble.clear();
        if (hostLacksMembers)
            sendClassToHost();
    } catch (const OtherKey&) {
        m_guest.distrust(Failure::NotTheTeacher);
        return;
    } catch (const Problem& problem) {
        m_trouble = problem.message();
    }
    if (!m_seated && hasClass()) // The room has just been entered.
        noteArrival();
    emit changed();
    followStatus();
    // A host drops the results of pupils whom it does not know, so none are sent while it lacks any.
    if (m_sender || !hasClass() || hostLacksMembers)
        return;
    m_sender.emplace(m_guest, m_recorder, *m_classes.current());
    connect(&*m_sender, &ResultsSender::limitReached, this, &ClassGuest::changed);
    connect(&*m_sender, &ResultsSender::caughtUp, this, &ClassGuest::handedIn);
}

// Pupils who sat down before the teacher opened the room stay seated, and the host is told of them.
void ClassGuest::noteArrival() {
    if (const auto room = m_guest.room())
        m_classes.folder().tryToChangeHere(
            [&](ClassHere& here) { here.roomAddress = room->where.address.toString(); });
    QStringList present;
    for (const Pupil& pupil : m_classes.isSeated() ? m_classes.present() : QList<Pupil>())
        present << pupil.id;
    if (!present.isEmpty())
        sit(present);
}

void ClassGuest::sendClassToHost() {
    m_trouble = tr(
        "A la sala le faltan alumnos o tareas que hay aquí. Si no los recupera, entrega los resultados en una carpeta.");
    Results results = m_recorder.emptyResults(*m_classes.current());
    results.classFile = m_classes.folder().read().file;
    if (const HandIn message{encodeResults(results), 0}; encodeRequest(message).size() < longestResults)
        m_guest.send(message);
}

void ClassGuest::takePoll(const std::optional<Match>& match) {
    const auto idOf = [](const std::optional<Match>& poll) { return poll ? poll->header.id : QString(); };
    if (idOf(match) == idOf(m_poll))
        return;
    m_poll = match;
    m_vote.reset();
    emit pollChanged();
}

void ClassGuest::takeGame(const Match& match) {
    if (++m_gamesBrought > mostUnplayedGames) {
        m_guest.distrust(Failure::Excessive);
        return;
    }
    if (hasClass() && m_classes.isSeated())
        emit gameBrought(match);
}

// The host decides who sits here, but its status counts only once it reflects the last request from here.
void ClassGuest::followStatus() {
    const Status status = m_guest.status();
    if (m_guest.state() == Guest::State::Out)
        takePoll(std::nullopt);
    if (m_guest.state() != Guest::State::Connected || !hasClass() ||
        (m_asked && m_asked->serial != status.serial) ||
        !std::ranges::all_of(status.pupils,
                             [this](const QString& id) { return m_classes.current()->pupil(id); }))
        return;
    QStringList refused = std::exchange(m_asked, std::nullopt).value_or(Sit{}).pupils;
    // Each pupil whom the host seats is added to the people of this computer, so their number is limited.
    for (const QString& pupil : status.pupils)
        if (!refused.contains(pupil) && !m_seated.value_or(QStringList()).contains(pupil))
            m_seatedByHost << pupil;
    if (m_seatedByHost.size() > mostPupilsSeatedByHost) {
        m_guest.distrust(Failure::Excessive);
        return;
    }
    refused.removeIf([&](const QString& pupil) { return status.pupils.contains(pupil); });
    if (std::exchange(m_seated, status.pupils) != status.pupils)
        emit seatingChanged(status.pupils);
    if (!refused.isEmpty())
        emit namesRefused(refused);
}

void ClassGuest::sendAgain() {
    m_screen.clear();
    if (m_asked)
        m_guest.send(*m_asked);
    if (m_vote)
        vote(*m_vote);
}

} // namespace puntigato::net
