#pragma once

#include "study/analysis/analysis_board.h"
#include "study/analysis/analyst.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class TopicDialog;
}

/// The title and the question of a match. With a question, the position on show can become an exercise.
class TopicDialog : public QDialog {
    Q_OBJECT

public:
    TopicDialog(AnalysisBoard& board, const Analyst& analyst, QWidget* parent);
    ~TopicDialog() override;

    void accept() override;

signals:
    void exerciseChosen(const puntigato::Topic& topic, const puntigato::Answer& answer);

private:
    Topic topic() const;
    void showAnswer();

    std::unique_ptr<Ui::TopicDialog> m_ui;
    AnalysisBoard& m_board;
    const Analyst& m_analyst;
};

} // namespace puntigato
