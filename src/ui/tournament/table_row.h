#pragma once

#include "school/records/school_class.h"
#include "school/tournament/tournament.h"

#include <QWidget>

namespace puntigato {

class ScaledButton;

/// One table of a round. A click on the winner, or between the two, is its result, and another takes it back.
class TableRow : public QWidget {
    Q_OBJECT
public:
    explicit TableRow(QWidget* parent);

    void setPairing(const Pairing& pairing, const SchoolClass& group);
    /// After `setPairing`, for a game that is being played in the room.
    void setHosted(bool hosted);
    QWidgetList controls() const;

signals:
    void resultChosen(int table, puntigato::Pairing::Result result);
    void playRequested(int table);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void choose(Pairing::Result result);

    Pairing m_pairing{};
    ScaledButton* m_first;
    ScaledButton* m_draw;
    ScaledButton* m_second;
    ScaledButton* m_play;
};

} // namespace puntigato
