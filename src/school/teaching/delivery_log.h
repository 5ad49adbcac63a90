#pragma once

#include "school/classroom/class_folder.h"

namespace puntigato {

/// Adds results from other computers to a pupil's record; nothing else does. It logs who sent what, so that
/// the teacher can approve waiting results and strike out false ones. The functions throw a Problem when they
/// fail, and any thread may call them.
class DeliveryLog {
public:
    /// The most deliveries that can wait for approval, for each pupil.
    static constexpr int maxWaitingDeliveries = 20;

    DeliveryLog(ClassFolder classFolder, QString pupil)
        : m_classFolder(std::move(classFolder)), m_pupil(std::move(pupil)) {}

    /// Returns all the pupil's deliveries, the latest first. If the record holds results that no delivery
    /// accounts for, an extra entry with no date lists them at the end.
    Deliveries all() const;
    Deliveries waiting() const;

    /// Logs the results, and adds them to the pupil's record if `state` is `Counted`. It leaves out results
    /// that the teacher has struck out for that computer, and exercises that the class does not have.
    ///
    /// Returns roughly how many bytes were added to the disk. If more than `maxWaitingDeliveries` deliveries
    /// would then be waiting, it stores nothing and returns nothing.
    std::optional<qsizetype> receive(PupilRecord record, const Delivery::Source& from, Delivery::State state,
                                     const SchoolClass& group) const;
    /// Merges a record and its deliveries from a backup of one of the teacher's computers. What has been
    /// struck out here stays struck out.
    void merge(const PupilRecord& record, const Deliveries& deliveries) const;

    // `approve` adds a delivery's results to the pupil's record, and `strikeOut` takes them out. Each undoes
    // the other.
    void approve(const Delivery& delivery) const;
    void strikeOut(const Delivery& delivery) const;

private:
    Deliveries stored() const;
    void change(const std::function<void(Deliveries&)>& edit) const;

    ClassFolder m_classFolder;
    QString m_pupil;
};

/// The deliveries that wait for the teacher, each with its pupil. A log that cannot be read is skipped, and
/// the store reports the error to the user.
QList<std::pair<Pupil, Delivery>> waitingDeliveriesIn(const SchoolClass& group,
                                                      const ClassFolder& classFolder);

} // namespace puntigato
