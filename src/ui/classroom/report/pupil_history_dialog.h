#pragma once

#include "play/worker.h"
#include "school/report/pupil_history.h"

#include <QDialog>

namespace puntigato {

class Settings;

namespace Ui {
class PupilHistoryDialog;
}

/// One pupil's work day by day, with nobody else's results, so that it can be shown to their family.
class PupilHistoryDialog : public QDialog {
    Q_OBJECT
public:
    PupilHistoryDialog(const Pupil& pupil, const SchoolClass& group, const ClassFolder& kept,
                       Settings& settings, QWidget* parent);
    ~PupilHistoryDialog() override;

signals:
    /// A game, or an exercise that was failed.
    void chosen(const puntigato::Match& match);

private:
    void showHistory(const PupilHistory& history);
    std::optional<Match> chosenMatch() const;

    std::unique_ptr<Ui::PupilHistoryDialog> m_ui;
    PupilHistory m_history;
    Worker m_worker;
};

} // namespace puntigato
