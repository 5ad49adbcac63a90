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
    /// The colour that is named in the colour field. Empty while the text there is not a known colour.
    std::optional<Colour> colour() const;
    std::optional<Level> level() const;

    /// Offers the roster's names in a drop-down list and as completions. Picking a name also picks that
    /// person's colour.
    void setNameSuggestions(const Roster& roster);
    /// Replaces the seat's default name, such as "Jugador 2". Does nothing if the seat has a name that
    /// somebody typed.
    void setDefaultName(const Name& name);
    void setColour(const Colour& colour);
    /// Updates the colour preview, the remove button and the accessible names for this seat number.
    void setSeat(Seat seat, const QString& badge, bool removable);
    /// Checks the row's name and colour, shows any errors, and returns whether both are valid. The name must
    /// differ from the names of the players in `namesToAvoid`, and the colour from the colours of the players
    /// in `coloursToAvoid`.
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
    /// If the seat has just changed from a person to a machine, or from a machine to a person, this swaps the
    /// seat's name with `m_formerName`.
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
    QStringListModel* m_colourCompletions;
};

} // namespace puntigato
