#include "net/guest/results_sender.h"

#include "school/records/results_format.h"
#include "text/problem.h"

#include <QJsonDocument>

namespace puntigato::net {
namespace {

// The most exercises, game keys and bytes of games in one message. Together they keep the message within
// `maxResultsMessageBytes`.
constexpr qsizetype maxExercisesPerPart = 300;
constexpr qsizetype maxGameKeysPerPart = 5000;
constexpr qsizetype maxGameBytesPerPart = 140'000;
/// How many messages may await a reply at once. A host that cannot write one pupil's record does not reply to
/// that message, and this must not hold up the other pupils' results.
constexpr int maxUnansweredParts = 3;

QSet<QString> limitedToOnePart(const QSet<QString>& ids) {
    return {ids.begin(), std::next(ids.begin(), std::min(ids.size(), maxExercisesPerPart))};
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
        if (const auto* reply = std::get_if<HandInReply>(&notice))
            handleReply(*reply);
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
              {{limitedToOnePart(attempts.solved), limitedToOnePart(attempts.missed),
                limitedToOnePart(attempts.log)}},
              backlog.unoffered.mid(0, maxGameKeysPerPart)};
    qsizetype bytes = 0;
    for (auto game = games.begin();
         part.offered.isEmpty() && game != games.end() && bytes < maxGameBytesPerPart; ++game) {
        part.record.games.insert(game.key(), *game);
        bytes += QJsonDocument(game->saved).toJson(QJsonDocument::Compact).size();
    }
    return part;
}

// Sends the next part of the results, if the host can take one. It then pauses for a time that grows with the
// part's size, to stay within the host's rate limit.
void ResultsSender::sendNext() {
    const auto awaitsAnswer = [](const Backlog& backlog) { return backlog.unanswered.has_value(); };
    auto next = m_backlogs.begin();
    while (next != m_backlogs.end() &&
           (awaitsAnswer(*next) || (next->awaitsSeat && !m_guest.status().pupils.contains(next.key()))))
        ++next;
    if (next == m_backlogs.end() || m_isOverLimit || m_nextSendTimer.isActive() ||
        m_guest.state() != Guest::State::Connected ||
        std::ranges::count_if(m_backlogs, awaitsAnswer) >= maxUnansweredParts)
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

void ResultsSender::handleReply(const HandInReply& reply) {
    const auto backlog = std::ranges::find_if(m_backlogs, [&](const Backlog& each) {
        return each.unanswered && each.unanswered->serial == reply.serial;
    });
    if (backlog == m_backlogs.end())
        return;
    const Part part = std::exchange(backlog->unanswered, std::nullopt).value_or(Part{});
    if (reply.refusal == HandInReply::Refusal::NotSeated) {
        backlog->awaitsSeat = true;
        sendNext();
        return;
    }
    if (reply.refusal == HandInReply::Refusal::Full) {
        m_isOverLimit = true;
        emit limitReached();
        return;
    }
    backlog->unoffered.remove(0, part.offered.size());
    backlog->unsent.attempts -= part.record.attempts;
    for (const QString& key : part.record.games.keys() + reply.known)
        backlog->unsent.games.remove(key);
    if (backlog->unsent == PupilRecord())
        m_backlogs.erase(backlog);
    if (isUpToDate())
        emit caughtUp();
    sendNext();
}

} // namespace puntigato::net
