<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-puntigato">
    <comment>Puntigato game</comment>
    <comment xml:lang="es">Partida de Puntigato</comment>
    <sub-class-of type="application/json"/>
    <icon name="puntigato"/>
    <glob pattern="*.puntigato"/>
  </mime-type>
</mime-info>
