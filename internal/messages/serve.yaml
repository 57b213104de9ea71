# The page of `robots serve`, and what its API says.

title: {en: "robots.txt tester", ru: "проверка robots.txt"}
noscript:
  en: "This page needs JavaScript. Without it, use the commands: robots check, robots lint, robots diff."
  ru: "Этой странице нужен JavaScript. Без него используйте команды robots check, robots lint и robots diff."
language: {en: "Language", ru: "Язык"}
theme: {en: "Light or dark theme", ru: "Светлая или тёмная тема"}
line: {en: "line {line}", ru: "строка {line}"}
remove: {en: "Remove {name}", ru: "Убрать {name}"}
notice.undo: {en: "Undo", ru: "Отменить"}
notice.close: {en: "Close", ru: "Закрыть"}
tab.urls: {en: "URLs", ru: "Адреса"}
tab.changes: {en: "Changes", ru: "Изменения"}
tab.robots: {en: "Robots", ru: "Роботы"}

example.name: {en: "Example", ru: "Пример"}
example.urls:
  en: "/ /blog/first-post /blog/guide.pdf /cart/checkout /admin/login /search?q=tea"
  ru: "/ /blog/первая-запись /blog/guide.pdf /cart/checkout /admin/login /search?q=чай"
example.text:
  en: |
    # Edit me: the verdicts follow.

    User-agent: GPTBot
    User-agent: ClaudeBot
    Disallow: /

    User-agent: *
    Disallow: /admin/
    Disallow: /search?
    # Is the whole blog open? Engines
    # rank these two rules differently.
    Allow: /blog/
    Disallow: /*.pdf$
    # Google forgives this typo.
    # Yandex does not.
    Disalow: /cart/

    Sitemap: https://shop.example/sitemap.xml
  ru: |
    # Правьте файл: ответы обновятся.

    User-agent: GPTBot
    User-agent: ClaudeBot
    Disallow: /

    User-agent: *
    Disallow: /admin/
    Disallow: /search?
    # Открыт ли весь блог? Поисковики
    # решают этот спор по-разному.
    Allow: /blog/
    Disallow: /*.pdf$
    # Google простит эту опечатку,
    # а Яндекс — нет.
    Disalow: /cart/

    Sitemap: https://shop.example/sitemap.xml

site.label: {en: "Address of a site", ru: "Адрес сайта"}
site.hint: {en: "Load a site's robots.txt: type its address", ru: "Взять robots.txt с сайта по адресу"}
site.load: {en: "Load", ru: "Загрузить"}

editor.label: {en: "Text of robots.txt", ru: "Текст robots.txt"}
file.edited: {en: "edited", ru: "изменён"}
file.revert: {en: "Discard the edits", ru: "Отменить все правки"}
file.example: {en: "Show the example", ru: "Показать пример"}
file.open: {en: "Open a file", ru: "Открыть файл"}
file.copy: {en: "Copy", ru: "Копировать"}
file.download: {en: "Download", ru: "Скачать"}
file.copied: {en: "Copied to the clipboard.", ru: "Текст скопирован."}
file.loaded: {en: "Loaded `{name}`.", ru: "Загружено: `{name}`."}
file.restored:
  en: "This is your earlier draft. Undo to see `{name}` as it is on disk."
  ru: "Это ваш прежний черновик. Отмените, чтобы увидеть `{name}` как на диске."
file.not-kept:
  en: "The browser cannot keep this draft. Download it before you reload."
  ru: "Браузер не может сохранить черновик. Скачайте файл, прежде чем обновлять страницу."
file.no-clipboard:
  en: "The browser keeps this page from the clipboard. Select the text and copy it."
  ru: "Браузер не даёт странице доступа к буферу обмена. Выделите текст и скопируйте его."

field.User-agent: {en: "starts a group for a robot", ru: "начинает группу для робота"}
field.Allow: {en: "opens paths", ru: "открывает пути"}
field.Disallow: {en: "blocks paths", ru: "закрывает пути"}
field.Sitemap: {en: "full URL of a sitemap", ru: "полный адрес карты сайта"}
field.Crawl-delay: {en: "seconds between requests", ru: "секунды между запросами"}
field.Request-rate: {en: "requests in a period; seldom read", ru: "запросов за период; мало кто читает"}
field.Visit-time: {en: "hours to visit; seldom read", ru: "часы обхода; мало кто читает"}
field.Host: {en: "main mirror; retired", ru: "главное зеркало; устарело"}
field.Clean-param: {en: "parameters for Yandex to drop", ru: "параметры, не важные для Яндекса"}
field.Content-Signal: {en: "permitted uses (Cloudflare)", ru: "как можно использовать (Cloudflare)"}
field.Content-Usage: {en: "permitted uses (IETF draft)", ru: "как можно использовать (черновик IETF)"}
field.License: {en: "URL of an RSL licence", ru: "адрес лицензии RSL"}

findings.title: {en: "Findings", ru: "Замечания"}
findings.none: {en: "No mistakes found.", ru: "Ошибок не найдено."}
findings.more: {en: "And {count} more. The command robots lint prints all.", ru: "И ещё {count}. Все выводит команда robots lint."}
findings.try: {en: "Show {url} in the table", ru: "Показать {url} в таблице"}
fix: {en: "Fix", ru: "Исправить"}
fix.safe: {en: "The fix changes no verdict of a current engine.", ru: "Исправление не меняет решений нынешних поисковиков."}
fix.unsafe:
  en: "The fix may change verdicts. The Changes tab shows which."
  ru: "Исправление может изменить решения роботов. Какие — видно на вкладке «Изменения»."
severity.error: {en: "Error", ru: "Ошибка"}
severity.warning: {en: "Warning", ru: "Предупреждение"}
severity.info: {en: "Note", ru: "Совет"}
count.error: {en: "{count} {count|error|errors}", ru: "{count} {count|ошибка|ошибки|ошибок}"}
count.warning: {en: "{count} {count|warning|warnings}", ru: "{count} {count|предупреждение|предупреждения|предупреждений}"}
count.info: {en: "{count} {count|note|notes}", ru: "{count} {count|совет|совета|советов}"}

urls.column: {en: "URL", ru: "Адрес"}
urls.label: {en: "URLs to add", ru: "Новые адреса"}
urls.hint: {en: "Type or paste URLs", ru: "Вставьте адреса"}
urls.add: {en: "Add", ru: "Добавить"}
urls.clear: {en: "Remove all URLs", ru: "Убрать все адреса"}
urls.more: {en: "Show more", ru: "Показать ещё"}
urls.disputed: {en: "Search engines disagree", ru: "Поисковики расходятся"}
urls.added: {en: "Added {count} {count|URL|URLs}.", ru: "{count|Добавлен|Добавлено|Добавлено} {count} {count|адрес|адреса|адресов}."}
urls.cleared: {en: "Removed {count} {count|URL|URLs}.", ru: "{count|Убран|Убрано|Убрано} {count} {count|адрес|адреса|адресов}."}
urls.full:
  en: "The table holds {count} URLs, and the rest were left out. For any number, use `robots check --urls`."
  ru: "В таблицу помещается {count} адресов, остальные пропущены. Для любого их числа есть `robots check --urls`."
urls.none.all: {en: "Add URLs or a sitemap to see which robots may fetch them.", ru: "Добавьте адреса или карту сайта, чтобы увидеть, каким роботам они открыты."}
urls.none.blocked: {en: "No search engine in the table is kept from these URLs.", ru: "Для поисковиков из таблицы ни один адрес не закрыт."}
urls.none.disputed: {en: "The search engines agree on all these URLs.", ru: "По всем этим адресам поисковики согласны."}
sitemap.toggle: {en: "From a sitemap", ru: "Из карты сайта"}
sitemap.label: {en: "Address of a sitemap", ru: "Адрес карты сайта"}
sitemap.load: {en: "Load URLs", ru: "Загрузить адреса"}
filter.label: {en: "Rows to show", ru: "Какие строки показывать"}
filter.all: {en: "All", ru: "Все"}
filter.blocked: {en: "Blocked for search", ru: "Закрыты для поиска"}
filter.disputed: {en: "Engines disagree", ru: "Расхождения"}
agent.add: {en: "Add a robot", ru: "Добавить робота"}
agent.any: {en: "Any other", ru: "Прочие"}
agent.every: {en: "every robot with no group of its own", ru: "все роботы без своей группы"}
verdict.allowed: {en: "Allowed", ru: "Открыт"}
verdict.blocked: {en: "Blocked", ru: "Закрыт"}

mark.allows: {en: "allows", ru: "открывает"}
mark.blocks: {en: "blocks", ru: "закрывает"}
mark.lost: {en: "loses", ru: "уступает"}
mark.group: {en: "group", ru: "группа"}
why.only: {en: "the only rule that matches", ru: "подходит только это правило"}
why.wins: {en: "the strongest of {count} rules that match", ru: "самое сильное из {count} {count|подходящего правила|подходящих правил|подходящих правил}"}
why.group: {en: "the group that this robot obeys", ru: "группа, которой следует этот робот"}
dialect.rfc9309: {en: "read by RFC 9309", ru: "по RFC 9309"}
dialect.google: {en: "read as Google does", ru: "как читает Google"}
dialect.yandex: {en: "read as Yandex does", ru: "как читает Яндекс"}

changes.lead:
  en: "What your edits do, over all possible URLs. Each entry is an example of the URLs that the same lines decide."
  ru: "Что меняют ваши правки для всех возможных адресов. Каждая запись — пример адресов, для которых решают те же строки."
changes.yours: {en: "{count} of your URLs:", ru: "Из ваших адресов — {count}:"}
changes.closed: {en: "Now blocked", ru: "Теперь закрыто"}
changes.opened: {en: "Now open", ru: "Теперь открыто"}
changes.now: {en: "now", ru: "теперь"}
changes.no-rule: {en: "no rule", ru: "нет правила"}
changes.others: {en: "{names} and {count} more", ru: "{names} и ещё {count}"}
changes.more: {en: "The list is cut short. The command robots diff prints all.", ru: "Список сокращён. Целиком его выводит команда robots diff."}
changes.undecided:
  en: "The rules are too intricate to compare in full, so more may have changed for: {agents}."
  ru: "Правила слишком сложны для полного сравнения. Могут быть и другие изменения для: {agents}."
changes.unedited: {en: "No edits yet", ru: "Правок пока нет"}
changes.unedited.help:
  en: "Edit the file, and this tab shows what you block and open compared with “{name}”."
  ru: "Измените файл, и здесь будет видно, что закрылось и открылось по сравнению с «{name}»."
changes.same: {en: "No verdict changes", ru: "Решения роботов не меняются"}
changes.same.help:
  en: "For every URL and every robot, the edited file gives the same answer as “{name}”."
  ru: "Для любого адреса и любого робота новый файл даёт тот же ответ, что и «{name}»."

overview.lead: {en: "How much of the site each known robot may fetch.", ru: "Какая часть сайта открыта каждому из известных роботов."}
overview.legend: {en: "† Its operator says that it may ignore robots.txt.", ru: "† По словам владельца, робот может не соблюдать robots.txt."}
overview.may-ignore: {en: "{operator}; may ignore robots.txt", ru: "{operator}; может не соблюдать robots.txt"}
access.all: {en: "May fetch everything", ru: "Открыт весь сайт"}
access.part: {en: "May fetch a part of the site", ru: "Открыта часть сайта"}
access.none: {en: "Kept out", ru: "Сайт закрыт"}
access.all.count: {en: "{count} let in", ru: "открыт: {count}"}
access.part.count: {en: "{count} in part", ru: "частично: {count}"}
access.none.count: {en: "{count} kept out", ru: "закрыт: {count}"}
purpose.search: {en: "Search", ru: "Поиск"}
purpose.ai-search: {en: "AI search", ru: "ИИ-поиск"}
purpose.ai-training: {en: "AI training", ru: "Обучение ИИ"}
purpose.user-triggered: {en: "At a user's request", ru: "По запросу пользователя"}
purpose.ads: {en: "Advertising", ru: "Реклама"}
purpose.seo: {en: "SEO tools", ru: "SEO-сервисы"}
purpose.archive: {en: "Archives", ru: "Архивы"}
purpose.preview: {en: "Link previews", ru: "Превью ссылок"}
purpose.other: {en: "Other", ru: "Прочее"}

# The grounds of a verdict. A test holds the English to the command line's.
reason.matched: {en: "decided by the group of {group}", ru: "решает группа {group}"}
reason.no-match: {en: "no rule matches in the group of {group}", ru: "в группе {group} нет подходящего правила"}
reason.no-group: {en: "no group applies to this robot", ru: "к этому роботу не относится ни одна группа"}
reason.ignores-star: {en: "no group names this robot, and it ignores *", ru: "робот не назван ни в одной группе, а группу * он не читает"}
reason.robots-file: {en: "/robots.txt itself is always allowed", ru: "сам /robots.txt открыт всегда"}
reason.no-user-agent:
  en: "the file has no User-agent line, so nothing in it applies"
  ru: "в файле нет строки User-agent, поэтому он ни на что не влияет"
reason.html:
  en: "the file is an HTML page, not a robots.txt, so nothing in it applies"
  ru: "это HTML-страница, а не robots.txt, поэтому она ни на что не влияет"
reason.utf-16:
  en: "the file is in UTF-16, which this engine cannot read; save it as UTF-8"
  ru: "файл в кодировке UTF-16, которую этот поисковик не читает; сохраните его в UTF-8"
reason.too-large:
  en: "the file is larger than 500 KiB, so Yandex treats the whole site as open"
  ru: "файл больше 500 КиБ, поэтому Яндекс считает весь сайт открытым"
reason.too-many-rules:
  en: "the file reaches 10,000 rules, so Yandex treats the whole site as open"
  ru: "в файле 10 000 правил или больше, поэтому Яндекс считает весь сайт открытым"
reason.truncated:
  en: "no rule in the first 500 KiB matches, and the rest of the file is not read"
  ru: "в первых 500 КиБ нет подходящего правила, а дальше файл не читается"
reason.may-ignore: {en: "; but this robot may ignore robots.txt", ru: "; но этот робот может не соблюдать robots.txt"}
loss.shorter: {en: "the longest rule wins: {weight} against {winning}", ru: "побеждает самое длинное правило: {weight} против {winning}"}
loss.allow-wins: {en: "at equal length Allow wins", ru: "при равной длине побеждает Allow"}
loss.later: {en: "an earlier rule matches", ru: "подходит правило, записанное выше"}
loss.robots-file: {en: "/robots.txt itself is always allowed", ru: "сам /robots.txt открыт всегда"}

note.may-ignore: {en: "Its operator says that this robot may ignore robots.txt.", ru: "По словам владельца, этот робот может не соблюдать robots.txt."}
note.redirected: {en: "The site redirects to `{url}`.", ru: "Сайт перенаправляет на `{url}`."}
note.no-file:
  en: "The site answers {status}: it has no robots.txt, so all of it is open."
  ru: "Сайт отвечает {status}: robots.txt нет, поэтому он открыт целиком."
note.not-200:
  en: "The site answers {status}. Yandex reads the file only after 200, and treats the whole site as open."
  ru: "Сайт отвечает {status}. Яндекс читает файл только при ответе 200 и считает весь сайт открытым."
note.cut: {en: "The file is larger than 500 KiB. Engines read no further, and the editor holds only that much.", ru: "Файл больше 500 КиБ. Дальше поисковики не читают, и в редакторе только эта часть."}
note.utf-16:
  en: "The file is in UTF-16, which Google and Yandex cannot read. Once you edit it, the verdicts are for UTF-8, in which it is downloaded."
  ru: "Файл в кодировке UTF-16, которую Google и Яндекс не читают. После первой правки решения относятся к UTF-8: в ней файл и скачивается."
note.not-utf-8:
  en: "The file is not in UTF-8; it may be in Windows-1251. Its other bytes are shown as `%XX`, which is how robots read them."
  ru: "Файл не в UTF-8, возможно в Windows-1251. Непрочитанные байты показаны как `%XX`: именно так их видят роботы."
note.gave-up: {en: "Reading stopped after {count} faults.", ru: "Чтение остановлено после {count} ошибок."}
note.skipped: {en: "Left out: {cause}", ru: "Пропущено: {cause}"}
note.more-skipped: {en: "And {count} more.", ru: "И ещё {count}."}

error.unreachable:
  en: "The server does not answer. Your draft is kept: start robots serve again, and reload."
  ru: "Сервер не отвечает. Черновик сохранён: запустите robots serve снова и обновите страницу."
error.too-large:
  en: "the file is larger than {limit} MiB; engines read only the first 500 KiB"
  ru: "файл больше {limit} МиБ; поисковики читают только первые 500 КиБ"
error.long-answer:
  en: "the answer would be larger than {limit} MiB; ask about fewer URLs or robots"
  ru: "ответ был бы больше {limit} МиБ; уменьшите число адресов или роботов"
error.file: {en: "{name} can no longer be read", ru: "файл {name} больше не удаётся прочитать"}
error.too-many: {en: "too many {what}: {count}, and the limit is {limit}", ru: "превышен предел для {what}: {count} при допустимых {limit}"}
error.too-slow:
  en: "no answer within {limit} s; try a smaller file or fewer URLs, or use the command line"
  ru: "ответ не получен за {limit} с; уменьшите файл или число адресов либо используйте командную строку"
error.busy: {en: "the server is busy; try again in a moment", ru: "сервер занят; повторите чуть позже"}
error.private:
  en: "other machines can reach this server, so it does not fetch private addresses"
  ru: "этот сервер доступен не только с этого компьютера, поэтому не обращается к частным адресам"
error.private-redirect:
  en: "a public site leads to a private address, which is not fetched"
  ru: "публичный сайт ведёт на частный адрес, к которому сервер не обращается"
error.fetch: {en: "could not load {url}: {cause}", ru: "не удалось загрузить {url}: {cause}"}
error.closed:
  en: "{url} answers {status}. While it does, Google keeps off the site or uses its last copy, and Yandex treats the site as open."
  ru: "{url} отвечает {status}. Пока это так, Google не обходит сайт или пользуется прежней копией, а Яндекс считает сайт открытым."
error.no-urls: {en: "no URL was found", ru: "не найдено ни одного адреса"}
