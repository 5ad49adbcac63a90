#pragma once

#include "play/referee/pace.h"
#include "storage/settings/settings.h"
#include "ui/board/board_scene.h"

#include <QObject>

namespace puntigato {

enum class ThemeChoice { System, Paper, Chalkboard, HighContrast };
enum class PaceChoice { Slow, Normal, Fast };
enum class TurnLimit { None, Ten, Twenty, Thirty, Sixty };

namespace prefs {
inline constexpr Choice<ThemeChoice, 4> theme{
    "view/theme", {"system", "paper", "chalkboard", "contrast"}, ThemeChoice::System};
inline constexpr Choice<PaceChoice, 3> pace{"view/pace", {"slow", "normal", "fast"}, PaceChoice::Normal};
inline constexpr Choice<TurnLimit, 5> turnLimit{
    "view/turn-seconds", {"0", "10", "20", "30", "60"}, TurnLimit::None};
inline constexpr auto animations = toggle("view/animations", true);
inline constexpr auto sound = toggle("view/sound", true);
/// A game always shows its list of moves, its coordinates and the field to type in.
inline constexpr auto notation = toggle("view/move-list", false);
inline constexpr auto patterns = toggle("view/patterns", false);
inline constexpr auto chains = toggle("coach/chains", false);
inline constexpr auto values = toggle("coach/values", true);
inline constexpr auto warnings = toggle("coach/warnings", false);
} // namespace prefs

int secondsOf(TurnLimit limit);

/// The choices of the View and Learn menus, kept in the settings.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// `usualPace` is what "normal" means; tests make it instant.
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

    /// Remembers it, and switches to it.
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
