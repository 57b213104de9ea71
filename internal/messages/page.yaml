cite:
  en: "{directive} in {source}"
  ru: "{directive} в {source}"
place.tag:
  en: '<meta name="{name}"> on line {line}'
  ru: '<meta name="{name}"> в строке {line}'
place.header:
  en: X-Robots-Tag
  ru: X-Robots-Tag
place.header-for:
  en: X-Robots-Tag for {name}
  ru: X-Robots-Tag для {name}

label.crawl:
  en: "crawl"
  ru: "обход"
label.index:
  en: "index"
  ru: "индекс"
label.follow:
  en: "follow"
  ru: "ссылки"
label.snippet:
  en: "snippet"
  ru: "сниппет"
label.also:
  en: "also"
  ru: "также"
label.ignores:
  en: "ignores"
  ru: "не учтёт"
label.redirect:
  en: "redirect"
  ru: "редирект"
label.file:
  en: "file"
  ru: "файл"
label.status:
  en: "status"
  ru: "код ответа"
label.title:
  en: "title"
  ru: "заголовок"
label.canonical:
  en: "canonical"
  ru: "canonical"
label.refresh:
  en: "refresh"
  ru: "refresh"
label.noindex:
  en: "<noindex>"
  ru: "<noindex>"
label.nosnippet:
  en: "data-nosnippet"
  ru: "data-nosnippet"
label.robots:
  en: "robots.txt"
  ru: "robots.txt"
"yes":
  en: "yes"
  ru: "да"
"no":
  en: "no"
  ru: "нет"
any-robot:
  en: "any other robot"
  ru: "любой другой робот"
no-robots:
  en: "not read; name one with --file"
  ru: "не прочитан; укажите его в --file"
unread:
  en: "the page is not read"
  ru: "страница не загружается"
bare-url:
  en: "the page is not read, but its bare URL can be listed"
  ru: "страница не загружается, но её URL может попасть в поиск"
unclosed:
  en: "{line} to the end (never closed)"
  ru: "{line} и до конца (не закрыт)"
spans.noindex:
  en: "Yandex leaves out text on lines: {lines}"
  ru: "Яндекс не индексирует текст в строках: {lines}"
spans.nosnippet:
  en: "snippets leave out text on lines: {lines}"
  ru: "в сниппеты не попадёт текст в строках: {lines}"

why.default:
  en: nothing forbids it
  ru: запрета нет
why.rule:
  en: "robots.txt line {line}: {rule}"
  ru: "robots.txt, строка {line}: {rule}"
why.robots.txt:
  en: no rule of robots.txt forbids it
  ru: в robots.txt запрета нет
why.robots.txt-status:
  en: robots.txt could not be read, which closes the site
  ru: robots.txt не удалось прочитать, поэтому сайт закрыт
why.status:
  en: the page answers {status}
  ru: страница отвечает кодом {status}
why.redirect:
  en: a {status} redirect to {url}
  ru: перенаправление {status} на {url}
why.refresh-header:
  en: the Refresh header leads to {url}
  ru: заголовок Refresh ведёт на {url}
why.refresh:
  en: the refresh on line {line} leads to {url}
  ru: refresh в строке {line} ведёт на {url}

noindex-unseen.summary:
  en: A page says noindex, but robots.txt keeps robots from reading it.
  ru: На странице стоит noindex, но robots.txt не даёт роботам его прочитать.
noindex-unseen.explanation:
  en: |-
    `Disallow` stops a robot from fetching a page, not from listing it. A blocked URL that other pages link to can appear in search with no description.

    `noindex` does remove a page, but it stands in the page or its headers, so a robot must be allowed to fetch the page to see it. Use one of the two: to keep a page out of search, keep `noindex` and open the URL in robots.txt.
  ru: |-
    `Disallow` запрещает роботу загружать страницу, но не показывать её адрес. Закрытый URL, на который ведут ссылки, может попасть в поиск без описания.

    `noindex` убирает страницу из поиска, но стоит в ней самой или в её заголовках: чтобы его увидеть, робот должен её загрузить. Выберите одно: чтобы страницы не было в поиске, оставьте `noindex` и откройте URL в robots.txt.
