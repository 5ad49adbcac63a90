<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.puntigato.Puntigato</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Puntigato</name>
  <summary>Dots and Boxes and tic-tac-toe for the classroom</summary>
  <summary xml:lang="es">Puntito, Gato y Tres en raya para la clase</summary>
  <description>
    <p>Three pencil-and-paper games, for up to six people or machines. Every game saves itself. It can be played with a mouse, a keyboard, a finger or a screen reader, and it prints blank boards.</p>
    <p xml:lang="es">Tres juegos de lápiz y papel, para hasta seis personas o máquinas. Todas las partidas se guardan solas. Se juega con ratón, teclado, pantalla táctil o lector de pantalla, e imprime tableros en blanco.</p>
  </description>
  <launchable type="desktop-id">puntigato.desktop</launchable>
  <provides>
    <binary>puntigato</binary>
    <binary>puntigato-cli</binary>
    <mediatype>application/x-puntigato</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
