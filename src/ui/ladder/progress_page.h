#pragma once

#include "people/lobby/lobby.h"
#include "ui/page/page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class ProgressPage;
}
class CatTile;

/// "Mi progreso": the best rival beaten, the stars, and strength over time.
class ProgressPage : public Page {
    Q_OBJECT
public:
    ProgressPage(Careers& careers, Lobby& lobby, const Actions& actions, QWidget* parent);
    ~ProgressPage() override;

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    std::unique_ptr<Ui::ProgressPage> m_ui;
    Careers& m_careers;
    QList<CatTile*> m_gridCats;
};

} // namespace puntigato
