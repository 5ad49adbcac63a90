// The entry point of each layer's test program. It runs the tests of one source file, named without ".cpp".
// Usage: LAYER_tests FILE [ARGUMENTS OF QT TEST]
#include "support/suite.h"

#include <QTemporaryDir>

#include <iostream>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char* argv[]) {
    using puntigato::test::suites;
    const QTemporaryDir config; // Qt's own dialogs save their settings here.
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(config.path()));
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    QStringList arguments = QCoreApplication::arguments();
    if (!suites().contains(arguments.value(1))) {
        std::cerr << "Name one of: " << suites().keys().join(' ').toStdString() << '\n';
        return 2;
    }
    const auto suite = suites()[arguments.takeAt(1)]();
    return QTest::qExec(suite.get(), arguments);
}
