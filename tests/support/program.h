#pragma once

#include "support/sandbox.h"

#include <QProcess>
#include <QRegularExpression>

namespace puntigato::test {

inline const QStringList twoMachines{"--player", "A:rojo:easy", "--player", "B:azul:medium"};

/// The part of the environment that a program inherits, so that it stays on loopback and its reports reach
/// `./run sanitize`.
inline QStringList inheritedEnvironment() {
    return QProcess::systemEnvironment().filter(
        QRegularExpression("^([A-Z]+SAN_OPTIONS|PUNTIGATO_LOOPBACK_ONLY)="));
}

/// One of the built programs, or a copy given by its whole path, as a process with the sandbox for its home
/// and with no display.
class Program : public QProcess {
public:
    Program(const Sandbox& home, const QString& name, const QStringList& arguments,
            const QStringList& environment = {}) {
        setEnvironment(inheritedEnvironment() +
                       QStringList{"HOME=" + home.path(), "XDG_DATA_HOME=" + home.path("data"),
                                   "XDG_CONFIG_HOME=" + home.path("config"), "LANG=C"} +
                       environment);
        start(QDir(PROGRAM_DIR).filePath(name), arguments);
    }

    ~Program() override {
        kill();
        waitForFinished();
    }

    /// Everything printed up to and including the text.
    QString readUntil(const QString& text) {
        while (!m_seen.contains(text.toUtf8()))
            if (m_seen += readAll(); !m_seen.contains(text.toUtf8()) && !waitForReadyRead(20'000))
                throw std::runtime_error("never printed " + text.toStdString() + " but " +
                                         m_seen.toStdString());
        const QByteArray part = m_seen.first(m_seen.indexOf(text.toUtf8()) + text.toUtf8().size());
        m_seen.remove(0, part.size());
        return part;
    }

    void type(const QByteArray& bytes) {
        write(bytes);
        while (bytesToWrite() > 0 && waitForBytesWritten()) {
        }
    }

    /// -1 for a crash or a hang.
    int status() {
        return (state() == NotRunning || waitForFinished(60'000)) && exitStatus() == NormalExit ? exitCode()
                                                                                                : -1;
    }

private:
    QByteArray m_seen;
};

struct Run {
    int status;
    QString out;
    QString error;
};

inline Run run(const Sandbox& home, const QString& name, const QStringList& arguments,
               const QByteArray& input = {}, const QStringList& environment = {}) {
    Program program(home, name, arguments, environment);
    program.write(input);
    program.closeWriteChannel();
    return {program.status(), program.readAllStandardOutput(), program.readAllStandardError()};
}

inline Run runCli(const Sandbox& home, const QStringList& arguments, const QByteArray& input = {}) {
    return run(home, "puntigato-cli", arguments, input);
}

} // namespace puntigato::test
