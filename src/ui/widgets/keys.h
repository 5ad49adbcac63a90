#pragma once

#include <QKeyEvent>

#include <optional>

namespace puntigato {

/// Some keyboard layouts, such as the French one, need Shift to type the digits of the top row. If one of
/// those keys was pressed without Shift, this returns its digit. It returns nothing for any other key press.
inline std::optional<int> unshiftedDigit(const QKeyEvent& event) {
#if defined(Q_OS_WIN)
    constexpr quint32 scanCodeOfDigitOne = 2;
#else
    // X11 and Wayland add 8 to the keyboard's own scan code, which is 2 for the key "1".
    constexpr quint32 scanCodeOfDigitOne = 10;
#endif
    const quint32 place = event.nativeScanCode() - scanCodeOfDigitOne;
    const bool isDigitAlready = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9;
    if (place > 9 || isDigitAlready ||
        (event.modifiers() & (Qt::ShiftModifier | Qt::AltModifier | Qt::GroupSwitchModifier)))
        return std::nullopt;
    return (place + 1) % 10;
}

/// The character that a key types; empty for a shortcut, a space, or a key that types none.
inline QString characterTypedBy(const QKeyEvent& event) {
    // Ctrl alone or Alt alone makes the key a shortcut. Both together do not, because that is how Windows
    // reports AltGr.
    if (event.modifiers().testFlag(Qt::ControlModifier) != event.modifiers().testFlag(Qt::AltModifier))
        return {};
    if (const auto digit = unshiftedDigit(event))
        return QString::number(*digit);
    const QString text = event.text().trimmed();
    return !text.isEmpty() && text.front().category() != QChar::Other_Control ? text : QString();
}

} // namespace puntigato
