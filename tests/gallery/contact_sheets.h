#pragma once

#include <QImage>
#include <QList>

namespace puntigato::test {

/// Lays pictures out in rows under their names, on as many PNG files as it takes.
class ContactSheets {
public:
    /// The files are `prefix`-1.png and so on.
    explicit ContactSheets(QString prefix) : m_prefix(std::move(prefix)) {}

    /// Adds a picture, which is scaled down if it does not fit in `most`.
    void add(const QString& name, const QImage& picture, QSize most);
    void save();

private:
    struct Print {
        QString name;
        QImage picture;
    };

    QString m_prefix;
    QList<Print> m_prints;
};

} // namespace puntigato::test