noindex-unseen.blocked:
  en: "{directive} is never seen: robots.txt blocks the page (line {line}, {rule}), so its URL can still be listed"
  ru: "{directive} не будет прочитан: страница закрыта в robots.txt (строка {line}, {rule}), и её URL может остаться в поиске"
noindex-unseen.blocked.remedy:
  en: allow the page in robots.txt, so that robots can read its noindex
  ru: откройте страницу в robots.txt, чтобы роботы увидели noindex

meta-conflict.summary:
  en: A page's tags or headers say opposite things.
  ru: Теги или заголовки страницы противоречат друг другу.
meta-conflict.explanation:
  en: |-
    All robots tags and `X-Robots-Tag` headers of a page add up. Given both `index` and `noindex`, Google takes the stricter and Yandex the looser, so the page is in one search and not in the other. Often a theme writes one tag and a plugin the other.

    Naming a robot does not make its tag win: with `all` for every robot and `noindex` for `yandex`, Yandex still indexes the page. `index`, `follow` and `all` are the default, and can always be left out. Bing reads `noarchive` beside `nocache` as `nocache`, the weaker.
  ru: |-
    Все метатеги robots и заголовки `X-Robots-Tag` страницы складываются. Из `index` и `noindex` Google выбирает запрет, а Яндекс — разрешение, и страница оказывается только в одном из поисков. Часто один тег добавляет шаблон, а другой — плагин.

    Имя робота не даёт тегу преимущества: при `all` для всех и `noindex` для `yandex` Яндекс проиндексирует страницу. `index`, `follow` и `all` действуют по умолчанию, их всегда можно убрать. Из `noarchive` и `nocache` Bing выбирает более слабый `nocache`.
meta-conflict.settled:
  en: "{first} overrules {second} for {robots}"
  ru: "{first} отменяет {second} для {robots}"
meta-conflict.settled.remedy:
  en: if you mean {loser}, remove {winner}; otherwise remove {loser}
  ru: если нужен {loser}, уберите {winner}; иначе уберите {loser}
meta-conflict.split:
  en: "{first} contradicts {second}: {winner} wins for {robots}, but {loser} for {others}"
  ru: "{first} противоречит {second}: для {robots} действует {winner}, а для {others} — {loser}"
meta-conflict.split.remedy:
  en: keep only one of {winner} and {loser}
  ru: "оставьте что-то одно: {winner} или {loser}"

meta-misplaced.summary:
  en: A robots tag stands outside <head>.
  ru: Метатег robots стоит вне <head>.
meta-misplaced.explanation:
  en: |-
    Google obeys a robots tag anywhere in a page. Yandex asks for it inside `<head>`, and other robots may stop reading where the head ends.

    The head can end before `</head>`: any text, or an element such as `<div>` or `<img>`, starts the body. A counter, a PHP warning or a second byte order mark is the usual cause.
  ru: |-
    Google учитывает метатег robots в любом месте страницы. Яндекс просит размещать его внутри `<head>`, а другие роботы могут не читать дальше.

    `<head>` может закончиться раньше, чем `</head>`: его обрывает любой текст или элемент вроде `<div>` и `<img>`. Обычные причины — счётчик, предупреждение PHP или лишняя метка BOM.
meta-misplaced.body:
  en: <meta name="{name}"> stands in <body>, where not every robot reads it
  ru: <meta name="{name}"> стоит в <body>, где его читают не все роботы
meta-misplaced.body.remedy:
  en: move the tag into <head>
  ru: перенесите тег в <head>
meta-misplaced.element:
  en: <meta name="{name}"> stands outside <head>, which <{element}> on line {line} ends
  ru: <meta name="{name}"> оказался вне <head>, который обрывается на <{element}> в строке {line}
meta-misplaced.element.remedy:
  en: move the tag above that <{element}>
  ru: поставьте тег выше этого <{element}>
