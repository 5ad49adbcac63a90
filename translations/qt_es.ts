<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Those of Qt's own texts that can show in Puntigato. -->
<TS version="2.1" language="es">
<context>
    <name>QAbstractFileIconProvider</name>
    <message><source>Drive</source><translation>Unidad</translation></message>
    <message><source>File</source><translation>Archivo</translation></message>
    <message><source>File Folder</source><translation>Carpeta</translation></message>
    <message><source>Folder</source><translation>Carpeta</translation></message>
    <message><source>Shortcut</source><translation>Enlace</translation></message>
    <message><source>Unknown</source><translation>Otro</translation></message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message><source>&amp;Select All</source><translation>&amp;Seleccionar todo</translation></message>
    <message><source>&amp;Step up</source><translation>&amp;Uno más</translation></message>
    <message><source>Step &amp;down</source><translation>Uno &amp;menos</translation></message>
</context>
<context>
    <name>QAccessibleActionInterface</name>
    <message><source>Press</source><translation>Pulsar</translation></message>
    <message><source>Increase</source><translation>Aumentar</translation></message>
    <message><source>Decrease</source><translation>Reducir</translation></message>
    <message><source>ShowMenu</source><translation>Abrir el menú</translation></message>
    <message><source>SetFocus</source><translation>Ir aquí</translation></message>
    <message><source>Toggle</source><translation>Cambiar</translation></message>
    <message><source>Triggers the action</source><translation>Hace lo que dice</translation></message>
    <message><source>Increase the value</source><translation>Aumenta el valor</translation></message>
    <message><source>Decrease the value</source><translation>Reduce el valor</translation></message>
    <message><source>Shows the menu</source><translation>Abre el menú</translation></message>
    <message><source>Sets the focus</source><translation>Lleva aquí el teclado</translation></message>
    <message><source>Toggles the state</source><translation>Lo marca o lo desmarca</translation></message>
</context>
<context>
    <name>QComboBox</name>
    <message><source>Open the combo box selection popup</source><translation>Abre la lista de opciones</translation></message>
</context>
<context>
    <name>QDialogButtonBox</name>
    <message><source>OK</source><translation>Aceptar</translation></message>
</context>
<context>
    <name>QFileDialog</name>
    <message><source>'%1' is write protected.
Do you want to delete it anyway?</source><translation>«%1» está protegido contra cambios.
¿Quieres borrarlo de todos modos?</translation></message>
    <message><source>Are you sure you want to delete '%1'?</source><translation>¿Quieres borrar «%1»?</translation></message>
    <message><source>File &amp;name:</source><translation>&amp;Nombre:</translation></message>
    <message><source>Files of type:</source><translation>Tipo:</translation></message>
    <message><source>Files of &amp;type:</source><translation>&amp;Tipo:</translation></message>
    <message><source>Look in:</source><translation>Carpeta:</translation></message>
    <message><source>&amp;Look in:</source><translation>Car&amp;peta:</translation></message>
    <message><source>Parent Directory</source><translation>Carpeta superior</translation></message>
    <message><source>Go to the parent directory</source><translation>Ir a la carpeta superior</translation></message>
    <message><source>Show &amp;hidden files</source><translation>Mostrar los arc&amp;hivos ocultos</translation></message>
    <message><source>%1 already exists.
Do you want to replace it?</source><translation>«%1» ya existe.
¿Quieres reemplazarlo?</translation></message>
    <message><source>%1
File not found.
Please verify the correct file name was given.</source><translation>No hay un archivo «%1».
Revisa el nombre.</translation></message>
    <message><source>%1
