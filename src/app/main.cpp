#include "app/allocator.h"
#include "app/launch.h"
#include "app/terminal.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>

using namespace puntigato;

namespace {

/// Reads the arguments without a display, which --help and a wrong call must not need.
std::variant<Launch, ExitStatus> readArguments(int argc, char** argv) {
    const QCoreApplication reader(argc, argv);
    try {
        const Options options(QCoreApplication::arguments(), Launch::ownOptions());
        if (!options.wantsHelp() && !options.wantsVersion())
            return Launch::from(options);
        printToTerminal(options.wantsVersion() ? "puntigato " + QCoreApplication::applicationVersion()
                                               : Launch::help().trimmed(),
                        Channel::Output);
        return ExitStatus::Success;
    } catch (const Problem& problem) {
        printToTerminal("puntigato: " + printable(problem.message()), Channel::Error);
        return ExitStatus::UsageError;
    }
}

/// Handles Qt's messages while Qt looks for a display. Without a display Qt would abort, so this says what is
/// wrong and exits instead.
void exitIfFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
    if (type != QtFatalMsg)
        return;
    const char* text = QT_TRANSLATE_NOOP(
        "puntigato::Text",
        "No hay una pantalla donde abrir la ventana. Para jugar en la terminal, usa puntigato-cli.");
    printToTerminal("puntigato: " + translated(text, currentLanguage()), Channel::Error);
    std::_Exit(static_cast<int>(ExitStatus::Failure));
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int size : {16, 32, 48, 256})
        icon.addFile(QString(":/icons/puntigato-%1.png").arg(size), {size, size});
    return icon;
}

/// Loads the font that the portable Linux package carries, with fontconfig's settings, since a bare system
/// has neither. Call it before anything uses a font.
///
/// It does nothing on Windows. There the folder would lie outside the installation, where anyone could put a
/// damaged font that crashes Qt 6.4 (CVE-2023-43114).
void loadBundledFonts() {
#ifdef Q_OS_LINUX
    const QDir fonts(QApplication::applicationDirPath() + "/../share/puntigato/fonts");
    if (fonts.exists("fonts.conf") && !QFile::exists("/etc/fonts/fonts.conf") &&
        !qEnvironmentVariableIsSet("FONTCONFIG_FILE"))
        qputenv("FONTCONFIG_FILE", QFile::encodeName(fonts.filePath("fonts.conf")));
    for (const QFileInfo& font : fonts.entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
#endif
}

int runWindow(int argc, char** argv, const Launch& launch) {
    const QtMessageHandler usual = qInstallMessageHandler(exitIfFatal);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    setLanguage(currentLanguage());
    loadBundledFonts();
    QApplication::setWindowIcon(applicationIcon());
    QApplication::setDesktopFileName("puntigato");

    Store store{DataFolder()};
    Settings settings(store, Settings::defaultPath());
    Services services(settings, store, launch.random, launch.listen);
    for (const Setup& setup : launch.proposals)
        services.lobby.proposeSetup(setup);
    SystemSpeaker speaker;
    MainWindow window(services, speaker);
    if (launch.play)
        window.play(*launch.play);
    window.show();
    if (launch.file)
        window.open(*launch.file);
    else if (!launch.play)
        window.resumeRoom();
    store.scheduleSweep();
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[]) {
    returnLargeBlocksToSystem();
    prepareApplication();
    const auto reading = readArguments(argc, argv);
    if (const auto* launch = std::get_if<Launch>(&reading))
        return runWindow(argc, argv, *launch);
    return static_cast<int>(*std::get_if<ExitStatus>(&reading));
}