meta-misplaced.text:
  en: <meta name="{name}"> stands outside <head>, which text on line {line} ends
  ru: <meta name="{name}"> оказался вне <head>, который обрывается на тексте в строке {line}
meta-misplaced.text.remedy:
  en: remove that text, which may be an invisible byte order mark, or move the tag above it
  ru: уберите этот текст (это может быть невидимая метка BOM) или поставьте тег выше

meta-unknown.summary:
  en: A robots tag or header has a misspelt name or value, or lacks a comma.
  ru: В метатеге или заголовке robots опечатка либо пропущена запятая.
meta-unknown.explanation:
  en: |-
    Robots skip what they do not know, and say nothing: a page with `no-index`, or with `name="robot"`, is indexed. A bad number or date voids its directive.

    Directives are separated by commas. No engine documents spaces or semicolons; this program reads such a list as it was meant, but a robot may not.
  ru: |-
    Незнакомое роботы молча пропускают: страница с `no-index` или с `name="robot"` попадёт в индекс. Неверное число или дата отменяет свою директиву.

    Директивы разделяются запятыми. Пробелов и точек с запятой нет в документации поисковиков; эта программа читает такой список как задумано, но робот может его не понять.
meta-unknown.unknown:
  en: '"{text}" in {source} is no directive, and does nothing'
  ru: "«{text}» в {source} — не директива и ни на что не влияет"
meta-unknown.unknown.remedy:
  en: remove it, or use a directive such as noindex or nofollow
  ru: уберите это или укажите директиву, например noindex или nofollow
meta-unknown.misspelt:
  en: '"{text}" in {source} looks like {meant}, but robots skip it'
  ru: "«{text}» в {source} похоже на {meant}, но роботы это пропустят"
meta-unknown.misspelt.remedy:
  en: write {meant}
  ru: напишите {meant}
meta-unknown.comma:
  en: no comma stands before "{text}" in {source}, so a robot may skip the list
  ru: перед «{text}» в {source} нет запятой, и робот может пропустить весь список
meta-unknown.comma.remedy:
  en: separate directives with commas
  ru: разделите директивы запятыми
meta-unknown.name:
  en: robots do not read <meta {text}>
  ru: роботы не читают <meta {text}>
meta-unknown.name.remedy:
  en: write {meant}
  ru: напишите {meant}
meta-unknown.long:
  en: "{source} is longer than 8 KiB, and the rest is not read"
  ru: в {source} больше 8 КиБ, остальное не прочитано
meta-unknown.long.remedy:
  en: name each directive once
  ru: укажите каждую директиву один раз
meta-unknown.max-snippet:
  en: '"{text}" in {source} has no valid length, and does nothing'
  ru: в «{text}» в {source} нет верной длины, директива не действует
meta-unknown.max-snippet.remedy:
  en: give a number of characters, as in max-snippet:160; -1 sets no limit
  ru: укажите число символов, например max-snippet:160; -1 снимает ограничение
meta-unknown.max-video-preview:
  en: '"{text}" in {source} has no valid length, and does nothing'
  ru: в «{text}» в {source} нет верной длины, директива не действует
meta-unknown.max-video-preview.remedy:
  en: give a number of seconds, as in max-video-preview:30; -1 sets no limit
  ru: укажите число секунд, например max-video-preview:30; -1 снимает ограничение
meta-unknown.max-image-preview:
  en: '"{text}" in {source} has no valid size, and does nothing'
  ru: в «{text}» в {source} нет верного размера, директива не действует
meta-unknown.max-image-preview.remedy:
  en: give none, standard or large, as in max-image-preview:large
  ru: укажите none, standard или large, например max-image-preview:large
meta-unknown.unavailable_after:
  en: '"{text}" in {source} has no date in a standard form, and is taken to do nothing'
  ru: в «{text}» в {source} нет даты в стандартном виде, директива не учитывается
meta-unknown.unavailable_after.remedy:
  en: "write the date as in unavailable_after: 2030-12-31T18:00:00+03:00"
  ru: "запишите дату так: unavailable_after: 2030-12-31T18:00:00+03:00"
