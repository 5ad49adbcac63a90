#pragma once

#include "net/host/class_host.h"

class QListWidget;

namespace puntigato {

/// What a host is told before opening a room.
QString firewallNote();
/// How guests find the room: its title in their list, and its addresses. With no network, it says so.
QString addressesOf(const net::Host& host);
/// "Computadora 3: Ana y Beto", and whether it is connected.
QString describeComputer(const net::ClassHost& room, int member);
/// For one whose game is not over: its score, or what holds it up.
QString describeTable(const net::ClassHost& room, int table);

/// Changes only the rows that differ, so the selection and a screen reader's place stay.
void setRows(QListWidget& list, const QStringList& rows);

/// Asks, and then removes that member if the room is still there.
void confirmRemoval(QWidget& parent, net::Host& host, int member, const QString& who);

} // namespace puntigato
