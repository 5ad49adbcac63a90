#include "cli/console/streams.h"

#include <QString>

#include <array>

#include <qt_windows.h>

namespace puntigato {
namespace {

std::atomic<bool> interrupted = false;

BOOL WINAPI onInterrupt(DWORD /*event*/) {
    interrupted = true;
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);
    return TRUE;
}

bool isConsole(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

/// A console gets UTF-16, which shows properly whatever its code page; a file or a pipe gets UTF-8.
bool writeAll(HANDLE handle, const QByteArray& bytes) {
    DWORD written = 0;
    if (!isConsole(handle))
        return WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0;
    const QString text = QString::fromUtf8(bytes);
    return WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) != 0;
}

class WindowsStreams final : public Streams {
public:
    WindowsStreams() {
        SetConsoleCtrlHandler(onInterrupt, TRUE);
        m_colour = GetConsoleMode(m_output, &m_originalMode) &&
                   SetConsoleMode(m_output, m_originalMode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }

    ~WindowsStreams() override {
        if (m_colour)
            SetConsoleMode(m_output, m_originalMode);
    }

    QByteArray read() override {
        DWORD count = 0;
        if (interrupted)
            return {};
        if (!isConsole(m_input)) {
            std::array<char, 16384> bytes{};
            ReadFile(m_input, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
            return {bytes.data(), static_cast<qsizetype>(count)};
        }
        constexpr wchar_t ctrlZ = 0x1a;
        std::array<wchar_t, 4096> units{};
        ReadConsoleW(m_input, units.data(), static_cast<DWORD>(units.size()), &count, nullptr);
        return units[0] == ctrlZ ? QByteArray() : QString::fromWCharArray(units.data(), count).toUtf8();
    }

    bool write(const QByteArray& bytes) override { return writeAll(m_output, bytes); }
    void writeError(const QByteArray& bytes) override { writeAll(GetStdHandle(STD_ERROR_HANDLE), bytes); }
    void interrupt() override { onInterrupt(CTRL_C_EVENT); }
    const std::atomic<bool>& interruption() const override { return interrupted; }
    bool isInteractive() const override { return isConsole(m_input) && isConsole(m_output); }
    bool hasColour() const override { return m_colour; }

private:
    HANDLE m_input = GetStdHandle(STD_INPUT_HANDLE);
    HANDLE m_output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD m_originalMode = 0;
    bool m_colour = false;
};

} // namespace

std::unique_ptr<Streams> standardStreams() {
    return std::make_unique<WindowsStreams>();
}

} // namespace puntigato
