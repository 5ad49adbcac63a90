#pragma once

#include "play/referee/pace.h"
#include "storage/settings/settings.h"
#include "ui/board/board_scene.h"

#include <QObject>

namespace puntigato {

enum class ThemeChoice { System, Paper, Chalkboard, HighContrast };
/// How long the program pauses before a machine's move and while the dice roll.
enum class PaceChoice { Slow, Normal, Fast };
/// The time allowed for each turn of a game.
enum class TurnLimit { None, TenSeconds, TwentySeconds, ThirtySeconds, SixtySeconds };

namespace prefs {
inline constexpr ChoiceSetting<ThemeChoice, 4> theme{
    "view/theme", {"system", "paper", "chalkboard", "contrast"}, ThemeChoice::System};
inline constexpr ChoiceSetting<PaceChoice, 3> pace{
    "view/pace", {"slow", "normal", "fast"}, PaceChoice::Normal};
inline constexpr ChoiceSetting<TurnLimit, 5> turnLimit{
    "view/turn-seconds", {"0", "10", "20", "30", "60"}, TurnLimit::None};
inline constexpr auto animations = boolSetting("view/animations", true);
inline constexpr auto sound = boolSetting("view/sound", true);
/// When on, a game always shows its list of moves, its coordinates and the field for typed moves.
inline constexpr auto notation = boolSetting("view/move-list", false);
/// When on, each player's lines have a different pattern, so that colour is not needed to tell them apart.
inline constexpr auto patterns = boolSetting("view/patterns", false);
/// When on, the coach marks the chains of boxes on the board.
inline constexpr auto chains = boolSetting("coach/chains", false);
/// When on, the analysis board shows the value of each move.
inline constexpr auto values = boolSetting("coach/values", true);
/// When on, the tutor warns before a move that gives something away to the opponent.
inline constexpr auto warnings = boolSetting("coach/warnings", false);
} // namespace prefs

/// Returns the time allowed for each turn, in seconds, or 0 for `TurnLimit::None`.
int secondsOf(TurnLimit limit);

/// The choices of the View and Learn menus, kept in the settings.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// `normalPace` is the pace of `PaceChoice::Normal`. Tests pass a pace with no pauses.
    Preferences(Settings& settings, MachinePace normalPace);

    template <typename Value, std::size_t count>
    Value get(const ChoiceSetting<Value, count>& choice) const {
        return m_settings.get(choice);
    }

    template <typename Value, std::size_t count>
    void set(const ChoiceSetting<Value, count>& choice, Value value) {
        m_settings.set(choice, value);
        emit changed();
    }

    /// Saves the language in the settings, and switches the program to it.
    void chooseLanguage(Language language);

    const Theme& theme() const;
    BoardStyle boardStyle() const { return {.theme = &theme(), .patterns = get(prefs::patterns)}; }
    MachinePace pace() const;

signals:
    void changed();

private:
    Settings& m_settings;
    MachinePace m_normalPace;
};

} // namespace puntigato
