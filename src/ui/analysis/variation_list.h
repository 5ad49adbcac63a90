#pragma once

#include "study/analysis/variation_rows.h"
#include "ui/page/actions.h"

#include <QFrame>

#include <memory>

class QStyleOptionViewItem;

namespace puntigato {

namespace Ui {
class VariationList;
}
class MoveRows;

/// Lists the moves of an analysis, with their ratings and comments. Variations are indented under the main
/// line.
class VariationList : public QFrame {
    Q_OBJECT

public:
    explicit VariationList(QWidget* parent = nullptr);
    ~VariationList() override;

    void connectTo(AnalysisBoard& board, const Actions& actions);
    /// Sets the review's ratings, which are shown for moves that have no rating of their own.
    void setReviewRatings(const std::map<MoveTree::Node, MoveRating>& verdicts);
    /// The text that a screen reader says for the move on show.
    QString spokenCurrentMove() const { return spokenTextOfRow(m_currentRow); }

    QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject* list, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// A move, or one line of its comment.
    struct Row : VariationRow {
        QString comment{};
    };

    /// The comment wrapped to the width of a row at that depth of variation. The result is cached.
    const QStringList& wrappedLinesOf(const std::string& comment, int depth);
    MoveRating moveRatingOf(MoveTree::Node node) const;
    void rebuildRows();
    void selectCurrentMove();
    QString spokenTextOfRow(int index) const;
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, int index) const;

    std::unique_ptr<Ui::VariationList> m_ui;
    AnalysisBoard* m_analysisBoard = nullptr;
    MoveRows* m_model = nullptr;
    std::vector<Row> m_rows;
    std::map<MoveTree::Node, MoveRating> m_reviewRatings;
    /// The wrapped lines of each comment at the current width, by depth and text.
    std::map<std::pair<int, std::string>, QStringList> m_wrappedComments;
    /// The comment of the move on show, as it was when the rows were last updated.
    std::string m_currentComment;
    int m_currentRow = 0;        ///< The row of the move on show.
    bool m_isRefreshing = false; ///< While true, a change of selection is not the user's, and is ignored.
};

} // namespace puntigato
