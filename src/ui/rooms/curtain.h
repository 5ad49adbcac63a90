#pragma once

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class Curtain;
}

/// The screen that replaces the pages on a pupil's computer while the teacher has paused the class.
class Curtain : public QWidget {
    Q_OBJECT

public:
    explicit Curtain(QWidget* parent);
    ~Curtain() override;

protected:
    void changeEvent(QEvent* event) override;

private:
    std::unique_ptr<Ui::Curtain> m_ui;
};

} // namespace puntigato
