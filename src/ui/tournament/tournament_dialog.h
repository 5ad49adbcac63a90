#pragma once

#include "school/records/school_class.h"
#include "school/tournament/proposal.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class TournamentDialog;
}

/// Who is there and, for a new tournament, what fits in the time.
class TournamentDialog : public QDialog {
    Q_OBJECT
public:
    TournamentDialog(const SchoolClass& group, QWidget* parent);
    ~TournamentDialog() override;

    void tickOnly(const QStringList& pupils);
    /// It then asks only who is there.
    void applyTo(const Tournament& tournament);
    Field field() const;
    Proposal proposal() const;
    QStringList present() const;

private:
    Seating seating() const;
    /// For whatever the teacher has not chosen.
    void proposeAgain();
    void refresh();
    QString fault() const;

    std::unique_ptr<Ui::TournamentDialog> m_ui;
    QStringList m_ids; ///< Of the list's rows.
    std::optional<Tournament::System> m_chosenSystem;
    std::optional<int> m_chosenRounds; ///< For a Swiss.
    Range m_sizes = Tournament::sizes;
};

} // namespace puntigato
