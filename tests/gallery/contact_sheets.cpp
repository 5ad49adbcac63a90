#include "gallery/contact_sheets.h"

#include <QPainter>

#include <stdexcept>

namespace puntigato::test {

void ContactSheets::add(const QString& name, const QImage& picture, QSize most) {
    const bool fits = picture.size().boundedTo(most) == picture.size();
    m_prints << Print{name,
                      fits ? picture : picture.scaled(most, Qt::KeepAspectRatio, Qt::SmoothTransformation)};
}

void ContactSheets::save() {
    constexpr QSize page(2440, 1900);
    constexpr int gap = 10;
    constexpr int caption = 18;
    // Rows of one height waste the least room.
    std::ranges::stable_sort(m_prints, {}, [](const Print& print) { return print.picture.height() / 60; });
    auto next = m_prints.cbegin();
    for (int number = 1; next != m_prints.cend(); ++number) {
        QImage sheet(page, QImage::Format_RGB32);
        sheet.fill(0x808080);
        QPainter painter(&sheet);
        painter.setPen(Qt::white);
        QPoint corner(gap, gap);
        int bottom = 0;
        for (; next != m_prints.cend(); ++next) {
            const QSize room = (next->picture.size() + QSize(0, caption))
                                   .expandedTo({painter.fontMetrics().horizontalAdvance(next->name), 0});
            if (corner.x() + room.width() > page.width())
                corner = {gap, bottom + gap};
            if (corner.y() + room.height() > page.height())
                break;
            painter.drawText(QRect(corner, room), Qt::TextSingleLine | Qt::TextDontClip, next->name);
            painter.drawImage(corner + QPoint(0, caption), next->picture);
            bottom = std::max(bottom, corner.y() + room.height());
            corner.rx() += room.width() + gap;
        }
        const QString path = QString("%1-%2.png").arg(m_prefix, QString::number(number));
        if (!sheet.copy(0, 0, page.width(), bottom + gap).save(path))
            throw std::runtime_error("cannot write " + path.toStdString());
    }
}

} // namespace puntigato::test
