#pragma once

#include "school/classroom/classes.h"
#include "ui/widgets/name_box.h"

namespace puntigato {

/// A combo box for choosing among the classes of this computer. It is hidden while there is only one class to
/// offer.
class ClassBox : public NameBox {
    Q_OBJECT
public:
    explicit ClassBox(QWidget* parent) : NameBox(parent) {
        setMinimumContentsLength(13);
        connect(this, &QComboBox::activated, this, [this](int index) {
            // Keep showing the current class. If the receiver of `classChosen` does change the class,
            // `refresh` will show the new class.
            setCurrentIndex(m_currentClassIndex);
            if (index != m_currentClassIndex)
                emit classChosen(QString(m_classIds[index]));
        });
    }

    enum class Filter { All, TaughtHere };

    void refresh(const Classes& classes, Filter filter = Filter::All) {
        clear();
        m_classIds.clear();
        for (const SchoolClass& group : classes.all()) {
            if (filter == Filter::TaughtHere && !classes.teaches(group.id))
                continue;
            addItem(group.settings.archivedOn.isValid() ? tr("%1 (archivada)").arg(group.settings.name)
                                                        : group.settings.name);
            m_classIds << group.id;
        }
        m_currentClassIndex = static_cast<int>(m_classIds.indexOf(classes.current()->id));
        setCurrentIndex(m_currentClassIndex);
        setVisible(count() > 1);
    }

signals:
    void classChosen(const QString& classId);

private:
    QStringList m_classIds;
    int m_currentClassIndex = 0;
};

} // namespace puntigato
