#pragma once

#include <QDate>

#include <functional>

namespace puntigato {

/// Where deleted files wait, in a folder for each day, for as long as they can be brought back. What cannot
/// be done throws a Problem.
class Bin {
public:
    static constexpr int daysKept = 30;

    struct Item {
        QString path;
        QDate deleted;

        bool hasExpired(QDate today) const { return deleted.addDays(daysKept) < today; }
        /// The name that it had up to its first dot, without any number that it got here.
        QString stem() const;
    };

    explicit Bin(QString folder) : m_folder(std::move(folder)) {}

    /// The last deleted first.
    QList<Item> items() const;
    /// Moves a stored file here, and returns its new path.
    QString put(const QString& file) const;
    /// For something that had no file of its own.
    void add(const QString& name, const QByteArray& bytes) const;
    /// Moves one of its files to that folder, with a number if its name is taken. Returns its new path.
    static QString takeBack(const QString& file, const QString& folder);
    /// Deletes one of its files for good.
    static void erase(const QString& file);

private:
    QString newPathFor(const QString& name) const;

    QString m_folder;
};

/// Something that can still be brought back, as a person is offered it.
struct DeletedThing {
    QString title;
    QDate deleted;
    // These throw a Problem.
    std::function<void()> restore;
    std::function<void()> erase{}; ///< Null unless it may be erased before its time.
};

} // namespace puntigato
