#pragma once

#include "study/analysis/analysis_board.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class NoteBar;
}

/// The controls that annotate the move on show: its comment, its rating (such as ! or ??), and the button for
/// highlighting spots on the board.
class NoteBar : public QWidget {
    Q_OBJECT

public:
    explicit NoteBar(QWidget* parent = nullptr);
    ~NoteBar() override;

    void connectTo(AnalysisBoard& board);
    QWidgetList controls() const;
    void toggleHighlight(Spot spot);
    void stopHighlighting();

signals:
    /// The "Resaltar" button, which turns the highlighting of spots on or off, was toggled.
    void highlightingToggled(bool on);
    /// An edit was refused because it exceeds a size limit. `cause` is the message to show.
    void editRefused(const QString& cause);
    /// Enter or Escape was pressed in the comment field.
    void commentEditingFinished();

protected:
    bool eventFilter(QObject* comment, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void retranslateRatings();
    void showAnnotation();
    void saveTypedComment();
    void saveAnnotation(const Annotation& annotation);

    std::unique_ptr<Ui::NoteBar> m_ui;
    AnalysisBoard* m_analysisBoard = nullptr;
};

} // namespace puntigato
