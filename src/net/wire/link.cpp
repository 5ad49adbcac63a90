#include "net/wire/link.h"

#include <QPointer>

namespace puntigato::net {
namespace {

/// One end of the link that `makePipe` makes. Lines reach the other end through the event loop.
class PipeEnd final : public Link {
public:
    using Link::Link;
    ~PipeEnd() override { hangUp(); }

    void join(PipeEnd* other) { m_other = other; }

    void send(const QByteArray& line) override {
        post([line](PipeEnd& end) { emit end.received(line); });
    }

    void close() override {
        blockSignals(true);
        hangUp();
        deleteLater();
    }

private:
    void post(const std::function<void(PipeEnd&)>& deliver) const {
        if (PipeEnd* end = m_other)
            QMetaObject::invokeMethod(end, [=] { deliver(*end); }, Qt::QueuedConnection);
    }

    void hangUp() {
        post([](PipeEnd& end) {
            emit end.lost(LossReason::Closed);
            end.close();
        });
        m_other = nullptr;
    }

    QPointer<PipeEnd> m_other;
};

} // namespace

std::pair<Link*, Link*> makePipe(QObject* firstParent, QObject* secondParent) {
    auto* first = new PipeEnd(firstParent);
    auto* second = new PipeEnd(secondParent);
    first->join(second);
    second->join(first);
    return {first, second};
}

} // namespace puntigato::net