Directory not found.
Please verify the correct directory name was given.</source><translation>No hay una carpeta «%1».
Revisa el nombre.</translation></message>
    <message><source>Back</source><translation>Atrás</translation></message>
    <message><source>Go back</source><translation>Volver a la carpeta anterior</translation></message>
    <message><source>Forward</source><translation>Adelante</translation></message>
    <message><source>Go forward</source><translation>Ir a la carpeta siguiente</translation></message>
    <message><source>Create New Folder</source><translation>Crear una carpeta</translation></message>
    <message><source>Create a New Folder</source><translation>Crear una carpeta aquí</translation></message>
    <message><source>List View</source><translation>Solo los nombres</translation></message>
    <message><source>Change to list view mode</source><translation>Mostrar solo los nombres</translation></message>
    <message><source>Detail View</source><translation>Con detalles</translation></message>
    <message><source>Change to detail view mode</source><translation>Mostrar los detalles</translation></message>
    <message><source>Sidebar</source><translation>Lugares</translation></message>
    <message><source>List of places and bookmarks</source><translation>Las carpetas más a mano</translation></message>
    <message><source>Files</source><translation>Archivos</translation></message>
    <message><source>Find Directory</source><translation>Elegir una carpeta</translation></message>
    <message><source>Open</source><translation>Abrir</translation></message>
    <message><source>Save As</source><translation>Guardar</translation></message>
    <message><source>Directory:</source><translation>Carpeta:</translation></message>
    <message><source>&amp;Open</source><translation>&amp;Abrir</translation></message>
    <message><source>&amp;Choose</source><translation>&amp;Elegir</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Guardar</translation></message>
    <message><source>&amp;Rename</source><translation>Cambiar el &amp;nombre</translation></message>
    <message><source>&amp;Delete</source><translation>&amp;Borrar</translation></message>
    <message><source>&amp;New Folder</source><translation>&amp;Crear una carpeta</translation></message>
    <message><source>All files (*)</source><translation>Todos los archivos (*)</translation></message>
    <message><source>All Files (*)</source><translation>Todos los archivos (*)</translation></message>
    <message><source>Directories</source><translation>Carpetas</translation></message>
    <message><source>New Folder</source><translation>Carpeta nueva</translation></message>
    <message><source>Delete</source><translation>Borrar</translation></message>
    <message><source>Could not delete directory.</source><translation>No se pudo borrar la carpeta.</translation></message>
    <message><source>Recent Places</source><translation>Carpetas recientes</translation></message>
    <message><source>Remove</source><translation>Quitar</translation></message>
    <message><source>Show </source><translation>Mostrar: </translation></message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message><source>Date Modified</source><translation>Fecha</translation></message>
    <message><source>Invalid filename</source><translation>Ese nombre no sirve para un archivo</translation></message>
    <message><source>Name</source><translation>Nombre</translation></message>
    <message><source>Size</source><translation>Tamaño</translation></message>
    <message><source>Type</source><translation>Tipo</translation></message>
    <message><source>Computer</source><translation>Computadora</translation></message>
    <message><source>My Computer</source><translation>Esta computadora</translation></message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message><source>&amp;OK</source><translation>&amp;Aceptar</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Guardar</translation></message>
    <message><source>&amp;Cancel</source><translation>&amp;Cancelar</translation></message>
    <message><source>&amp;Close</source><translation>&amp;Cerrar</translation></message>
    <message><source>Close without Saving</source><translation>Cerrar sin guardar</translation></message>
</context>
<context>
    <name>QLineEdit</name>
    <message><source>&amp;Undo</source><translation>&amp;Deshacer</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Rehacer</translation></message>
    <message><source>Cu&amp;t</source><translation>Cor&amp;tar</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Copiar</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Pegar</translation></message>
    <message><source>Delete</source><translation>Borrar</translation></message>
    <message><source>Select All</source><translation>Seleccionar todo</translation></message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message><source>OK</source><translation>Aceptar</translation></message>
    <message><source>Save</source><translation>Guardar</translation></message>
    <message><source>Open</source><translation>Abrir</translation></message>
    <message><source>&amp;Yes</source><translation>&amp;Sí</translation></message>
    <message><source>&amp;No</source><translation>&amp;No</translation></message>
    <message><source>Retry</source><translation>Reintentar</translation></message>
    <message><source>Close</source><translation>Cerrar</translation></message>
    <message><source>Cancel</source><translation>Cancelar</translation></message>
    <message><source>Discard</source><translation>Descartar</translation></message>
    <message><source>Help</source><translation>Ayuda</translation></message>
</context>
<context>
    <name>QScrollBar</name>
    <message><source>Scroll here</source><translation>Ir aquí</translation></message>
    <message><source>Left edge</source><translation>Todo a la izquierda</translation></message>
    <message><source>Top</source><translation>Al principio</translation></message>
    <message><source>Right edge</source><translation>Todo a la derecha</translation></message>
    <message><source>Bottom</source><translation>Al final</translation></message>
    <message><source>Page left</source><translation>Una página a la izquierda</translation></message>
    <message><source>Page up</source><translation>Una página arriba</translation></message>
    <message><source>Page right</source><translation>Una página a la derecha</translation></message>
    <message><source>Page down</source><translation>Una página abajo</translation></message>
    <message><source>Scroll left</source><translation>Un poco a la izquierda</translation></message>
    <message><source>Scroll up</source><translation>Un poco arriba</translation></message>
    <message><source>Scroll right</source><translation>Un poco a la derecha</translation></message>
    <message><source>Scroll down</source><translation>Un poco abajo</translation></message>
