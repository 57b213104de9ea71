count.error:
  en: "{count} {count|error|errors}"
  ru: "{count} {count|ошибка|ошибки|ошибок}"
file-name.summary:
  en: Robots ask only for /robots.txt.
  ru: Роботы запрашивают только /robots.txt.
count.warning:
  en: "{count} {count|warning|warnings}"
  ru: "{count} {count|предупреждение|предупреждения|предупреждений}"
count.info:
  en: "{count} info {count|finding|findings}"
  ru: "{count} {count|замечание|замечания|замечаний}"
level.error: {en: error, ru: ошибка}
level.warning: {en: warning, ru: предупреждение}
level.info: {en: info, ru: замечание}
label.affects: {en: affects, ru: касается}
label.example: {en: example, ru: пример}
label.remedy: {en: remedy, ru: решение}
label.also: {en: also, ru: ещё}
folded:
  en: "{count} more like this ({places}); --all shows each"
  ru: "{count} {count|такой же случай|таких же случая|таких же случаев} ({places}); --all покажет все"
hidden:
  en: "{count} info {count|finding|findings} not shown ({checks}); --all shows each"
  ru: "{count} {count|замечание скрыто|замечания скрыты|замечаний скрыто} ({checks}); --all покажет все"
nothing: {en: no problems found, ru: проблем не найдено}
nothing-serious: {en: no errors or warnings, ru: ошибок и предупреждений нет}
explain.file: {en: "In this file:", ru: "В таком файле:"}
explain.output: {en: "the linter finds:", ru: "проверка находит:"}
