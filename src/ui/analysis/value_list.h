#pragma once

#include "play/referee/match.h"
#include "study/analysis/analyst.h"
#include "ui/board/marks.h"
#include "ui/page/actions.h"

#include <QFrame>

#include <memory>

class QStyleOptionViewItem;

namespace puntigato {

namespace Ui {
class ValueList;
}
class MoveRowsModel;

/// Lists every available move with its value, the best first, and shows the progress of the search.
class ValueList : public QFrame {
    Q_OBJECT

public:
    explicit ValueList(QWidget* parent = nullptr);
    ~ValueList() override;

    void connectTo(Analyst& analyst, const Actions& actions);
    QWidgetList controls() const;
    /// The match's current position must be the position that the analyst is valuing.
    void refresh(const Match& match, bool showsValues);
    /// The values to draw on the board, sorted by move. Empty while the user has hidden the values.
    std::vector<MoveValue> values() const;

    QSize minimumSizeHint() const override;

signals:
    void moveChosen(puntigato::Move move);

protected:
    bool eventFilter(QObject* viewport, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Row {
        MoveValue value;
        QString lineOfPlay; ///< The move and the expected play after it, separated by " · ".
    };

    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, int row) const;

    std::unique_ptr<Ui::ValueList> m_ui;
    Analyst* m_analyst = nullptr;
    MoveRowsModel* m_model = nullptr;
    std::vector<Row> m_rows;
};

} // namespace puntigato
