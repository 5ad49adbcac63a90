#pragma once

#include "support/sandbox.h"

#include <QProcess>
#include <QRegularExpression>

namespace puntigato::test {

inline const QStringList twoMachines{"--player", "A:rojo:easy", "--player", "B:azul:medium"};

/// The environment variables that are passed on to a program under test. They keep it on the loopback
/// network, and send its sanitizer reports to `./run sanitize`.
inline QStringList inheritedEnvironment() {
    return QProcess::systemEnvironment().filter(
        QRegularExpression("^([A-Z]+SAN_OPTIONS|PUNTIGATO_LOOPBACK_ONLY)="));
}

/// A running process of one of the built programs. Its home is the sandbox, and it has no display. `name` is
/// the program's name, or the full path of a copy.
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

    /// Waits for the program to print the text. Returns the output since the last call, up to and including
    /// the text. Throws if the text never comes.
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

    /// Waits for the program to end, and returns its exit status, or -1 if it crashed or hung.
    int status() {
        return (state() == NotRunning || waitForFinished(60'000)) && exitStatus() == NormalExit ? exitCode()
                                                                                                : -1;
    }

private:
    QByteArray m_seen;
};

/// The exit status and the output of a program that has ended.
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
