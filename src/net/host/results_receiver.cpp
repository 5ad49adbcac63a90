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
    std::shared_ptr<std::atomic<qsizetype>> usedByGuest;
    std::shared_ptr<std::atomic<qsizetype>> usedByAddress;

    /// Receives the copy of the class that came with the results, if there is one.
    std::shared_ptr<std::optional<ClassCopy>> copy = std::make_shared<std::optional<ClassCopy>>();

    /// Stores the results, and returns the answer for the guest. Empty if the message is not valid. Throws a
    /// Problem if the results cannot be written.
    std::optional<HandInReply> run() const {
        if (*usedByGuest >= mostResultBytesPerGuest || *usedByAddress >= mostResultBytesPerAddress)
            return HandInReply{message.serial, {}, HandInReply::Refusal::Full};
        Results results;
        try {
            results = decodeResults(message.results);
            if (!results.classFile.isEmpty())
                *copy = decodeClass(results.classFile);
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
        *usedByGuest += bytes.value_or(0);
        *usedByAddress += bytes.value_or(0);
        return bytes.has_value();
    }
};

} // namespace

ResultsReceiver::ResultsReceiver(Host& host, const SchoolClass& group, WriteQueueClient& writes,
                                 ClassFolder folder)
    : m_host(host), m_group(group), m_writes(writes), m_folder(std::move(folder)) {
    for (const Member& member : host.room().members)
        for (const QString& pupil : member.people)
            m_seated[member.key] << pupil;
}

// Each pupil of a computer has a job of their own, so that a record that cannot be written holds up no other.
void ResultsReceiver::handleHandIn(int member, const HandIn& message) {
    const Member sender = m_host.room().members.value(member);
    const HandInJob job{message,
                        sender,
                        m_seated.value(sender.key),
                        m_group,
                        m_folder,
                        usageOf("key " + sender.key),
                        usageOf(m_host.addressOf(member).toString())};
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
             if (const auto& copy = *job.copy; copy && copy->group.id == m_group.id)
                 emit classCopyReceived(*copy);
         }});
}

void ResultsReceiver::noteSeat(int member, const QString& pupil, SeatedBy who) {
    const QString key = m_host.room().members.value(member).key;
    QSet<QString>& seated = m_seated[key];
    if (seated.contains(pupil) ||
        (who == SeatedBy::Themselves && seated.size() >= mostSelfSeatedPupilsPerGuest))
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

ResultsReceiver::Usage ResultsReceiver::usageOf(const QString& sender) {
    if (const Usage known = m_usages.value(sender))
        return known;
    m_usages.removeIf([](const auto& entry) { return entry->use_count() == 1 && **entry == 0; });
    return m_usages[sender] = std::make_shared<std::atomic<qsizetype>>(0);
}

} // namespace puntigato::net
