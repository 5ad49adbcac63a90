#pragma once

class QWidget;

namespace puntigato {

void openAbout(QWidget* parent);

} // namespace puntigato
