#pragma once

#include <QMenu>

#include <functional>

namespace puntigato {

/// Fills a menu with alternatives, of which one is ticked. Calling it again only renames them.
void fillChoiceMenu(QMenu& menu, const QStringList& labels, int current,
                    const std::function<void(int)>& chosen);

} // namespace puntigato
