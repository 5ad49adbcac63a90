#include "cli/console/console.h"

#include "text/tr.h"
#include "text/typed_text.h"

#include <algorithm>

namespace puntigato {
namespace {

/// Limits the colour's lightness, so that it can be read on both light and dark terminals.
Rgb legible(Rgb colour) {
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
    constexpr qsizetype longest = 4000;
    while (true) {
        stopIfInterrupted();
        write(prompt);
        if (const auto line = readLine(longest))
            return line->trimmed();
        printLine(Text::tr("Esa respuesta es demasiado larga."));
    }
}

void Console::stopIfInterrupted() const {
    if (interruption())
        throw Hangup(Hangup::Cause::Interrupted);
}

QString Console::withColour(const QString& text, Rgb colour) const {
    return m_usesColour ? escapeCode(legible(colour)) + text + "\x1b[0m" : text;
}

std::optional<QString> Console::readLine(qsizetype longest) {
    bool tooLong = false;
    while (!m_unread.contains('\n')) {
        if (m_unread.size() > longest) {
            tooLong = true;
            m_unread.clear();
        }
        const QByteArray more = m_streams.read();
        stopIfInterrupted();
        if (more.isEmpty() && m_unread.isEmpty() && !tooLong)
            throw Hangup(Hangup::Cause::EndOfInput);
        m_unread += more.isEmpty() ? "\n" : more; // The last line may lack a newline.
    }
    const QByteArray line = m_unread.first(m_unread.indexOf('\n'));
    m_unread.remove(0, line.size() + 1);
    return tooLong || line.size() > longest ? std::nullopt : std::optional(decodeText(line));
}

} // namespace puntigato
