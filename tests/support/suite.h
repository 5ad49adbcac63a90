#pragma once

#include <QMap>
#include <QTest>

#include <memory>

namespace puntigato::test {

using MakeSuite = std::unique_ptr<QObject> (*)();

/// A factory for each test class of this program, by the name of its source file without the extension.
inline QMap<QString, MakeSuite>& suites() {
    static QMap<QString, MakeSuite> all;
    return all;
}

template <typename Suite>
bool addSuite(const char* file) noexcept {
    suites().insert(QString(file).section('/', -1).section('.', 0, 0),
                    []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
    return true;
}

} // namespace puntigato::test

/// Registers a test class. Use it instead of QTEST_MAIN, since the tests of a layer share one program.
#define TEST_SUITE(Suite)                                                                                    \
    [[maybe_unused]] static const bool added##Suite = puntigato::test::addSuite<Suite>(__FILE__);
