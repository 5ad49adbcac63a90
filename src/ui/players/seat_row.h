#pragma once

#include "people/roster/roster.h"
#include "play/players/player.h"

#include <QWidget>

#include <memory>

class QStringListModel;

namespace puntigato {

namespace Ui {
class SeatRow;
}

/// One seat of the players' dialog: its fields, and under them what is wrong.
class SeatRow : public QWidget {
    Q_OBJECT

public:
    SeatRow(Game game, const Player& player, QWidget* parent = nullptr);
    ~SeatRow() override;

    const Name& name() const { return m_name; }
    /// Empty while the field holds no known colour.
    std::optional<Colour> colour() const;
    std::optional<Level> level() const;

    /// As a list, and while typing. A person who is picked brings their colour.
    void offerNames(const Roster& roster);
    /// Takes effect only while nobody has typed a name.
    void setDefaultName(const Name& name);
    void setColour(const Colour& colour);
    void setPlace(Seat seat, const QString& badge, bool removable);
    /// Explains its faults, given the seats that it must not clash with. Returns whether it has none.
    bool check(const QList<Player>& forName, const QList<Player>& forColour);
    /// In the order of the Tab key.
    QWidgetList controls() const;

signals:
    void edited();
    void swatchPicked(const puntigato::Colour& colour);
    void removalRequested();

private:
    /// For a seat that may have passed between a person and the machine.
    void changeHands();
    void suggest(const QStringList& names);

    std::unique_ptr<Ui::SeatRow> m_ui;
    Game m_game;
    Name m_name;
    Name m_formerName{Name::Default::Person}; ///< Of whoever had the seat before it last changed hands.
    bool m_isMachine;
    QStringList m_holdersNames; ///< The names that are somebody's: the seat's first one, and the roster's.
    QStringListModel* m_completions;
};

} // namespace puntigato
