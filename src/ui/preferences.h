#pragma once

#include "play/referee/pace.h"
#include "storage/settings/settings.h"
#include "ui/board/board_scene.h"

#include <QObject>

namespace puntigato {

enum class ThemeChoice { System, Paper, Chalkboard, HighContrast };
/// How long the program pauses before a machine's move and while the dice roll.
enum class PaceChoice { Slow, Normal, Fast };
/// The time allowed for each turn, in seconds.
enum class TurnLimit { None, Ten, Twenty, Thirty, Sixty };

namespace prefs {
inline constexpr Choice<ThemeChoice, 4> theme{
    "view/theme", {"system", "paper", "chalkboard", "contrast"}, ThemeChoice::System};
inline constexpr Choice<PaceChoice, 3> pace{"view/pace", {"slow", "normal", "fast"}, PaceChoice::Normal};
inline constexpr Choice<TurnLimit, 5> turnLimit{
    "view/turn-seconds", {"0", "10", "20", "30", "60"}, TurnLimit::None};
inline constexpr auto animations = toggle("view/animations", true);
inline constexpr auto sound = toggle("view/sound", true);
/// When on, a game always shows its list of moves, its coordinates and the field for typed moves.
inline constexpr auto notation = toggle("view/move-list", false);
/// When on, each player's lines have a different pattern, so that colour is not needed to tell them apart.
inline constexpr auto patterns = toggle("view/patterns", false);
/// When on, the coach marks the chains of boxes on the board.
inline constexpr auto chains = toggle("coach/chains", false);
/// When on, the analysis board shows the value of each move.
inline constexpr auto values = toggle("coach/values", true);
/// When on, the tutor warns before a move that gives something away to the opponent.
inline constexpr auto warnings = toggle("coach/warnings", false);
} // namespace prefs

/// Returns 0 for `TurnLimit::None`.
int secondsOf(TurnLimit limit);

/// The choices of the View and Learn menus, kept in the settings.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// `usualPace` is the pace of `PaceChoice::Normal`. Tests pass a pace with no pauses.
    Preferences(Settings& settings, Pace usualPace);

    template <typename Value, std::size_t count>
    Value get(const Choice<Value, count>& choice) const {
        return m_settings.get(choice);
    }

    template <typename Value, std::size_t count>
    void set(const Choice<Value, count>& choice, Value value) {
        m_settings.set(choice, value);
        emit changed();
    }

    /// Saves the language in the settings, and switches the program to it.
    void chooseLanguage(Language language);

    const Theme& theme() const;
    Look look() const { return {.theme = &theme(), .patterns = get(prefs::patterns)}; }
    Pace pace() const;

signals:
    void changed();

private:
    Settings& m_settings;
    Pace m_usualPace;
};

} // namespace puntigato
