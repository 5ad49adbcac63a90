#include "net/guest/results_sender.h"

#include "school/records/results_format.h"
#include "text/problem.h"

#include <QJsonDocument>

namespace puntigato::net {
namespace {

// Together, these three limits keep a part within `longestResultsMessage`.
constexpr qsizetype mostExercises = 300;
constexpr qsizetype mostKeys = 5000;
constexpr qsizetype mostBytesOfGames = 140'000;
/// How many messages may await a reply at once. A host that cannot write one pupil's record does not reply to
/// that message, and this must not hold up the other pupils' results.
constexpr int mostUnanswered = 3;

QSet<QString> someOf(const QSet<QString>& ids) {
    return {ids.begin(), std::next(ids.begin(), std::min(ids.size(), mostExercises))};
}

} // namespace

ResultsSender::ResultsSender(Guest& guest, const PupilResultsRecorder& recorder, const SchoolClass& group)
    : m_guest(guest), m_recorder(recorder), m_emptyResults(recorder.emptyResults(group)) {
    for (const Pupil& pupil : group.pupils)
        m_pupilsWithUnreadRecords << pupil.id;
    m_nextSendTimer.setSingleShot(true);
    connect(&m_nextSendTimer, &QTimer::timeout, this, &ResultsSender::sendNext);
    connect(&recorder, &PupilResultsRecorder::recorded, this,
            [this](const QString& pupil, const PupilRecord& additions) {
                if (pupil.startsWith(m_emptyResults.classId))
                    m_backlogs[pupil].unsent += additions;
                sendNext();
            });
    connect(&guest, &Guest::noticeReceived, this, [this](const Notice& notice) {
        if (const auto* stored = std::get_if<HandInReply>(&notice))
            handleReply(*stored);
    });
    connect(&guest, &Guest::connected, this, [this] {
        for (Backlog& backlog : m_backlogs)
            backlog.unanswered.reset();
        m_nextSendTimer.start(0);
    });
    connect(&guest, &Guest::changed, this, &ResultsSender::sendNext);
    readRecords();
}

void ResultsSender::readRecords() {
    for (const QString& pupil : std::exchange(m_pupilsWithUnreadRecords, {})) {
        try {
            if (const PupilRecord record = m_recorder.recordOf(pupil); record != PupilRecord()) {
                m_backlogs[pupil].unsent += record;
                m_backlogs[pupil].unoffered = record.games.keys();
            }
        } catch (const Problem&) { // The store reports the error to the user.
            m_pupilsWithUnreadRecords << pupil;
        }
    }
    if (!m_pupilsWithUnreadRecords.isEmpty())
        QTimer::singleShot(std::chrono::seconds(3), this, &ResultsSender::readRecords);
    sendNext();
}

ResultsSender::Part ResultsSender::nextPartOf(const Backlog& backlog) {
    const auto& [attempts, games] = backlog.unsent;
    Part part{++m_lastSerial,
              {{someOf(attempts.solved), someOf(attempts.missed), someOf(attempts.log)}},
              backlog.unoffered.mid(0, mostKeys)};
    qsizetype bytes = 0;
    for (auto game = games.begin(); part.offered.isEmpty() && game != games.end() && bytes < mostBytesOfGames;
         ++game) {
        part.record.games.insert(game.key(), *game);
        bytes += QJsonDocument(game->saved).toJson(QJsonDocument::Compact).size();
    }
    return part;
}

// After each part there is a pause that grows with its size, to stay within the host's rate limit.
void ResultsSender::sendNext() {
    const auto awaitsAnswer = [](const Backlog& backlog) { return backlog.unanswered.has_value(); };
    auto next = m_backlogs.begin();
    while (next != m_backlogs.end() &&
           (awaitsAnswer(*next) || (next->awaitsSeat && !m_guest.status().pupils.contains(next.key()))))
        ++next;
    if (next == m_backlogs.end() || m_isOverLimit || m_nextSendTimer.isActive() ||
        m_guest.state() != Guest::State::Connected ||
        std::ranges::count_if(m_backlogs, awaitsAnswer) >= mostUnanswered)
        return;
    const Part& part = next->unanswered.emplace(nextPartOf(*next));
    Results results = m_emptyResults;
    results.records = {{next.key(), part.record}};
    const HandIn message{encodeResults(results), part.serial, next.key(), part.offered};
    constexpr int bytesPerMillisecond = 50;
    m_nextSendTimer.start(
        std::chrono::milliseconds(50 + encodeRequest(message).size() / bytesPerMillisecond));
    m_guest.send(message);
}

void ResultsSender::handleReply(const HandInReply& stored) {
    const auto backlog = std::ranges::find_if(m_backlogs, [&](const Backlog& each) {
        return each.unanswered && each.unanswered->serial == stored.serial;
    });
    if (backlog == m_backlogs.end())
        return;
    const Part part = std::exchange(backlog->unanswered, std::nullopt).value_or(Part{});
    if (stored.refusal == HandInReply::Refusal::NotSeated) {
        backlog->awaitsSeat = true;
        sendNext();
        return;
    }
    if (stored.refusal == HandInReply::Refusal::Full) {
        m_isOverLimit = true;
        emit limitReached();
        return;
    }
    backlog->unoffered.remove(0, part.offered.size());
    backlog->unsent.attempts -= part.record.attempts;
    for (const QString& key : part.record.games.keys() + stored.known)
        backlog->unsent.games.remove(key);
    if (backlog->unsent == PupilRecord())
        m_backlogs.erase(backlog);
    if (isUpToDate())
        emit caughtUp();
    sendNext();
}

} // namespace puntigato::net
