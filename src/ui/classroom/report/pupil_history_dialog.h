#pragma once

#include "play/worker.h"
#include "school/report/pupil_history.h"

#include <QDialog>

namespace puntigato {

class Settings;

namespace Ui {
class PupilHistoryDialog;
}

/// Shows one pupil's work day by day. It has no other pupil's results, so it can be shown to the family.
class PupilHistoryDialog : public QDialog {
    Q_OBJECT
public:
    PupilHistoryDialog(const Pupil& pupil, const SchoolClass& group, const ClassFolder& folder,
                       Settings& settings, QWidget* parent);
    ~PupilHistoryDialog() override;

signals:
    /// The teacher wants to open one of the pupil's games, or an exercise that the pupil failed.
    void matchChosen(const puntigato::Match& match);

private:
    void showHistory(const PupilHistory& history);
    std::optional<Match> selectedMatch() const;

    std::unique_ptr<Ui::PupilHistoryDialog> m_ui;
    PupilHistory m_history;
    Worker m_historyLoader;
};

} // namespace puntigato
