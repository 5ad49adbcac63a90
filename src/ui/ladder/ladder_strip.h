#pragma once

#include "people/ladder/careers.h"

#include <QFrame>

#include <memory>

namespace puntigato {

namespace Ui {
class LadderStrip;
}
class CatTile;

/// "La escalera": every cat in order, with the current person's stars. A click on any of them is a challenge.
class LadderStrip : public QFrame {
    Q_OBJECT
public:
    explicit LadderStrip(QWidget* parent = nullptr);
    ~LadderStrip() override;

    void follow(const Careers& careers);

signals:
    void challenged(puntigato::Game game, puntigato::Level rival);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    std::unique_ptr<Ui::LadderStrip> m_ui;
    const Careers* m_careers = nullptr;
    QList<CatTile*> m_tiles;
};

} // namespace puntigato
