#include "cli/commands.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    using namespace puntigato;
    const auto streams = standardStreams();
    prepareApplication();
    const QCoreApplication application(argc, argv);
    return static_cast<int>(runCommandLine(QCoreApplication::arguments(), *streams));
}
