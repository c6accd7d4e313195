### This translation is model-made.

## Export and import

backup-title = Les teves partides i estadístiques
backup-note = Només es desen en aquest navegador, que les pot esborrar si trigues a tornar. Exporta-les per tenir-ne una còpia o per portar-les a un altre dispositiu.
backup-export = Exporta
backup-import = Importa
backup-exported = Són al fitxer { $file }, a les teves baixades.
backup-imported = Importació acabada. Partides afegides o posades al dia: { $games }. Resultats afegits: { $results }.
backup-foreign = { $file } no es va exportar des de ninefold, així que no s'ha importat res.
backup-damaged = { $file } està malmès o tallat, així que no s'ha importat res.
backup-newer = { $file } és d'una versió més recent de ninefold, així que no s'ha importat res.
