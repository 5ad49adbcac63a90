#pragma once

#include "support/sandbox.h"

#include <algorithm>

namespace puntigato::test {

inline double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[std::min(values.size() - 1, values.size() * percent / 100)];
}

inline double median(const std::vector<double>& values) {
    return percentile(values, 50);
}

/// The number after "NAME:" in one of Linux's files under /proc.
inline double procField(const QString& path, const QByteArray& name) {
    for (const QByteArray& line : contentsOf(path).split('\n'))
        if (line.startsWith(name + ':'))
            return line.simplified().split(' ').value(1).toDouble();
    throw std::runtime_error(path.toStdString() + " has no " + name.toStdString());
}

inline double residentMebibytes(qint64 process) {
    return procField(QString("/proc/%1/status").arg(process), "VmRSS") / 1024;
}

} // namespace puntigato::test
