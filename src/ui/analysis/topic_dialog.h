#pragma once

#include "study/analysis/analysis_board.h"
#include "study/analysis/analyst.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class TopicDialog;
}

/// Edits the title and the question of a match. Once there is a question, the position on show can be made
/// into an exercise.
class TopicDialog : public QDialog {
    Q_OBJECT

public:
    TopicDialog(AnalysisBoard& board, const Analyst& analyst, QWidget* parent);
    ~TopicDialog() override;

    void accept() override;

signals:
    void exerciseChosen(const puntigato::MatchTopic& topic, const puntigato::ExerciseAnswer& answer);

private:
    MatchTopic topic() const;
    void showAnswerStatus();

    std::unique_ptr<Ui::TopicDialog> m_ui;
    AnalysisBoard& m_analysisBoard;
    const Analyst& m_analyst;
};

} // namespace puntigato
