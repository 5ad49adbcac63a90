#include "cli/protocol/session.h"
#include "fuzz/target.h"

#include <QRegularExpression>

namespace puntigato {
namespace {

using fuzz::require;

/// Sends each line with a "stop" after it, so that no search runs on, and keeps each line's reply.
class Script : public Streams {
public:
    explicit Script(QByteArrayList lines) : m_lines(std::move(lines)) {}

    QByteArray read() override {
        if (replies.size() == m_lines.size())
            return {};
        replies.emplace_back();
        return m_lines[replies.size() - 1] + "\nstop\n";
    }
    bool write(const QByteArray& bytes) override {
        replies.last() += QString::fromUtf8(bytes);
        return true;
    }
    void writeError(const QByteArray& /*bytes*/) override {
        require(false, "nothing goes to standard error");
    }
    const std::atomic<bool>& interruption() const override { return m_interrupted; }
    bool isInteractive() const override { return false; }
    bool hasColour() const override { return false; }

    QStringList replies;

private:
    QByteArrayList m_lines;
    std::atomic<bool> m_interrupted = false;
};

const QByteArrayList smallTable{"setoption name Hash value 1"};

/// Commands that reveal the engine's state. Their replies depend only on the board and the position.
const QByteArrayList probe{"query p1turn",
                           "query result",
                           "setoption name Level value beginner",
                           "setoption name Seed value 1",
                           "go",
                           "go",
                           "go"};

QStringList repliesTo(const QByteArrayList& lines) {
    Script script(smallTable + lines + probe);
    Console console(script);
    ugi::runEngineProtocol(console, Random(1));
    static const QRegularExpression time("time \\d+ ");
    for (QString& reply : script.replies)
        reply.remove(time);
    return script.replies.sliced(smallTable.size());
}

} // namespace

void fuzz::tryInput(const QByteArray& input) {
    static const QRegularExpression wellFormed(
        R"(\A(|readyok\n|response \w+\n|id .+\nid .+\n(option .+\n)+ugiok\n|bestmove none\n|)"
        R"(info nodes \d+ (score boxes -?\d+ (exact )?)?pv (?<move>\d+,\d+[hv])\nbestmove \k<move>\n|)"
        R"((info multipv \d+ nodes \d+ (score boxes -?\d+ (exact )?)?pv( \d+,\d+[hv])+\n)+bestmove \d+,\d+[hv]\n)\z)");
    const QByteArrayList lines = input.split('\n');
    const QStringList replies = repliesTo(lines);
    QByteArrayList accepted;
    for (qsizetype index = 0; index < std::min(lines.size(), replies.size()); ++index) {
        if (replies[index].startsWith("info string ")) {
            requireReadable(replies[index].chopped(1));
        } else {
            require(replies[index].contains(wellFormed), "a line gets one reply of the protocol, or none");
            accepted << lines[index];
        }
    }
    const bool quit = replies.size() <= lines.size();
    const bool mayBeStrict = input.toLower().contains("strict");
    require(quit || mayBeStrict || accepted == lines ||
                repliesTo(accepted).last(probe.size()) == replies.last(probe.size()),
            "a refused line changes nothing");
}

} // namespace puntigato
