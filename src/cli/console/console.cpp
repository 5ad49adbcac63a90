#include "cli/console/console.h"

#include "text/tr.h"
#include "text/typed_text.h"

#include <algorithm>

namespace puntigato {
namespace {

/// Limits the colour's lightness, so that it can be read on both light and dark terminals.
Rgb withLegibleLightness(Rgb colour) {
    Oklab lab = toOklab(colour);
    lab.lightness = std::clamp(lab.lightness, 0.55, 0.8);
    return toRgb(lab);
}

QString escapeCode(Rgb colour) {
    const Rgb red = colour >> 16;
    const Rgb green = colour >> 8 & 0xff;
    const Rgb blue = colour & 0xff;
    if (const QByteArray depth = qgetenv("COLORTERM"); depth == "truecolor" || depth == "24bit")
        return QString("\x1b[38;2;%1;%2;%3m").arg(red).arg(green).arg(blue);
    // Without true colour, use the 6×6×6 cube of 256-colour terminals, whose steps are 0, 95, 135 … 255.
    const auto step = [](Rgb channel) { return channel < 48 ? 0 : (std::max<Rgb>(channel, 75) - 35) / 40; };
    return QString("\x1b[38;5;%1m").arg(16 + 36 * step(red) + 6 * step(green) + step(blue));
}

} // namespace

Console::Console(Streams& streams)
    : m_streams(streams), m_usesColour(streams.hasColour() && qEnvironmentVariableIsEmpty("NO_COLOR")) {}

void Console::write(const QString& text) {
    if (!m_streams.write(text.toUtf8()))
        throw Hangup(Hangup::Cause::OutputClosed);
}

void Console::printError(const QString& line) {
    m_streams.writeError(printable(line).toUtf8() + '\n');
}

QString Console::ask(const QString& prompt) {
    constexpr qsizetype maxBytes = 4000;
    while (true) {
        stopIfInterrupted();
        write(prompt);
        if (const auto line = readLine(maxBytes))
            return line->trimmed();
        printLine(Text::tr("Esa respuesta es demasiado larga."));
    }
}

void Console::stopIfInterrupted() const {
    if (interruption())
        throw Hangup(Hangup::Cause::Interrupted);
}

QString Console::withColour(const QString& text, Rgb colour) const {
    return m_usesColour ? escapeCode(withLegibleLightness(colour)) + text + "\x1b[0m" : text;
}

std::optional<QString> Console::readLine(qsizetype maxBytes) {
    bool tooLong = false;
    while (!m_unreadInput.contains('\n')) {
        if (m_unreadInput.size() > maxBytes) {
            tooLong = true;
            m_unreadInput.clear();
        }
        const QByteArray more = m_streams.read();
        stopIfInterrupted();
        if (more.isEmpty() && m_unreadInput.isEmpty() && !tooLong)
            throw Hangup(Hangup::Cause::EndOfInput);
        m_unreadInput += more.isEmpty() ? "\n" : more; // The last line may lack a newline.
    }
    const QByteArray line = m_unreadInput.first(m_unreadInput.indexOf('\n'));
    m_unreadInput.remove(0, line.size() + 1);
    return tooLong || line.size() > maxBytes ? std::nullopt : std::optional(decodeText(line));
}

} // namespace puntigato
