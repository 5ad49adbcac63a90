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

/// One player's row in the players' dialog: its fields, with any error messages under them.
class SeatRow : public QWidget {
    Q_OBJECT

public:
    SeatRow(Game game, const Player& player, QWidget* parent = nullptr);
    ~SeatRow() override;

    const Name& name() const { return m_name; }
    /// Empty while the field holds no known colour.
    std::optional<Colour> colour() const;
    std::optional<Level> level() const;

    /// Offers the roster's names in a drop-down list and as completions. Picking a name also picks that
    /// person's colour.
    void setNameSuggestions(const Roster& roster);
    /// Takes effect only while nobody has typed a name.
    void setDefaultName(const Name& name);
    void setColour(const Colour& colour);
    /// Updates the colour preview, the remove button and the accessible names for this seat number.
    void setSeat(Seat seat, const QString& badge, bool removable);
    /// Shows any errors in the name and colour, given the players that each must differ from. Returns whether
    /// both are valid.
    bool validateAgainst(const QList<Player>& namesToAvoid, const QList<Player>& coloursToAvoid);
    /// The row's controls, in tab order.
    QWidgetList controls() const;

signals:
    void edited();
    void swatchPicked(const puntigato::Colour& colour);
    void removalRequested();

protected:
    bool eventFilter(QObject* nameField, QEvent* event) override;

private:
    /// If the seat has changed from a person to a machine or back, restores the name that it had before.
    void swapNameIfKindChanged();
    /// Shows these colour names as "did you mean" buttons.
    void showColourSuggestions(const QStringList& names);

    std::unique_ptr<Ui::SeatRow> m_ui;
    Game m_game;
    Name m_name;
    /// The seat's name before it last changed between person and machine.
    Name m_formerName{Name::Default::Person};
    bool m_isMachine;
    /// The names of existing players: the seat's initial name, and those in the roster.
    QStringList m_knownNames;
    QStringListModel* m_completions;
};

} // namespace puntigato
