#include "app/terminal.h"

#include <qt_windows.h>

namespace puntigato {

// A windowed program has no console on Windows, so the line goes to a message box unless the output is
// redirected.
void printToTerminal(const QString& line, Channel channel) {
    const HANDLE handle = GetStdHandle(channel == Channel::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    const QByteArray bytes = line.toUtf8() + '\n';
    DWORD written = 0;
    if (GetFileType(handle) == FILE_TYPE_UNKNOWN ||
        !WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr))
        MessageBoxW(nullptr, line.toStdWString().c_str(), L"Puntigato",
                    channel == Channel::Output ? MB_ICONINFORMATION : MB_ICONWARNING);
}

} // namespace puntigato
