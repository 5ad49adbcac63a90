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
class MoveRowsModel;

/// Lists the moves of an analysis, with their ratings and comments. Variations are indented under the main
/// line.
class VariationList : public QFrame {
    Q_OBJECT

public:
    explicit VariationList(QWidget* parent = nullptr);
    ~VariationList() override;

    void connectTo(AnalysisBoard& board, const Actions& actions);
    /// Sets the review's ratings, which are shown for moves that have no rating of their own.
    void setReviewRatings(const std::map<MoveTree::Node, MoveRating>& reviewRatings);
    /// The text that a screen reader says for the move on show.
    QString spokenCurrentMove() const { return spokenTextOfRow(m_currentRow); }

    QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject* list, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// One row of the list, which shows either a move or one line of the comment on a move.
    struct Row : VariationRow {
        QString commentLine{}; ///< Empty in a row that shows the move itself.
    };

    /// Splits the comment into lines that fit in a row. `depth` is how deeply the move's variation is nested,
    /// since deeper rows are indented and so narrower. The result is cached.
    const QStringList& wrappedLinesOf(const std::string& comment, int depth);
    MoveRating moveRatingOf(MoveTree::Node node) const;
    void rebuildRows();
    void selectCurrentMove();
    QString spokenTextOfRow(int index) const;
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, int index) const;

    std::unique_ptr<Ui::VariationList> m_ui;
    AnalysisBoard* m_analysisBoard = nullptr;
    MoveRowsModel* m_model = nullptr;
    std::vector<Row> m_rows;
    std::map<MoveTree::Node, MoveRating> m_reviewRatings;
    /// The cache of `wrappedLinesOf` for the list's current width. The key is the depth of the variation and
    /// the text of the comment.
    std::map<std::pair<int, std::string>, QStringList> m_wrappedComments;
    /// The comment of the move on show, as it was when the rows were last updated.
    std::string m_currentComment;
    int m_currentRow = 0; ///< The row of the move on show.
    /// True while this class updates the list itself. A change of selection is then ignored, since the user
    /// did not make it.
    bool m_isRefreshing = false;
};

} // namespace puntigato
