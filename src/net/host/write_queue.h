#pragma once

#include "play/worker.h"

#include <QMap>
#include <QTimer>

namespace puntigato::net {

/// Does writes in the background, and tells when each is on the disk. One that fails is tried again.
class WriteQueue : public QObject {
    Q_OBJECT

public:
    struct Job {
        std::function<void()> write; ///< On another thread. It throws a Problem.
        std::function<void()> done{};
    };

    WriteQueue();

    /// In place of any with this key that has not begun. Those that wait together go by their keys.
    void put(const QString& key, const Job& job);
    /// Why the last could not be written; empty if all is well.
    const QString& trouble() const { return m_trouble; }

signals:
    void troubleChanged();

private:
    void start();
    void finish(const QMap<QString, Job>& failed, const QString& trouble);

    QMap<QString, Job> m_waiting;
    bool m_isBusy = false;
    QString m_trouble;
    QTimer m_next;
    Worker m_worker;
};

} // namespace puntigato::net
