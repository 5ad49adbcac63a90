#include "school/teaching/delivery_log.h"

#include "school/records/log_entry.h"
#include "text/problem.h"

#include <QJsonDocument>

namespace puntigato {
namespace {

using State = Delivery::State;

template <typename Predicate>
Inventory itemsOf(const Deliveries& deliveries, Predicate isWanted) {
    Inventory items;
    for (const Delivery& delivery : deliveries)
        if (isWanted(delivery))
            items += delivery.items;
    return items;
}

/// For one that is not counted.
PupilRecord recordOf(const Delivery& delivery) {
    return {delivery.items.attempts, delivery.games};
}

/// It joins the same computer's delivery of that day, if there is one.
void enter(Deliveries& deliveries, Delivery delivery) {
    if (delivery.state == State::Counted)
        delivery.games.clear();
    const auto same =
        std::ranges::find_if(deliveries, [&](const Delivery& each) { return each.isSameAs(delivery); });
    if (same != deliveries.end()) {
        same->items += delivery.items;
        same->games.insert(delivery.games);
    } else if (!delivery.items.isEmpty()) {
        deliveries.prepend(delivery);
    }
}

template <typename Predicate>
void withdraw(Deliveries& deliveries, const Inventory& items, Predicate isAffected) {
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

bool isAboutClass(const QString& line, const SchoolClass& group) {
    const auto entry = LogEntry::read(line);
    if (!entry)
        return false;
    return entry->isAttempt() ? group.knowsExercise(entry->subject)
                              : entry->kind != LogEntry::Kind::SatWith || group.owns(entry->subject);
}

qsizetype bytesToKeep(const PupilRecord& news) {
    constexpr qsizetype forDelivery = 250;
    constexpr qsizetype forItem = 40;
    if (news == PupilRecord())
        return 0;
    qsizetype bytes = forDelivery + forItem * (news.attempts.solved.size() + news.attempts.missed.size());
    for (const QString& line : news.attempts.log)
        bytes += 2 * line.size(); // The record has it, and so has the delivery.
    for (const PlayedGame& game : news.games)
        bytes += 3 * forItem + QJsonDocument(game.saved).toJson(QJsonDocument::Compact).size();
    return bytes;
}

} // namespace

Deliveries DeliveryLog::all() const {
    Deliveries deliveries = stored();
    Inventory rest = m_kept.recordOf(m_pupil).inventory();
    rest -= itemsOf(deliveries, [](const Delivery& each) { return each.state == State::Counted; });
    enter(deliveries, {{}, {}, State::Counted, rest});
    std::ranges::stable_sort(deliveries, std::greater(), &Delivery::day);
    return deliveries;
}

Deliveries DeliveryLog::waiting() const {
    Deliveries deliveries = stored();
    deliveries.removeIf(std::not_fn(isWaiting));
    return deliveries;
}

// The log comes first. Should a kill fall between the two, the sender was not answered, and sends it all
// again.
std::optional<qsizetype> DeliveryLog::receive(PupilRecord record, const Delivery::Source& from, State state,
                                              const SchoolClass& group) const {
    for (QSet<QString>* ids : {&record.attempts.solved, &record.attempts.missed})
        ids->removeIf([&](const QString& id) { return !group.knowsExercise(id); });
    record.attempts.log.removeIf([&](const QString& line) { return !isAboutClass(line, group); });
    PupilRecord news = record.without(record.games.isEmpty() ? Inventory{m_kept.scoresOf(m_pupil).attempts}
                                                             : m_kept.recordOf(m_pupil).inventory());
    bool isTaken = true;
    if (news != PupilRecord())
        change([&](Deliveries& deliveries) {
            const Inventory refused = itemsOf(deliveries, [&](const Delivery& each) {
                return each.from.computer == from.computer &&
                       (each.state == State::Struck ||
                        (isWaiting(each) && state == State::Waiting && each.from == from));
            });
            record = record.without(refused);
            news = news.without(refused);
            // What waits from an earlier visit of this computer now waits, or counts, as of this one.
            Deliveries changed = deliveries;
            withdraw(changed, news.inventory(), [&](const Delivery& each) {
                return isWaiting(each) && (state == State::Counted || each.from.computer == from.computer);
            });
            enter(changed, {from, QDate::currentDate(), state, news.inventory(), news.games});
            isTaken = state == State::Counted || news == PupilRecord() ||
                      std::ranges::count_if(changed, isWaiting) <= mostWaiting;
            if (isTaken)
                deliveries = changed;
        });
    if (state == State::Counted && record != PupilRecord())
        m_kept.add(m_pupil, record);
    return isTaken ? std::optional(bytesToKeep(news)) : std::nullopt;
}

void DeliveryLog::merge(const PupilRecord& record, const Deliveries& deliveries) const {
    const Inventory counted = m_kept.recordOf(m_pupil).inventory();
    const Deliveries known = stored();
    const Inventory struck = itemsOf(known, [](const Delivery& each) { return each.state == State::Struck; });
    if (!deliveries.isEmpty())
        change([&](Deliveries& here) {
            Deliveries others = deliveries;
            withdraw(others, counted, [](const Delivery&) { return true; });
            for (const Delivery& own : known)
                withdraw(others, own.items, [&](const Delivery& other) {
                    return other.from.computer == own.from.computer ||
                           (own.state == State::Struck && other.state == State::Counted);
                });
            for (const Delivery& other : std::as_const(others))
                enter(here, other);
        });
    if (const PupilRecord news = record.without(struck); news != PupilRecord())
        m_kept.add(m_pupil, news);
}

// What another delivery has brought meanwhile stays that one's, so striking this one out again leaves it.
void DeliveryLog::count(const Delivery& delivery) const {
    if (delivery.state == State::Counted)
        return;
    const Inventory news = Inventory(delivery.items) -= m_kept.recordOf(m_pupil).inventory();
    m_kept.add(m_pupil, recordOf(delivery));
    change([&](Deliveries& deliveries) {
        withdraw(deliveries, delivery.items,
                 [&](const Delivery& each) { return isWaiting(each) || each.isSameAs(delivery); });
        enter(deliveries, {delivery.from, delivery.day, State::Counted, news});
    });
}

// The log comes first, and takes the games, so a kill between the two loses nothing.
void DeliveryLog::strike(const Delivery& delivery) const {
    Delivery struck = delivery;
    struck.state = State::Struck;
    if (delivery.state == State::Counted) {
        const PupilRecord record = m_kept.recordOf(m_pupil);
        struck.games = record.without(record.inventory() -= delivery.items).games;
    }
    change([&](Deliveries& deliveries) {
        withdraw(deliveries, delivery.items, [&](const Delivery& each) { return each.isSameAs(delivery); });
        enter(deliveries, struck);
    });
    if (delivery.state == State::Counted)
        m_kept.takeOut(m_pupil, delivery.items);
}

Deliveries DeliveryLog::stored() const {
    return m_kept.deliveriesFile(m_pupil).read().value_or(Deliveries());
}

void DeliveryLog::change(const std::function<void(Deliveries&)>& edit) const {
    m_kept.deliveriesFile(m_pupil).change([&](const std::optional<Deliveries>& before) {
        Deliveries changed = before.value_or(Deliveries());
        edit(changed);
        return changed;
    });
}

QList<std::pair<Pupil, Delivery>> waitingIn(const SchoolClass& group, const ClassFolder& kept) {
    QList<std::pair<Pupil, Delivery>> waiting;
    for (const Pupil& pupil : group.pupils) {
        try {
            for (const Delivery& delivery : DeliveryLog(kept, pupil.id).waiting())
                waiting.emplace_back(pupil, delivery);
        } catch (const Problem&) {
            continue;
        }
    }
    return waiting;
}

} // namespace puntigato
