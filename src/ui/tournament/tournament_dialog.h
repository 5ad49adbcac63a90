#pragma once

#include "school/records/school_class.h"
#include "school/tournament/proposal.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class TournamentDialog;
}

/// Asks which pupils are present. For a new tournament it also asks for the board and the time available, and
/// proposes a system and a number of rounds that fit in that time.
class TournamentDialog : public QDialog {
    Q_OBJECT
public:
    TournamentDialog(const SchoolClass& group, QWidget* parent);
    ~TournamentDialog() override;

    void tickOnly(const QStringList& pupils);
    /// Turns the dialog into the attendance list of an existing tournament, and hides the other choices.
    void showAttendanceOnly(const Tournament& tournament);
    /// The chosen game and board size.
    GameAndBoard gameAndBoard() const;
    TournamentProposal proposal() const;
    /// The ids of the ticked pupils.
    QStringList presentPupilIds() const;

private:
    Seating seating() const;
    /// Proposes the system and the number of rounds again, keeping whichever of them the teacher has chosen.
    void updateProposal();
    void refresh();
    /// Why the current choices cannot be accepted. Empty if they can.
    QString validationError() const;

    std::unique_ptr<Ui::TournamentDialog> m_ui;
    QStringList m_pupilIds; ///< The id of the pupil in each row of the list.
    std::optional<Tournament::System> m_chosenSystem;
    std::optional<int> m_chosenRounds; ///< Applies only to the Swiss system.
    Range m_allowedPupilCounts = Tournament::entrantCounts;
};

} // namespace puntigato
