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
            setCurrentIndex(m_current); // Keep showing the old class until the change has really happened.
            if (index != m_current)
                emit classChosen(QString(m_ids[index]));
        });
    }

    enum class Offers { All, TaughtHere };

    void refresh(const Classes& classes, Offers offers = Offers::All) {
        clear();
        m_ids.clear();
        for (const SchoolClass& group : classes.all()) {
            if (offers == Offers::TaughtHere && !classes.teaches(group.id))
                continue;
            addItem(group.terms.archived.isValid() ? tr("%1 (archivada)").arg(group.terms.name)
                                                   : group.terms.name);
            m_ids << group.id;
        }
        m_current = static_cast<int>(m_ids.indexOf(classes.current()->id));
        setCurrentIndex(m_current);
        setVisible(count() > 1);
    }

signals:
    void classChosen(const QString& id);

private:
    QStringList m_ids;
    int m_current = 0;
};

} // namespace puntigato
