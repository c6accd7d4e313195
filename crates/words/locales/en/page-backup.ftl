## Export and import

backup-title = Your games and statistics
backup-note = They are kept only in this browser, which may delete them if you stay away. Export them to keep a copy, or to take them to another device.
backup-export = Export
backup-import = Import
backup-exported = They are in the file { $file }, among your downloads.
backup-imported = Imported. Games added or brought up to date: { $games }. Results added: { $results }.
backup-foreign = { $file } was not exported from ninefold, so nothing was imported.
backup-damaged = { $file } is damaged or cut short, so nothing was imported.
backup-newer = { $file } is from a newer version of ninefold, so nothing was imported.