</context>
<context>
    <name>QShortcut</name>
    <message><source>Shift</source><translation>Mayús</translation></message>
    <message><source>Del</source><translation>Supr</translation></message>
    <message><source>Left</source><translation>Izquierda</translation></message>
    <message><source>Right</source><translation>Derecha</translation></message>
    <message><source>Up</source><translation>Arriba</translation></message>
    <message><source>Down</source><translation>Abajo</translation></message>
    <message><source>Home</source><translation>Inicio</translation></message>
    <message><source>End</source><translation>Fin</translation></message>
    <message><source>Return</source><translation>Intro</translation></message>
    <message><source>Enter</source><translation>Intro</translation></message>
    <message><source>Space</source><translation>Espacio</translation></message>
    <message><source>Backspace</source><translation>Retroceso</translation></message>
    <message><source>PgUp</source><translation>RePág</translation></message>
    <message><source>PgDown</source><translation>AvPág</translation></message>
    <message><source>Help</source><translation>Ayuda</translation></message>
    <message><source>Open</source><translation>Abrir</translation></message>
    <message><source>Undo</source><translation>Deshacer</translation></message>
    <message><source>Redo</source><translation>Rehacer</translation></message>
</context>
<context>
    <name>QSpiAccessibleBridge</name>
    <message><source>menu bar</source><translation>barra de menús</translation></message>
    <message><source>scroll bar</source><translation>barra de desplazamiento</translation></message>
    <message><source>alert message</source><translation>aviso</translation></message>
    <message><source>frame</source><translation>ventana</translation></message>
    <message><source>filler</source><translation>grupo</translation></message>
    <message><source>popup menu</source><translation>menú</translation></message>
    <message><source>menu item</source><translation>opción de menú</translation></message>
    <message><source>tool tip</source><translation>ayuda</translation></message>
    <message><source>application</source><translation>programa</translation></message>
    <message><source>chart</source><translation>gráfica</translation></message>
    <message><source>dialog</source><translation>diálogo</translation></message>
    <message><source>separator</source><translation>separador</translation></message>
    <message><source>table</source><translation>tabla</translation></message>
    <message><source>column header</source><translation>título de columna</translation></message>
    <message><source>row header</source><translation>título de fila</translation></message>
    <message><source>cell</source><translation>celda</translation></message>
    <message><source>link</source><translation>enlace</translation></message>
    <message><source>list</source><translation>lista</translation></message>
    <message><source>list item</source><translation>elemento de lista</translation></message>
    <message><source>tree</source><translation>árbol</translation></message>
    <message><source>tree item</source><translation>rama</translation></message>
    <message><source>page tab</source><translation>pestaña</translation></message>
    <message><source>page tab list</source><translation>pestañas</translation></message>
    <message><source>graphic</source><translation>dibujo</translation></message>
    <message><source>label</source><translation>etiqueta</translation></message>
    <message><source>text</source><translation>texto</translation></message>
    <message><source>push button</source><translation>botón</translation></message>
    <message><source>check box</source><translation>casilla para marcar</translation></message>
    <message><source>radio button</source><translation>opción</translation></message>
    <message><source>combo box</source><translation>lista desplegable</translation></message>
    <message><source>progress bar</source><translation>barra de avance</translation></message>
    <message><source>slider</source><translation>deslizador</translation></message>
    <message><source>spin box</source><translation>número</translation></message>
    <message><source>canvas</source><translation>lienzo</translation></message>
    <message><source>button menu</source><translation>botón con menú</translation></message>
    <message><source>layered pane</source><translation>páginas</translation></message>
    <message><source>notification</source><translation>aviso</translation></message>
</context>
<context>
    <name>QTabBar</name>
    <message><source>Scroll Left</source><translation>Pestañas anteriores</translation></message>
    <message><source>Scroll Right</source><translation>Pestañas siguientes</translation></message>
</context>
<context>
    <name>QMessageBox</name>
    <message><source>Show Details...</source><translation>Ver todo…</translation></message>
    <message><source>Hide Details...</source><translation>Ver menos…</translation></message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message><source>&amp;Undo</source><translation>&amp;Deshacer</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Rehacer</translation></message>
    <message><source>Cu&amp;t</source><translation>Cor&amp;tar</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Copiar</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Pegar</translation></message>
    <message><source>Delete</source><translation>Borrar</translation></message>
    <message><source>Select All</source><translation>Seleccionar todo</translation></message>
    <message><source>Copy &amp;Link Location</source><translation>Copiar el &amp;enlace</translation></message>
</context>
</TS>
