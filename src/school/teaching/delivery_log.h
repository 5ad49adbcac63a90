#pragma once

#include "school/classroom/class_folder.h"

namespace puntigato {

/// The one way by which other computers' results reach a pupil's record. It notes who sent what, so the
/// teacher can count what is waiting and strike out what is false. What cannot be done throws a Problem. Any
/// thread may use it.
class DeliveryLog {
public:
    static constexpr int mostWaiting = 20;

    DeliveryLog(ClassFolder kept, QString pupil) : m_kept(std::move(kept)), m_pupil(std::move(pupil)) {}

    /// The latest first. The last one has no day, and stands for whatever else the record holds.
    Deliveries all() const;
    Deliveries waiting() const;

    /// Counts the record, or leaves it waiting. It leaves out what is struck out for that computer, and any
    /// exercise that the class does not know. Returns about how many bytes more are now kept, or nothing if
    /// it would have been one waiting delivery too many.
    std::optional<qsizetype> receive(PupilRecord record, const Delivery::Source& from, Delivery::State state,
                                     const SchoolClass& group) const;
    /// From another of the teacher's computers. What is struck out here stays so.
    void merge(const PupilRecord& record, const Deliveries& deliveries) const;

    // The teacher's verdicts, either of which undoes the other.
    void count(const Delivery& delivery) const;
    void strike(const Delivery& delivery) const;

private:
    Deliveries stored() const;
    void change(const std::function<void(Deliveries&)>& edit) const;

    ClassFolder m_kept;
    QString m_pupil;
};

/// The deliveries that wait for the teacher, each with its pupil. A log that cannot be read is skipped, and
/// the store tells of it.
QList<std::pair<Pupil, Delivery>> waitingIn(const SchoolClass& group, const ClassFolder& kept);

} // namespace puntigato
