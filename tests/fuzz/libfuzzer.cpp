#include "fuzz/target.h"
#include "text/language.h"

#include <QCoreApplication>

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage): libFuzzer calls these.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace puntigato;
    setLanguage(allLanguages.at(size % allLanguages.size()));
    fuzz::tryInput(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)
