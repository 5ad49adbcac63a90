#pragma once

#include <QKeyEvent>

#include <optional>

namespace puntigato {

/// Returns the digit of a top-row key that was pressed without Shift, on a keyboard layout that needs Shift
/// for digits, such as the French one. Empty for any other key press.
inline std::optional<int> unshiftedDigit(const QKeyEvent& event) {
#if defined(Q_OS_WIN)
    constexpr quint32 keyOne = 2;
#else
    constexpr quint32 keyOne = 10; // X11 and Wayland add 8 to the keyboard's own code.
#endif
    const quint32 place = event.nativeScanCode() - keyOne;
    const bool isDigitAlready = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9;
    if (place > 9 || isDigitAlready ||
        (event.modifiers() & (Qt::ShiftModifier | Qt::AltModifier | Qt::GroupSwitchModifier)))
        return std::nullopt;
    return (place + 1) % 10;
}

/// The character that a key types; empty for a shortcut, a space, or a key that types none.
inline QString characterTypedBy(const QKeyEvent& event) {
    // Windows reports AltGr as both.
    if (event.modifiers().testFlag(Qt::ControlModifier) != event.modifiers().testFlag(Qt::AltModifier))
        return {};
    if (const auto digit = unshiftedDigit(event))
        return QString::number(*digit);
    const QString text = event.text().trimmed();
    return !text.isEmpty() && text.front().category() != QChar::Other_Control ? text : QString();
}

} // namespace puntigato
