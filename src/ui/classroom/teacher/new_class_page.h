#pragma once

#include "school/classroom/classes.h"
#include "ui/page/page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class NewClassPage;
}

/// Where a class begins: its list and its name.
class NewClassPage : public Page {
    Q_OBJECT
public:
    NewClassPage(Classes& classes, Settings& settings, const Actions& actions, QWidget* parent);
    ~NewClassPage() override;

signals:
    void fileRequested();

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    void create();

    std::unique_ptr<Ui::NewClassPage> m_ui;
    Classes& m_classes;
    Settings& m_settings;
};

} // namespace puntigato
