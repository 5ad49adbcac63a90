#pragma once

#include "rules/games.h"
#include "ui/widgets/keys.h"

#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace puntigato {

/// A spin box whose arrows keep the value within an allowed range. The user can still type a number outside
/// that range, so that the dialog can explain the limit. A plain QSpinBox with a maximum of 20 would silently
/// turn a typed "25" into 2.
class CountBox : public QSpinBox {
public:
    explicit CountBox(QWidget* parent = nullptr) : QSpinBox(parent) { setRange(0, 999); }

    void setAllowedRange(Range allowed) { m_allowedRange = allowed; }
    bool isAllowed() const { return m_allowedRange.contains(value()); }
    int nearestAllowed() const { return std::clamp(value(), m_allowedRange.min, m_allowedRange.max); }

    void stepBy(int steps) override {
        setValue(std::clamp(value() + steps, m_allowedRange.min, m_allowedRange.max));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (unshiftedDigit(*event) && !characterTypedBy(*event).isEmpty())
            lineEdit()->insert(characterTypedBy(*event));
        else
            QSpinBox::keyPressEvent(event);
    }

private:
    Range m_allowedRange{0, 0};
};

} // namespace puntigato
