#pragma once

#include "school/records/school_class.h"
#include "school/tournament/proposal.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class TournamentDialog;
}

/// Asks which pupils are present. For a new tournament it also asks for the board and the time available. It
/// then proposes a pairing system (Swiss or round robin) and a number of rounds that fit in that time.
class TournamentDialog : public QDialog {
    Q_OBJECT
public:
    TournamentDialog(const SchoolClass& group, QWidget* parent);
    ~TournamentDialog() override;

    void tickOnly(const QStringList& pupilIds);
    /// Turns the dialog into the attendance list of an existing tournament, and hides the other choices.
    void showAttendanceOnly(const Tournament& tournament);
    /// The chosen game and board size.
    GameAndBoard gameAndBoard() const;
    TournamentProposal proposal() const;
    /// The ids of the ticked pupils.
    QStringList presentPupilIds() const;

private:
    Seating seating() const;
    /// Works out the proposed pairing system and number of rounds again. If the teacher has chosen the system
    /// or the number of rounds by hand, that choice is kept.
    void updateProposal();
    void refresh();
    /// Why the current choices cannot be accepted. Empty if they can.
    QString validationError() const;

    std::unique_ptr<Ui::TournamentDialog> m_ui;
    QStringList m_pupilIds; ///< The id of the pupil in each row of the list.
    std::optional<Tournament::System> m_chosenSystem;
    /// The number of rounds that the teacher has chosen by hand, if any. Only a Swiss tournament uses it.
    std::optional<int> m_chosenRoundCount;
    Range m_allowedPupilCounts = Tournament::entrantCounts;
};

} // namespace puntigato
