#pragma once

#include <QMap>
#include <QTest>

#include <memory>

namespace puntigato::test {

using MakeSuite = std::unique_ptr<QObject> (*)();

/// The classes of tests in this program, by the names of their files.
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

/// Stands where QTEST_MAIN would, since the tests of a layer share one program.
#define TEST_SUITE(Suite)                                                                                    \
    [[maybe_unused]] static const bool added##Suite = puntigato::test::addSuite<Suite>(__FILE__);
