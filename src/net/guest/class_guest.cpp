#include "net/guest/class_guest.h"

#include "text/problem.h"

namespace puntigato::net {
namespace {

PupilRecord without(PupilRecord record, const PupilRecord& known) {
    record.attempts.solved -= known.attempts.solved;
    record.attempts.missed -= known.attempts.missed;
    record.games.removeIf([&](const auto& game) { return known.games.contains(game.key()); });
    return record;
}

/// As much as surely fits in one message.
PupilRecord firstPartOf(const PupilRecord& record) {
    constexpr int mostGames = 10;
    constexpr int mostExercises = 500;
    const auto some = [](const QSet<QString>& ids) {
        return QSet(ids.begin(), std::next(ids.begin(), std::min<qsizetype>(ids.size(), mostExercises)));
    };
    PupilRecord part{{some(record.attempts.solved), some(record.attempts.missed)}};
    for (auto game = record.games.begin(); game != record.games.end() && part.games.size() < mostGames;
         ++game)
        part.games.insert(game.key(), *game);
    return part;
}

} // namespace

ClassGuest::ClassGuest(Guest& guest, Classes& classes, const Recorder& recorder)
    : m_guest(guest), m_classes(classes), m_recorder(recorder) {
    m_nextReport.setSingleShot(true);
    connect(&m_nextReport, &QTimer::timeout, this, &ClassGuest::report);
    connect(&guest, &Guest::heard, this, &ClassGuest::hear);
    connect(&guest, &Guest::changed, this, &ClassGuest::followStatus);
    connect(&guest, &Guest::connected, this, &ClassGuest::sendAgain);
    connect(&recorder, &Recorder::recorded, this, [this] {
        m_hasNews = true;
        report();
    });
}

bool ClassGuest::hasClass() const {
    return m_classes.current() && m_classes.current()->id == m_classId;
}

void ClassGuest::sit(const QStringList& pupils) {
    if (!hasClass() && !pupils.isEmpty())
        return;
    m_seated = pupils;
    m_asked = {pupils, std::max(m_guest.status().serial, m_asked ? m_asked->serial : 0) + 1};
    m_guest.send(*m_asked);
}

void ClassGuest::show(const std::optional<Match>& match) {
    const Screen screen{match && !m_guest.status().pupils.isEmpty() ? std::optional(plainCopy(*match))
                                                                    : std::nullopt};
    const QByteArray line = encodeRequest(screen);
    if (std::exchange(m_screen, line) == line)
        return;
    try {
        decodeRequest(line);
        m_guest.send(screen);
    } catch (const Problem&) {
        m_guest.send(Screen()); // The editor may show a position that no game can reach.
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
    std::visit(Overloaded{[this](const ClassList& list) { takeClass(list.group); },
                          [this](const Poll& poll) { takePoll(poll.match); },
                          [this](const Done& done) {
                              if (std::exchange(m_done, done) != done)
                                  emit changed();
                          },
                          [this](const Stored& stored) { noteStored(stored.serial); }, [](const auto&) {}},
               notice);
}

void ClassGuest::takeClass(const SchoolClass& group) {
    if (!m_classId.isEmpty() && group.id != m_classId)
        return m_guest.distrust();
    try {
        m_classes.receive(group);
        m_classId = group.id;
        m_trouble.clear();
    } catch (const Problem& problem) {
        m_trouble = problem.message();
    }
    emit changed();
    followStatus();
    report();
}

void ClassGuest::takePoll(const std::optional<Match>& match) {
    const auto idOf = [](const std::optional<Match>& poll) { return poll ? poll->header.id : QString(); };
    if (idOf(match) == idOf(m_poll))
        return;
    m_poll = match;
    m_vote.reset();
    emit pollChanged();
}

// The host's word counts, once it has heard the last that was asked from here.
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
    refused.removeIf([&](const QString& pupil) { return status.pupils.contains(pupil); });
    if (std::exchange(m_seated, status.pupils) != status.pupils)
        emit seatingChanged(status.pupils);
    if (!refused.isEmpty())
        emit namesRefused(refused);
}

void ClassGuest::noteStored(int serial) {
    if (!m_inFlight || m_inFlight->serial != serial)
        return;
    for (const auto& [pupil, record] : m_inFlight->results.records.asKeyValueRange()) {
        m_stored[pupil] += record;
        m_unsent[pupil] = without(m_unsent[pupil], record);
    }
    m_inFlight.reset();
    report();
}

void ClassGuest::sendAgain() {
    m_screen.clear();
    m_inFlight.reset();
    if (m_asked)
        m_guest.send(*m_asked);
    if (m_vote)
        vote(*m_vote);
}

// One part at a time, and slowly enough for the host's limit.
void ClassGuest::report() {
    if (m_inFlight || m_nextReport.isActive() || !hasClass() || m_guest.state() != Guest::State::Connected)
        return;
    try {
        if (m_hasNews)
            for (const Results all = m_recorder.results();
                 const auto& [pupil, record] : all.records.asKeyValueRange())
                m_unsent[pupil] = without(record, m_stored.value(pupil));
        m_hasNews = false;
    } catch (const Problem& problem) {
        m_trouble = problem.message();
        emit changed();
    }
    m_unsent.removeIf([](const auto& record) { return *record == PupilRecord(); });
    if (m_unsent.isEmpty())
        return;
    const HandIn part{
        {m_classId, m_classes.current()->terms.name, {{m_unsent.firstKey(), firstPartOf(m_unsent.first())}}},
        ++m_reports};
    m_inFlight = part;
    m_guest.send(part);
    constexpr int bytesInAMillisecond = 50;
    m_nextReport.start(std::chrono::milliseconds(50 + encodeRequest(part).size() / bytesInAMillisecond));
}

} // namespace puntigato::net
