#pragma once

#include <QDate>

#include <functional>

namespace puntigato {

/// The recycle bin. It keeps deleted files, in one subfolder for each day, so that they can be restored for
/// `daysKept` days. Operations that fail throw a Problem.
class Bin {
public:
    /// Several texts of the window, and the guides, give this number as "30 días".
    static constexpr int daysKept = 30;

    struct Item {
        QString path;
        QDate deleted; ///< The day on which the file was moved into the bin.

        bool hasExpired(QDate today) const { return deleted.addDays(daysKept) < today; }
        /// The file's name without its extension, and without the " (2)" that is added when two files in the
        /// bin have the same name. "ana (2).json" gives "ana".
        QString stem() const;
    };

    explicit Bin(QString folder) : m_folder(std::move(folder)) {}

    /// The files in the bin, with the latest day of deletion first.
    QList<Item> items() const;
    /// Moves a stored file into the bin, and returns its new path.
    QString moveIntoBin(const QString& file) const;
    /// Writes a new file into the bin. Use it to keep something deleted that was only a part of a larger
    /// file.
    void addNewFile(const QString& name, const QByteArray& bytes) const;
    /// Moves a file from the bin to `folder`, adding a number if its name is taken. Returns the new path.
    static QString restoreTo(const QString& file, const QString& folder);
    /// Permanently deletes a file that is in the bin.
    static void erase(const QString& file);

private:
    QString newPathFor(const QString& name) const;

    QString m_folder;
};

/// A deleted item as it is listed for the user, with the actions that restore or erase it.
struct RestorableItem {
    QString title;
    QDate deleted; ///< The item expires `Bin::daysKept` days after this day.
    // `restore` and `erase` throw a Problem if they fail.
    std::function<void()> restore;
    std::function<void()> erase{}; ///< Null if the item may not be erased before it expires.
};

} // namespace puntigato
