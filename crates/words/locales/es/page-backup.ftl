### This translation is model-made.

## Export and import

backup-title = Tus partidas y estadísticas
backup-note = Solo se guardan en este navegador, que puede borrarlas si tardas en volver. Expórtalas para tener una copia o para llevarlas a otro dispositivo.
backup-export = Exportar
backup-import = Importar
backup-exported = Están en el archivo { $file }, en tus descargas.
backup-imported = Importación terminada. Partidas añadidas o puestas al día: { $games }. Resultados añadidos: { $results }.
backup-foreign = { $file } no se exportó desde ninefold, así que no se ha importado nada.
backup-damaged = { $file } está dañado o cortado, así que no se ha importado nada.
backup-newer = { $file } es de una versión más reciente de ninefold, así que no se ha importado nada.
