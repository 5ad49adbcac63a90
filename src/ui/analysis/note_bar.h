#pragma once

#include "study/analysis/analysis_board.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class NoteBar;
}

/// Where the move on show gets its comment and its mark, and spots are highlighted.
class NoteBar : public QWidget {
    Q_OBJECT

public:
    explicit NoteBar(QWidget* parent = nullptr);
    ~NoteBar() override;

    void follow(AnalysisBoard& board);
    QWidgetList controls() const;
    void toggleHighlight(Spot spot);
    void stopHighlighting();

signals:
    void highlightingChosen(bool on);
    /// An edit was past a limit.
    void refused(const QString& cause);
    /// With Enter or Escape in the comment.
    void left();

protected:
    bool eventFilter(QObject* comment, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void nameMarks();
    void showAnnotation();
    void writeComment();
    void write(const Annotation& annotation);

    std::unique_ptr<Ui::NoteBar> m_ui;
    AnalysisBoard* m_board = nullptr;
};

} // namespace puntigato
