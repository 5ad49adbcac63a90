#include "school/teaching/delivery_log.h"

#include "school/records/log_entry.h"
#include "text/problem.h"

#include <QJsonDocument>

namespace puntigato {
namespace {

using State = Delivery::State;

template <typename Predicate>
ResultsInventory itemsOf(const Deliveries& deliveries, Predicate isWanted) {
    ResultsInventory items;
    for (const Delivery& delivery : deliveries)
        if (isWanted(delivery))
            items += delivery.items;
    return items;
}

/// The delivery's results as a record. The delivery must be waiting or struck out, since a counted delivery
/// does not hold its games.
PupilRecord recordOf(const Delivery& delivery) {
    return {delivery.items.attempts, delivery.games};
}

/// Adds the delivery to the list, or merges it into the one that has the same source, day and state.
void addOrMerge(Deliveries& deliveries, Delivery delivery) {
    if (delivery.state == State::Counted)
        delivery.games.clear();
    const auto same = std::ranges::find_if(
        deliveries, [&](const Delivery& each) { return each.hasSameSourceDayAndState(delivery); });
    if (same != deliveries.end()) {
        same->items += delivery.items;
        same->games.insert(delivery.games);
    } else if (!delivery.items.isEmpty()) {
        deliveries.prepend(delivery);
    }
}

/// Takes the items out of each delivery for which `isAffected` is true, and drops deliveries left empty.
template <typename Predicate>
void removeItems(Deliveries& deliveries, const ResultsInventory& items, Predicate isAffected) {
    for (Delivery& delivery : deliveries) {
        if (isAffected(delivery)) {
            delivery.games = recordOf(delivery).without(items).games;
            delivery.items -= items;
        }
    }
    deliveries.removeIf([](const Delivery& delivery) { return delivery.items.isEmpty(); });
}

bool isWaiting(const Delivery& delivery) {
    return delivery.state == State::Waiting;
}

/// Whether the line is a valid log entry, and any exercise or classmate that it names belongs to the class.
bool isAboutClass(const QString& line, const SchoolClass& group) {
    const auto entry = LogEntry::parse(line);
    if (!entry)
        return false;
    return entry->isAttempt() ? group.knowsExercise(entry->subject)
                              : entry->kind != LogEntry::Kind::SatWith || group.isIdInClass(entry->subject);
}

/// Estimates the disk space that storing these results takes.
qsizetype estimatedBytesOnDisk(const PupilRecord& additions) {
    constexpr qsizetype bytesPerDelivery = 250;
    constexpr qsizetype bytesPerItem = 40;
    if (additions == PupilRecord())
        return 0;
    qsizetype bytes = bytesPerDelivery +
                      bytesPerItem * (additions.attempts.solved.size() + additions.attempts.missed.size());
    for (const QString& line : additions.attempts.log)
        bytes += 2 * line.size(); // Both the record and the delivery store the line.
    for (const PlayedGame& game : additions.games)
        bytes += 3 * bytesPerItem + QJsonDocument(game.saved).toJson(QJsonDocument::Compact).size();
    return bytes;
}

} // namespace

Deliveries DeliveryLog::all() const {
    Deliveries deliveries = stored();
    ResultsInventory rest = m_classFolder.recordOf(m_pupil).inventory();
    rest -= itemsOf(deliveries, [](const Delivery& each) { return each.state == State::Counted; });
    addOrMerge(deliveries, {{}, {}, State::Counted, rest});
    std::ranges::stable_sort(deliveries, std::greater(), &Delivery::day);
    return deliveries;
}

Deliveries DeliveryLog::waiting() const {
    Deliveries deliveries = stored();
    deliveries.removeIf(std::not_fn(isWaiting));
    return deliveries;
}

// The log is written before the record. If the program is killed between the two writes, the sender gets no
// answer, and sends everything again.
std::optional<qsizetype> DeliveryLog::receive(PupilRecord record, const Delivery::Source& from, State state,
                                              const SchoolClass& group) const {
    for (QSet<QString>* ids : {&record.attempts.solved, &record.attempts.missed})
        ids->removeIf([&](const QString& id) { return !group.knowsExercise(id); });
    record.attempts.log.removeIf([&](const QString& line) { return !isAboutClass(line, group); });
    PupilRecord additions =
        record.without(record.games.isEmpty() ? ResultsInventory{m_classFolder.scoresOf(m_pupil).attempts}
                                              : m_classFolder.recordOf(m_pupil).inventory());
    bool isAccepted = true;
    if (additions != PupilRecord())
        change([&](Deliveries& deliveries) {
            const ResultsInventory refused = itemsOf(deliveries, [&](const Delivery& each) {
                return each.from.computer == from.computer &&
                       (each.state == State::StruckOut ||
                        (isWaiting(each) && state == State::Waiting && each.from == from));
            });
            record = record.without(refused);
            additions = additions.without(refused);
            // If an earlier delivery that is still waiting has these results too, remove them from it, so
            // that they are not listed twice. Results that count are removed from every computer's
            // deliveries; results that wait, only from the same computer's.
            Deliveries changed = deliveries;
            removeItems(changed, additions.inventory(), [&](const Delivery& each) {
                return isWaiting(each) && (state == State::Counted || each.from.computer == from.computer);
            });
            addOrMerge(changed, {from, QDate::currentDate(), state, additions.inventory(), additions.games});
            isAccepted = state == State::Counted || additions == PupilRecord() ||
                         std::ranges::count_if(changed, isWaiting) <= maxWaitingDeliveries;
            if (isAccepted)
                deliveries = changed;
        });
    if (state == State::Counted && record != PupilRecord())
        m_classFolder.add(m_pupil, record);
    return isAccepted ? std::optional(estimatedBytesOnDisk(additions)) : std::nullopt;
}

void DeliveryLog::merge(const PupilRecord& record, const Deliveries& deliveries) const {
    const ResultsInventory counted = m_classFolder.recordOf(m_pupil).inventory();
    const Deliveries known = stored();
    const ResultsInventory struck =
        itemsOf(known, [](const Delivery& each) { return each.state == State::StruckOut; });
    if (!deliveries.isEmpty())
        change([&](Deliveries& here) {
            Deliveries others = deliveries;
            removeItems(others, counted, [](const Delivery&) { return true; });
            for (const Delivery& own : known)
                removeItems(others, own.items, [&](const Delivery& other) {
                    return other.from.computer == own.from.computer ||
                           (own.state == State::StruckOut && other.state == State::Counted);
                });
            for (const Delivery& other : std::as_const(others))
                addOrMerge(here, other);
        });
    if (const PupilRecord additions = record.without(struck); additions != PupilRecord())
        m_classFolder.add(m_pupil, additions);
}

// The approved delivery lists only the results that the record still lacked. So striking it out later does
// not remove results that another delivery brought.
void DeliveryLog::approve(const Delivery& delivery) const {
    if (delivery.state == State::Counted)
        return;
    const ResultsInventory additions = ResultsInventory(delivery.items) -=
        m_classFolder.recordOf(m_pupil).inventory();
    m_classFolder.add(m_pupil, recordOf(delivery));
    change([&](Deliveries& deliveries) {
        removeItems(deliveries, delivery.items, [&](const Delivery& each) {
            return isWaiting(each) || each.hasSameSourceDayAndState(delivery);
        });
        addOrMerge(deliveries, {delivery.from, delivery.day, State::Counted, additions});
    });
}

// The log is written first and takes a copy of the games, so nothing is lost if the program is killed before
// the record is changed.
void DeliveryLog::strikeOut(const Delivery& delivery) const {
    Delivery struck = delivery;
    struck.state = State::StruckOut;
    if (delivery.state == State::Counted) {
        const PupilRecord record = m_classFolder.recordOf(m_pupil);
        struck.games = record.without(record.inventory() -= delivery.items).games;
    }
    change([&](Deliveries& deliveries) {
        removeItems(deliveries, delivery.items,
                    [&](const Delivery& each) { return each.hasSameSourceDayAndState(delivery); });
        addOrMerge(deliveries, struck);
    });
    if (delivery.state == State::Counted)
        m_classFolder.removeFromRecord(m_pupil, delivery.items);
}

Deliveries DeliveryLog::stored() const {
    return m_classFolder.deliveriesFile(m_pupil).read().value_or(Deliveries());
}

void DeliveryLog::change(const std::function<void(Deliveries&)>& edit) const {
    m_classFolder.deliveriesFile(m_pupil).change([&](const std::optional<Deliveries>& before) {
        Deliveries changed = before.value_or(Deliveries());
        edit(changed);
        return changed;
    });
}

QList<std::pair<Pupil, Delivery>> waitingDeliveriesIn(const SchoolClass& group,
                                                      const ClassFolder& classFolder) {
    QList<std::pair<Pupil, Delivery>> waiting;
    for (const Pupil& pupil : group.pupils) {
        try {
            for (const Delivery& delivery : DeliveryLog(classFolder, pupil.id).waiting())
                waiting.emplace_back(pupil, delivery);
        } catch (const Problem&) {
            continue;
        }
    }
    return waiting;
}

} // namespace puntigato
