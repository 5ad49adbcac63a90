#pragma once

#include "school/classroom/director.h"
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
    /// The organiser must outlive the page.
    TournamentPage(Organiser& organiser, Director& director, Classes& classes, const net::Rooms& rooms,
                   Settings& settings, const Actions& actions, QWidget* parent);
    ~TournamentPage() override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    /// A failure is explained, and changes nothing.
    void change(const std::function<void()>& edit);
    /// To the last round, or the podium.
    void showLatest();
    void showTables();
    /// Null unless this class's room is open.
    net::ClassHost* room() const { return rooms().hostOfCurrentClass(); }
    void showRoom();
    /// From those tables' numbers.
    static QString explainRoom(const QStringList& onPaper, const QStringList& incomplete);
    void addRow();
    void askWhoIsThere();
    void print();

    std::unique_ptr<Ui::TournamentPage> m_ui;
    Settings& m_settings;
    Organiser& m_organiser;
    Director& m_director;
    const Tournament& m_tournament;
    int m_round = 0; ///< The one on show.
    QList<TableRow*> m_rows;
    DoubleClickGuard m_doubleClicks;
};

} // namespace puntigato
