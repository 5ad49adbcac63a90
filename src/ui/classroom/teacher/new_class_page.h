#pragma once

#include "school/classroom/classes.h"
#include "ui/page/page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class NewClassPage;
}

/// The page where a teacher creates a class, from a list of pupils and a name.
class NewClassPage : public Page {
    Q_OBJECT
public:
    NewClassPage(Classes& classes, Settings& settings, const Actions& actions, QWidget* parent);
    ~NewClassPage() override;

    GuidePlace guidePlace() const override { return GuideSection::FirstTime; }

signals:
    /// The user wants to open an existing class's file instead.
    void openClassFileRequested();

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    void createClass();

    std::unique_ptr<Ui::NewClassPage> m_ui;
    Classes& m_classes;
    Settings& m_settings;
};

} // namespace puntigato
