count.error:
  en: "{count} {count|error|errors}"
  ru: "{count} {count|ошибка|ошибки|ошибок}"
file-name.summary:
  en: Robots ask only for /robots.txt.
  ru: Роботы запрашивают только /robots.txt.
