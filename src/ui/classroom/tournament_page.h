#pragma once

#include "net/rooms.h"
#include "ui/classroom/class_page.h"
#include "ui/widgets/double_click_guard.h"

#include <memory>

namespace puntigato {

namespace Ui {
class TournamentPage;
}
class TableRow;

/// A tournament under way, for the projector: its tables, its standings and at last its podium.
class TournamentPage : public ClassPage {
    Q_OBJECT
public:
    TournamentPage(Classes& classes, const net::Rooms& rooms, Settings& settings, const Actions& actions,
                   QWidget* parent);
    ~TournamentPage() override;

    /// Of the current class. Throws a Problem.
    void open(const QString& id);

signals:
    void backRequested();
    void playRequested(const QString& tournament, int round, int table);

protected:
    void refresh() override;

private:
    /// A failure is explained, and changes nothing.
    void change(const std::function<void(Tournament&)>& edit);
    void setTournament(const Tournament& tournament);
    /// To the last round, or the podium.
    void showLatest();
    void showTables();
    /// Null unless this class's room is open.
    net::ClassHost* room() const { return rooms().hostOfCurrentClass(); }
    void showRoom();
    /// From those tables' numbers.
    static QString explainRoom(const QStringList& onPaper, const QStringList& incomplete);
    void takeResults();
    void addRow();
    void askWhoIsThere();
    void print();

    std::unique_ptr<Ui::TournamentPage> m_ui;
    Settings& m_settings;
    Tournament m_tournament{};
    int m_round = 0; ///< The one on show.
    QList<TableRow*> m_rows;
    DoubleClickGuard m_doubleClicks;
};

} // namespace puntigato
