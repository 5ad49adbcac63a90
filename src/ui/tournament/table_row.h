#pragma once

#include "school/records/school_class.h"
#include "school/tournament/tournament.h"

#include <QWidget>

namespace puntigato {

class ScaledButton;

/// One table of a tournament's round. The teacher enters the result by clicking the winner's name, or the "="
/// between the names for a draw. Clicking the same button again clears the result.
class TableRow : public QWidget {
    Q_OBJECT
public:
    explicit TableRow(QWidget* parent);

    void setPairing(const Pairing& pairing, const SchoolClass& group);
    /// Marks the table's game as being played over the network. Call it after `setPairing`, which clears the
    /// mark.
    void setPlayedOverNetwork(bool isOverNetwork);
    /// The row's buttons, in tab order.
    QWidgetList controls() const;

signals:
    void resultChosen(int table, puntigato::Pairing::Result result);
    void playRequested(int table);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void toggleResult(Pairing::Result result);

    Pairing m_pairing{};
    ScaledButton* m_firstPlayerButton;
    ScaledButton* m_drawButton;
    ScaledButton* m_secondPlayerButton;
    ScaledButton* m_playButton;
};

} // namespace puntigato
