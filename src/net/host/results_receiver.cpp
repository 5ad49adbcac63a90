#include "net/host/results_receiver.h"

#include "net/protocol/limits.h"
#include "school/records/class_format.h"
#include "school/records/results_format.h"
#include "school/teaching/delivery_log.h"
#include "text/problem.h"

namespace puntigato::net {
namespace {

/// One `HandIn` message, with copies of all that is needed to store it on a background thread.
struct HandInJob {
    HandIn message;
    Member sender;
    QSet<QString> seated;
    SchoolClass group;
    ClassFolder folder;
    std::shared_ptr<std::atomic<qsizetype>> bytesFromGuest;
    std::shared_ptr<std::atomic<qsizetype>> bytesFromAddress;

    /// The copy of the class that came with the results, if any. `run` sets it, and the main thread reads it
    /// afterwards.
    std::shared_ptr<std::optional<ClassCopy>> classCopy = std::make_shared<std::optional<ClassCopy>>();

    /// Stores the results, and returns the answer for the guest. Empty if the message is not valid. Throws a
    /// Problem if the results cannot be written.
    std::optional<HandInReply> run() const {
        if (*bytesFromGuest >= maxResultBytesPerGuest || *bytesFromAddress >= maxResultBytesPerAddress)
            return HandInReply{message.serial, {}, HandInReply::Refusal::Full};
        Results results;
        try {
            results = decodeResults(message.results);
            if (!results.classFile.isEmpty())
                *classCopy = decodeClass(results.classFile);
        } catch (const Problem&) {
            return std::nullopt;
        }
        if (results.classId != group.id || results.records.size() > 1)
            return std::nullopt;
        for (const auto& [pupil, record] : std::as_const(results.records).asKeyValueRange())
            if (group.pupil(pupil) && !deliver(pupil, record, results.computer))
                return HandInReply{message.serial, {}, HandInReply::Refusal::NotSeated};
        const bool offers = !message.offered.isEmpty() && group.pupil(message.pupil);
        return HandInReply{message.serial,
                           offers ? folder.storedGamesAmong(message.pupil, message.offered) : QStringList()};
    }

    bool deliver(const QString& pupil, const PupilRecord& record, const QString& computer) const {
        const auto bytes =
            DeliveryLog(folder, pupil)
                .receive(record, {computer, {}, sender.key, sender.number},
                         seated.contains(pupil) ? Delivery::State::Counted : Delivery::State::Waiting, group);
        *bytesFromGuest += bytes.value_or(0);
        *bytesFromAddress += bytes.value_or(0);
        return bytes.has_value();
    }
};

} // namespace

ResultsReceiver::ResultsReceiver(Host& host, const SchoolClass& group, WriteQueueClient& writes,
                                 ClassFolder folder)
    : m_host(host), m_group(group), m_writes(writes), m_folder(std::move(folder)) {
    for (const Member& member : host.room().members)
        for (const QString& pupil : member.people)
            m_seatedPupils[member.key] << pupil;
}

// Queue a separate job for each pupil, so that a record that cannot be written does not hold up the other
// pupils' records.
void ResultsReceiver::handleHandIn(int member, const HandIn& message) {
    const Member sender = m_host.room().members.value(member);
    const HandInJob job{message,
                        sender,
                        m_seatedPupils.value(sender.key),
                        m_group,
                        m_folder,
                        byteCounterOf("key " + sender.key),
                        byteCounterOf(m_host.addressOf(member).toString())};
    const auto answer = std::make_shared<std::optional<HandInReply>>();
    m_writes.enqueue(
        QString("%1 %2").arg(member).arg(m_group.pupil(message.pupil) ? message.pupil : QString()),
        {[=] { *answer = job.run(); },
         [=, this] {
             if (!*answer) {
                 m_host.disconnectMember(member);
                 return;
             }
             m_host.send(member, **answer);
             emit stored(member);
             if (const auto& copy = *job.classCopy; copy && copy->group.id == m_group.id)
                 emit classCopyReceived(*copy);
         }});
}

void ResultsReceiver::noteSeat(int member, const QString& pupil, SeatedBy who) {
    const QString key = m_host.room().members.value(member).key;
    QSet<QString>& seated = m_seatedPupils[key];
    if (seated.contains(pupil) ||
        (who == SeatedBy::Themselves && seated.size() >= maxSelfSeatedPupilsPerGuest))
        return;
    seated << pupil;
    m_writes.enqueue(QString("seat %1 %2").arg(key, pupil),
                     {[key, log = DeliveryLog(m_folder, pupil)] {
                          for (const Delivery& delivery : log.waiting())
                              if (delivery.from.memberKey == key)
                                  log.approve(delivery);
                      },
                      [=, this] { emit stored(member); }});
}

ResultsReceiver::ByteCounter ResultsReceiver::byteCounterOf(const QString& sender) {
    if (const ByteCounter known = m_storedBytesBySender.value(sender))
        return known;
    m_storedBytesBySender.removeIf([](const auto& entry) { return entry->use_count() == 1 && **entry == 0; });
    return m_storedBytesBySender[sender] = std::make_shared<std::atomic<qsizetype>>(0);
}

} // namespace puntigato::net
