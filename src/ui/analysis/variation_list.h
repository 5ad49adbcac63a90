#pragma once

#include "study/analysis/outline.h"
#include "ui/page/actions.h"

#include <QFrame>

#include <memory>

class QStyleOptionViewItem;

namespace puntigato {

namespace Ui {
class VariationList;
}
class MoveRows;

/// The main line with its variations set in, and their marks and comments.
class VariationList : public QFrame {
    Q_OBJECT

public:
    explicit VariationList(QWidget* parent = nullptr);
    ~VariationList() override;

    void follow(AnalysisBoard& board, const Actions& actions);
    /// Each stands for the mark of a move that has none of its own.
    void setVerdicts(const std::map<MoveTree::Node, Glyph>& verdicts);
    /// What a screen reader hears of the move on show.
    QString spokenMove() const { return spoken(m_current); }

    QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject* list, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// A move, or one line of its comment.
    struct Row : OutlineRow {
        QString comment{};
    };

    const QStringList& linesOf(const std::string& comment, int depth);
    Glyph glyphOf(MoveTree::Node node) const;
    void showTree();
    void showNode();
    QString spoken(int index) const;
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, int index) const;

    std::unique_ptr<Ui::VariationList> m_ui;
    AnalysisBoard* m_board = nullptr;
    MoveRows* m_model = nullptr;
    std::vector<Row> m_rows;
    std::map<MoveTree::Node, Glyph> m_verdicts;
    std::map<std::pair<int, std::string>, QStringList>
        m_wrapped;         ///< The comments on show, at the present width.
    std::string m_comment; ///< Of the move on show, as the rows have it.
    int m_current = 0;
    bool m_isRefreshing = false;
};

} // namespace puntigato
