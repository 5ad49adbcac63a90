#pragma once

#include "net/host/class_host.h"

class QListWidget;

namespace puntigato {

/// The advice about firewalls that a host sees before opening a room.
QString firewallAdvice();
/// A sentence that tells how guests can find the room: by its title in their list, or by its addresses. If
/// this computer has no network, the sentence says so instead.
QString describeHowToFindRoom(const net::Host& host);
/// Describes a computer of the room, as in "Computadora 3: Ana y Beto", with a note if it is disconnected.
QString describeComputer(const net::ClassHost& room, int memberNumber);
/// Describes a tournament table whose game is not over: its score, or the reason why the game is waiting.
QString describeTable(const net::ClassHost& room, int tableNumber);

/// Sets the texts of the list's rows. It reuses the existing items, so the selection and a screen reader's
/// position are kept.
void setRowTexts(QListWidget& list, const QStringList& rows);

/// Asks for confirmation, and then removes the member if the room is still open. `memberDescription`
/// describes the member in the question.
void confirmRemoval(QWidget& parent, net::Host& host, int memberNumber, const QString& memberDescription);

} // namespace puntigato
