#pragma once

#include <QAbstractItemView>
#include <QComboBox>

namespace puntigato {

/// A combo box for names that users have typed. A long name widens the drop-down list, but not the box.
class NameBox : public QComboBox {
    Q_OBJECT

public:
    explicit NameBox(QWidget* parent) : QComboBox(parent) {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * view()->frameWidth());
        QComboBox::showPopup();
    }
};

} // namespace puntigato
