#pragma once

#include "rules/games.h"
#include "ui/widgets/keys.h"

#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace puntigato {

/// A spin box whose arrows stay within a range, but which keeps a number typed outside it, so that
/// the dialog can explain the limit. A plain one would silently turn "25" into 2.
class CountBox : public QSpinBox {
public:
    explicit CountBox(QWidget* parent = nullptr) : QSpinBox(parent) { setRange(0, 999); }

    void setAllowed(Range allowed) { m_allowed = allowed; }
    bool isAllowed() const { return m_allowed.contains(value()); }
    int nearestAllowed() const { return std::clamp(value(), m_allowed.least, m_allowed.most); }

    void stepBy(int steps) override {
        setValue(std::clamp(value() + steps, m_allowed.least, m_allowed.most));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (unshiftedDigit(*event) && !typedBy(*event).isEmpty())
            lineEdit()->insert(typedBy(*event));
        else
            QSpinBox::keyPressEvent(event);
    }

private:
    Range m_allowed{0, 0};
};

} // namespace puntigato
