#pragma once

#include "ui/classroom/class_tab.h"

#include <memory>

namespace puntigato {

namespace Ui {
class WorkTab;
}

/// The tasks, the help that is allowed, and the file that carries them.
class WorkTab : public ClassTab {
    Q_OBJECT
public:
    WorkTab(Classes& classes, SavedGames& saved, Settings& settings, QWidget* parent);
    ~WorkTab() override;

    void refresh() override;

private:
    void addTasks();
    void saveClass();
    void saveClassTo(const QString& path);

    std::unique_ptr<Ui::WorkTab> m_ui;
    SavedGames& m_saved;
    Settings& m_settings;
    QList<Task> m_tasks; ///< Those on show.
};

} // namespace puntigato
