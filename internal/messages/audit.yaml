progress: {en: Reading pages, ru: Чтение страниц}
summary:
  en: "{site}: {count} {count|URL|URLs} found, {read} read"
  ru: "{site}: найдено URL — {count}, прочитано — {read}"
state.indexable: {en: Indexable, ru: Индексируется}
state.noindex: {en: Noindex, ru: Noindex}
state.blocked: {en: Blocked, ru: Закрыто}
state.redirect: {en: Redirect, ru: Редирект}
state.broken: {en: Broken, ru: Ошибка}
state.unread: {en: Not read, ru: Не прочитано}
unread.blocked: {en: the live robots.txt keeps the audit out, ru: действующий robots.txt не пускает аудит}
unread.nofollow: {en: only nofollow links lead here, ru: сюда ведут только ссылки с nofollow}
unread.depth: {en: past the depth limit, ru: глубже заданного предела}
unread.pages: {en: past the page limit, ru: сверх предела числа страниц}
unread.hops: {en: at the end of too many redirects, ru: в конце слишком длинной цепочки перенаправлений}
unread.pending: {en: the audit ended first, ru: аудит закончился раньше}
effect.closed:
  en: "closed to {robots}"
  ru: "закрыт для {robots}"
effect.open:
  en: "open to {robots}"
  ru: "открыт для {robots}"

private-page-indexable.summary:
  en: A page that looks personal is open to search engines.
  ru: Страница, похожая на личную, открыта для поисковых систем.
private-page-indexable.explanation:
  en: |-
    An order, a sent message or an account page needs no link to be found: browsers, counters and mail services pass addresses on. If a robot may fetch and index such a page, anyone can search for what it shows.

    A login protects the page. `noindex` at least keeps it out of search. `Disallow` does neither: the URL can still be listed, and robots.txt tells everyone where to look.

    The check goes by the URL, the title and the contacts on the page, leaving out those that the site shows elsewhere as its own. It is an error when it sees such a contact, and otherwise a warning.
  ru: |-
    Чтобы найти заказ, отправленное сообщение или личный кабинет, ссылка не нужна: адреса передают браузеры, счётчики и почтовые службы. Если робот может загрузить и проиндексировать такую страницу, её содержимое найдёт кто угодно.

    Страницу защищает авторизация. `noindex` хотя бы убирает её из поиска. `Disallow` не делает ни того, ни другого: URL всё равно может попасть в выдачу, а robots.txt подсказывает всем, где искать.

    Проверка смотрит на URL, заголовок и контакты на странице, кроме тех, что сайт указывает на других страницах как свои. Если такой контакт найден, это ошибка, иначе — предупреждение.
private-page-indexable.phone:
  en: "the page looks personal and shows a phone number ({sample}), yet may be indexed"
  ru: "страница похожа на личную и содержит номер телефона ({sample}), но открыта для индексации"
private-page-indexable.email:
  en: "the page looks personal and shows an email address ({sample}), yet may be indexed"
  ru: "страница похожа на личную и содержит адрес почты ({sample}), но открыта для индексации"
private-page-indexable.card:
  en: "the page looks personal and shows a card number ({sample}), yet may be indexed"
  ru: "страница похожа на личную и содержит номер карты ({sample}), но открыта для индексации"
private-page-indexable.token:
  en: the URL holds what looks like a secret token, yet the page may be indexed
  ru: в URL, похоже, есть секретный ключ, но страница открыта для индексации
private-page-indexable.contact:
  en: the URL holds someone's contact details, yet the page may be indexed
  ru: в URL есть чьи-то контактные данные, но страница открыта для индексации
private-page-indexable.record:
  en: the page looks like one customer's record, yet may be indexed
  ru: страница похожа на данные одного клиента, но открыта для индексации
private-page-indexable.remedy:
  en: put the page behind a login, or at least add noindex; Disallow would not keep it out of search
  ru: закройте страницу авторизацией или хотя бы добавьте noindex; Disallow не уберёт её из поиска

bad-response.summary:
  en: robots.txt is not served as a plain file with status 200.
  ru: robots.txt отдаётся не как обычный файл с кодом 200.
bad-response.explanation:
  en: |-
    The status matters as much as the rules. After a 5xx the standard closes the whole site, and Google stops crawling for 12 hours, then falls back on its last copy; it treats 429 the same way. Yandex takes any status but 200 to mean that all is open. 401 and 403 open the site to every current engine.

    Robots follow five redirects, and then take the file to be missing. A web page in place of the file holds no rules.
  ru: |-
    Код ответа важен не меньше правил. При 5xx стандарт закрывает весь сайт, а Google на 12 часов прекращает обход и затем берёт последнюю сохранённую копию; так же он поступает при 429. Яндекс при любом коде, кроме 200, считает сайт открытым. 401 и 403 открывают сайт для всех современных поисковых систем.

    Роботы проходят пять перенаправлений, после чего считают, что файла нет. Веб-страница вместо файла правил не содержит.
bad-response.status:
  en: "robots.txt answers {status}, so the whole site is {effects}"
  ru: "robots.txt отвечает {status}, поэтому весь сайт {effects}"
bad-response.endless:
  en: "robots.txt redirects without leading to a file, so the whole site is {effects}"
  ru: "перенаправления с robots.txt не приводят к файлу, поэтому весь сайт {effects}"
bad-response.html:
  en: "robots.txt is a web page with no rules, so the whole site is {effects}"
  ru: "вместо robots.txt отдаётся веб-страница без правил, поэтому весь сайт {effects}"
bad-response.chain:
  en: "robots.txt takes {count} {count|redirect|redirects} to reach {url}; past five, engines take it to be missing"
  ru: "robots.txt ведёт на {url} через {count} {count|перенаправление|перенаправления|перенаправлений}; после пяти поисковые системы считают, что файла нет"
bad-response.redirect:
  en: "robots.txt redirects to {url}, whose rules engines apply to this site"
  ru: "robots.txt перенаправляет на {url}, и к этому сайту применяются правила оттуда"
bad-response.remedy:
  en: serve /robots.txt as text/plain with status 200, to every client
  ru: отдавайте /robots.txt как text/plain с кодом 200 любому клиенту

misplaced-file.summary:
  en: The rules are in a file that no robot reads.
  ru: Правила лежат в файле, который не читает ни один робот.
misplaced-file.explanation:
  en: Robots ask for one address, `/robots.txt`, in lower case and at the root of the host. A file named `robot.txt` or `Robots.txt`, or kept in a folder, has no effect.
  ru: Роботы запрашивают один адрес — `/robots.txt`, строчными буквами и в корне сайта. Файл с именем `robot.txt` или `Robots.txt`, как и файл в папке, ни на что не влияет.
misplaced-file.only:
  en: "the rules are in {path}, where no robot looks, so the whole site is open"
  ru: "правила лежат в {path}, куда роботы не заглядывают, поэтому весь сайт открыт"
misplaced-file.extra:
  en: "{path} holds rules that no robot reads: only /robots.txt counts"
  ru: "правила из {path} не читает ни один робот: действует только /robots.txt"
misplaced-file.remedy:
  en: move the rules to /robots.txt, with paths that start from the root
  ru: перенесите правила в /robots.txt, указав пути от корня сайта

missing-file.summary:
  en: The site has no robots.txt.
  ru: На сайте нет robots.txt.
missing-file.explanation:
  en: With no `/robots.txt` every robot may fetch every URL, search results, carts and service pages included, and has to find the sitemap by itself. If that is what you want, a file that says `User-agent` with `*` and an empty `Disallow` shows that it is no oversight.
  ru: Без `/robots.txt` любой робот может загрузить любой URL, включая поиск, корзину и служебные страницы, а карту сайта ищет сам. Если так и задумано, файл с `User-agent` `*` и пустым `Disallow` покажет, что это не упущение.
missing-file.absent:
  en: there is no /robots.txt, so every robot may fetch every URL
  ru: файла /robots.txt нет, поэтому любой робот может загрузить любой URL
missing-file.remedy:
  en: publish /robots.txt; robots build writes one from what you want
  ru: разместите /robots.txt; команда robots build составит его по вашему описанию

served-file-differs.summary:
  en: The live robots.txt means something other than the given file.
  ru: Действующий robots.txt означает не то же, что указанный файл.
served-file-differs.explanation:
  en: The two files are compared by meaning, for each robot and over every URL. A difference is expected while a draft is unpublished. Afterwards it shows that something changes the file on its way, as when a CDN puts its own group first or a cache keeps an old copy.
  ru: Файлы сравниваются по смыслу, для каждого робота и по всем URL. Пока черновик не опубликован, отличия ожидаемы. После публикации они означают, что файл меняется по дороге, например CDN добавляет свою группу или кеш хранит старую копию.
served-file-differs.open:
  en: "the live robots.txt allows {path}, which this file blocks ({count} {count|difference|differences} in all)"
  ru: "действующий robots.txt разрешает {path}, а этот файл запрещает (всего {count} {count|отличие|отличия|отличий})"
served-file-differs.closed:
  en: "the live robots.txt blocks {path}, which this file allows ({count} {count|difference|differences} in all)"
  ru: "действующий robots.txt запрещает {path}, а этот файл разрешает (всего {count} {count|отличие|отличия|отличий})"
served-file-differs.setting:
  en: "the live robots.txt gives the same verdicts, but differs in {key}"
  ru: "действующий robots.txt разрешает и запрещает то же самое, но отличается в {key}"
served-file-differs.undecided:
  en: the live robots.txt and this file are too intricate to be proved the same
  ru: действующий robots.txt и этот файл слишком сложны, чтобы доказать их равенство
served-file-differs.remedy:
  en: publish the file, or find what changes it on its way; robots diff lists every difference
  ru: опубликуйте файл или найдите, что меняет его по дороге; robots diff покажет все отличия

mirror.summary:
  en: The site answers at more than one address.
  ru: Сайт отвечает по нескольким адресам.
mirror.explanation:
  en: To an engine, addresses with and without `www`, or with `http` and `https`, are different sites. If both answer 200 and neither names the other as canonical, it picks one by itself, and links are split between them. Yandex has ignored `Host` since 2018.
  ru: Для поисковой системы адреса с `www` и без, с `http` и `https` — разные сайты. Если оба отвечают кодом 200 и ни один не называет другой каноническим, главное зеркало она выберет сама, а ссылки разделятся между ними. Директиву `Host` Яндекс не учитывает с 2018 года.
mirror.both:
  en: "{mirror} and {origin} both answer 200, with no redirect or canonical link between them"
  ru: "{mirror} и {origin} отвечают кодом 200, и между ними нет ни перенаправления, ни канонической ссылки"
mirror.host:
  en: "robots.txt names {host} as the main mirror, but {origin} does not redirect there"
  ru: "robots.txt называет главным зеркалом {host}, но {origin} туда не перенаправляет"
mirror.remedy:
  en: choose one address, and redirect every URL of the others to it with a 301
  ru: выберите один адрес и перенаправьте на него все URL остальных с кодом 301

duplicate-page.summary:
  en: One text is open to indexing at several URLs.
  ru: Один и тот же текст открыт для индексации по нескольким URL.
duplicate-page.explanation:
  en: An engine keeps one of the copies, not always the one you would, and spends its visits on the rest. Pages are copies when their title and visible text are the same. Those that name another as canonical or are `hreflang` variants do not count, nor for Yandex do those that `Clean-param` joins.
  ru: Поисковая система оставит одну из копий, не обязательно нужную, и будет тратить обход на остальные. Копиями считаются страницы с одинаковым заголовком и видимым текстом. Не учитываются страницы с канонической ссылкой на другую и варианты `hreflang`, а для Яндекса — и те, что объединяет `Clean-param`.
duplicate-page.pair:
  en: "{copy} has the same text as {main}, and no canonical link joins them"
  ru: "у {copy} тот же текст, что у {main}, и между ними нет канонической ссылки"
duplicate-page.several:
  en: "{copy} and {count} more {count|URL|URLs} have the same text as {main}, and no canonical link joins them"
  ru: "у {copy} и ещё {count} URL тот же текст, что у {main}, и между ними нет канонической ссылки"
duplicate-page.remedy:
  en: redirect each copy with a 301, or give it <link rel="canonical"> to the page to keep
  ru: перенаправьте каждую копию с кодом 301 или добавьте в неё <link rel="canonical"> на основную страницу

sitemap-unreadable.summary:
  en: A sitemap cannot be read in full.
  ru: Карту сайта не удаётся прочитать целиком.
sitemap-unreadable.explanation:
  en: A sitemap must answer 200, be well-formed XML or a list of absolute URLs, and hold at most 50,000 of them in 50 MiB. An index may list sitemaps but not other indexes. Engines drop what they cannot read, so the pages there are found late or never. A sitemap that the audit only leaves alone, as on another host, is reported as info.
  ru: Карта сайта должна отвечать кодом 200, быть корректным XML или списком абсолютных URL и содержать не более 50 000 адресов и 50 МиБ. Индекс может перечислять карты, но не другие индексы. Нечитаемое поисковые системы отбрасывают, и эти страницы находят поздно или никогда. Карта, которую аудит сам не стал читать, например на другом хосте, даёт лишь замечание.
sitemap-unreadable.answer:
  en: "the sitemap could not be fetched: {reason}"
  ru: "карту сайта не удалось загрузить: {reason}"
sitemap-unreadable.answer.remedy:
  en: publish the sitemap at this address, or correct the line that names it
  ru: разместите карту по этому адресу или исправьте строку, в которой она указана
sitemap-unreadable.elsewhere:
  en: the sitemap is on another origin, so the audit left it alone
  ru: карта сайта находится на другом хосте, поэтому аудит её не читал
sitemap-unreadable.elsewhere.remedy:
  en: make sure that this address is meant
  ru: убедитесь, что адрес указан верно
sitemap-unreadable.disallowed:
  en: robots.txt keeps the audit from reading the sitemap
  ru: robots.txt не даёт аудиту прочитать карту сайта
sitemap-unreadable.disallowed.remedy:
  en: allow it, or audit with --fetch-blocked
  ru: откройте её или запустите аудит с --fetch-blocked
sitemap-unreadable.format:
  en: the file is neither an XML sitemap nor a list of URLs
  ru: файл не является ни XML-картой сайта, ни списком URL
sitemap-unreadable.syntax:
  en: the XML is malformed, and engines read nothing past this point
  ru: XML повреждён, и дальше этого места поисковые системы ничего не прочтут
sitemap-unreadable.ampersand:
  en: a bare & makes the XML malformed; it must be written &amp;
  ru: знак & нарушает XML; его нужно писать как &amp;
sitemap-unreadable.address:
  en: an entry is not an absolute http or https URL
  ru: запись не является абсолютным URL с http или https
sitemap-unreadable.size:
  en: the sitemap holds more than 50,000 entries or 50 MiB
  ru: в карте сайта больше 50 000 записей или 50 МиБ
sitemap-unreadable.size.remedy:
  en: split it, and list the parts in a sitemap index
  ru: разделите её и перечислите части в индексе карт
sitemap-unreadable.nested:
  en: an index is listed by another index, which Google rejects
  ru: один индекс карт указан в другом, чего Google не принимает
sitemap-unreadable.loop:
  en: the index lists itself, or an index that leads to it
  ru: индекс ссылается на себя или на индекс, который к нему ведёт
sitemap-unreadable.remedy:
  en: mend the file, or the program that writes it
  ru: исправьте файл или программу, которая его создаёт

sitemap-url-blocked.summary:
  en: The sitemap lists pages that robots.txt blocks.
  ru: В карте сайта есть страницы, закрытые в robots.txt.
sitemap-url-blocked.explanation:
  en: A sitemap asks engines to index a page, and `Disallow` forbids them to read it. The rule wins, so the page is missing from search or is listed as a bare URL. Often the rule is wider than was meant.
  ru: Карта сайта просит проиндексировать страницу, а `Disallow` запрещает её читать. Побеждает запрет, и страницы нет в поиске или от неё остаётся один URL. Часто правило оказывается шире, чем задумано.
sitemap-url-blocked.listed:
  en: "the sitemap lists the page, but it is blocked ({why})"
  ru: "страница есть в карте сайта, но закрыта ({why})"
sitemap-url-blocked.remedy:
  en: narrow the rule if the page should be in search; otherwise take it out of the sitemap
  ru: если страница нужна в поиске, уточните правило; иначе уберите её из карты сайта

sitemap-url-noindex.summary:
  en: The sitemap lists pages that say noindex.
  ru: В карте сайта есть страницы с noindex.
sitemap-url-noindex.explanation:
  en: A sitemap asks engines to index a page, and the page asks them not to. The page wins. Either a `noindex` was left behind, as from a test site, or the sitemap is out of date.
  ru: Карта сайта просит проиндексировать страницу, а сама страница это запрещает. Побеждает страница. Либо `noindex` забыли убрать, например после тестового сайта, либо карта устарела.
sitemap-url-noindex.listed:
  en: "the sitemap lists the page, but it may not be indexed ({why})"
  ru: "страница есть в карте сайта, но запрещена к индексации ({why})"
sitemap-url-noindex.remedy:
  en: remove noindex if the page should be in search; otherwise take it out of the sitemap
  ru: если страница нужна в поиске, уберите noindex; иначе уберите её из карты сайта

sitemap-url-broken.summary:
  en: The sitemap lists pages that are gone or have moved.
  ru: В карте сайта есть удалённые или перемещённые страницы.
sitemap-url-broken.explanation:
  en: A sitemap should list the final address of each page. An entry that answers 4xx wastes a robot's visits. One that redirects still works, and is reported as info.
  ru: В карте сайта должны быть конечные адреса страниц. На запись с ответом 4xx робот тратит обход впустую. Запись с перенаправлением работает и даёт лишь замечание.
sitemap-url-broken.status:
  en: "the sitemap lists the page, but it answers {status}"
  ru: "страница есть в карте сайта, но отвечает {status}"
sitemap-url-broken.redirect:
  en: the sitemap lists the page, but it redirects
  ru: страница есть в карте сайта, но перенаправляет на другую
sitemap-url-broken.remedy:
  en: list the page's present address, or drop the entry
  ru: укажите нынешний адрес страницы или удалите запись

sitemap-url-foreign.summary:
  en: The sitemap lists pages of another site.
  ru: В карте сайта есть страницы другого сайта.
sitemap-url-foreign.explanation:
  en: Engines ignore entries on another host or scheme, unless that site vouches for the sitemap. They usually come from a wrong base URL, such as `http` for `https` or the name of a test server. The audit does not request them.
  ru: Записи с другим хостом или протоколом поисковые системы пропускают, если тот сайт сам не указывает на эту карту. Обычно причина в неверном базовом адресе, например `http` вместо `https` или имени тестового сервера. Аудит их не запрашивает.
sitemap-url-foreign.listed:
  en: "the sitemap lists {count} {count|URL|URLs} on {origin}, which the audit left alone"
  ru: "в карте сайта {count} {count|адрес|адреса|адресов} на {origin}; туда аудит не обращался"
sitemap-url-foreign.remedy:
  en: correct the base URL from which the sitemap is made
  ru: исправьте базовый адрес, по которому строится карта сайта

redirect-loop.summary:
  en: Redirects never reach a page.
  ru: Перенаправления не приводят к странице.
redirect-loop.explanation:
  en: Google gives up after ten redirects in a row, and the audit does too. A loop often comes from two rules that undo each other, or from a redirect that waits for a cookie, which robots do not keep.
  ru: Google останавливается после десяти перенаправлений подряд, аудит тоже. Цикл часто возникает из-за двух правил, отменяющих друг друга, или из-за перенаправления, которое ждёт cookie, а роботы их не хранят.
redirect-loop.loop:
  en: the URL redirects in a circle
  ru: URL перенаправляет по кругу
redirect-loop.long:
  en: "the URL redirects more than {count} times in a row"
  ru: "URL перенаправляет больше {count} раз подряд"
redirect-loop.remedy:
  en: redirect straight to the page
  ru: перенаправляйте сразу на конечную страницу

page-too-large.summary:
  en: A page is too large to be read in full.
  ru: Страница слишком велика, чтобы прочитать её целиком.
page-too-large.explanation:
  en: The audit reads 15 MiB of a page, 50,000 links or 4 MiB of their addresses, and 1,000 robots tags. Engines have limits of their own, and do not see the text, links or `noindex` beyond them.
  ru: Аудит читает 15 МиБ страницы, 50 000 ссылок или 4 МиБ их адресов и 1000 метатегов robots. У поисковых систем свои пределы, и за ними они не видят ни текста, ни ссылок, ни `noindex`.
page-too-large.cut:
  en: the page is too long, or has too many links or robots tags, and the rest was not read
  ru: страница слишком длинна или в ней слишком много ссылок либо метатегов robots, и остаток не прочитан
page-too-large.remedy:
  en: split the page, or move embedded data into files
  ru: разделите страницу или вынесите встроенные данные в файлы

audit-incomplete.summary:
  en: The audit did not see the whole site.
  ru: Аудит увидел не весь сайт.
audit-incomplete.explanation:
  en: A limit, an interruption or a failing server kept the audit from some URLs, so there may be faults that it does not list. A site that always reaches the page or depth limit may make URLs without end, as a calendar or a filter does, and robots get lost there too.
  ru: Из-за предела, прерывания или сбоев сервера часть URL не прочитана, поэтому найдены, возможно, не все ошибки. Если сайт всегда упирается в предел страниц или глубины, он, вероятно, порождает URL без конца, как календарь или фильтр, и роботы теряются там так же.
audit-incomplete.interrupted:
  en: "the audit was interrupted with {count} known {count|URL|URLs} unread"
  ru: "аудит прерван; не прочитано известных URL: {count}"
audit-incomplete.interrupted.remedy:
  en: run the audit again, and let it finish
  ru: запустите аудит снова и дождитесь конца
audit-incomplete.nofollow:
  en: "only nofollow links lead to {count} {count|URL|URLs}, which the audit left alone; engines may still index {count|it|them}"
  ru: "на {count} URL ведут только ссылки с nofollow; аудит по ним не ходил, но поисковые системы могут проиндексировать и такие адреса"
audit-incomplete.nofollow.remedy:
  en: if the site is yours, audit with --fetch-blocked
  ru: если сайт ваш, запустите аудит с --fetch-blocked
audit-incomplete.time:
  en: "the time limit of {limit} cut the audit short, with {count} known {count|URL|URLs} unread"
  ru: "аудит остановлен по пределу времени {limit}; не прочитано известных URL: {count}"
audit-incomplete.time.remedy:
  en: raise --max-time; a Crawl-delay or Retry-After of the site slows the audit too
  ru: увеличьте --max-time; аудит замедляют и Crawl-delay или Retry-After самого сайта
audit-incomplete.pages:
  en: "the page limit of {limit} cut the audit short, with {count} known {count|URL|URLs} unread"
  ru: "аудит остановлен по пределу числа страниц ({limit}); не прочитано известных URL: {count}"
audit-incomplete.pages.remedy:
  en: raise --max-pages, or if these URLs never end, disallow them
  ru: увеличьте --max-pages, а если эти URL бесконечны, закройте их в robots.txt
audit-incomplete.depth:
  en: "the depth limit of {limit} cut the audit short, with {count} known {count|URL|URLs} unread"
  ru: "аудит остановлен по пределу глубины ({limit}); не прочитано известных URL: {count}"
audit-incomplete.depth.remedy:
  en: raise --max-depth, or if these URLs never end, disallow them
  ru: увеличьте --max-depth, а если эти URL бесконечны, закройте их в robots.txt
audit-incomplete.refused:
  en: "the site refused {limit} requests in a row, so the audit stopped with {count} known {count|URL|URLs} unread"
  ru: "сайт отклонил {limit} запросов подряд, и аудит остановился; не прочитано известных URL: {count}"
audit-incomplete.refused.remedy:
  en: slow down with --delay 1s, or try later
  ru: снизьте темп с помощью --delay 1s или повторите позже
audit-incomplete.blocked:
  en: "the live robots.txt keeps the audit from {count} {count|URL|URLs} that a search robot may fetch"
  ru: "действующий robots.txt не даёт аудиту прочитать URL, открытые поисковым роботам: {count}"
audit-incomplete.blocked.remedy:
  en: if the site is yours, audit with --fetch-blocked
  ru: если сайт ваш, запустите аудит с --fetch-blocked
audit-incomplete.failed:
  en: "{count} {count|URL|URLs} could not be read, this one because of: {reason}"
  ru: "не удалось прочитать URL: {count}; причина для этого — {reason}"
audit-incomplete.start:
  en: "the start page answers {reason}, and no other page was found"
  ru: "начальная страница отвечает {reason}, а других страниц не найдено"
audit-incomplete.start.remedy:
  en: start from a page that opens without a login
  ru: начните со страницы, которая открывается без авторизации
audit-incomplete.overlong:
  en: "{count} {count|link|links} to URLs of over 2,048 bytes {count|was|were} left alone"
  ru: "пропущено ссылок на URL длиннее 2048 байт: {count}"
audit-incomplete.overlong.remedy:
  en: look for links that grow with each step, such as a relative path or a return address
  ru: поищите ссылки, которые растут с каждым переходом, например относительный путь или адрес возврата
audit-incomplete.outside:
  en: the symbolic link leads out of the folder, and was left alone
  ru: символическая ссылка ведёт за пределы папки и пропущена
audit-incomplete.climbs:
  en: "links on {count} {count|page|pages} climb out of the folder; on a site, as here, they stop at the root"
  ru: "ссылки на {count} {count|странице|страницах|страницах} ведут выше папки; на сайте, как и здесь, путь останавливается в корне"
audit-incomplete.sitemaps:
  en: "the limit of {limit} sitemaps cut the audit short, with {count} more unread"
  ru: "аудит прочитал предельное число карт сайта ({limit}), а ещё {count} не прочитал"
audit-incomplete.sitemaps.remedy:
  en: join small sitemaps; each may list 50,000 URLs
  ru: объедините небольшие карты сайта; в каждой может быть 50 000 адресов
audit-incomplete.outside.remedy:
  en: copy the target into the folder to have it audited
  ru: чтобы проверить этот файл, скопируйте его в папку
audit-incomplete.climbs.remedy:
  en: correct the links, or audit the folder above
  ru: исправьте ссылки или проверьте папку уровнем выше
audit-incomplete.unlisted:
  en: the folder cannot be read
  ru: папку не удаётся прочитать
audit-incomplete.remedy:
  en: audit again once the cause is gone
  ru: повторите аудит, когда причина будет устранена

report.kind: {en: Indexing audit, ru: Аудит индексации}
report.site: {en: Site, ru: Сайт}
report.folder: {en: Folder, ru: Папка}
report.date: {en: Date, ru: Дата}
report.draft: {en: As it would be under, ru: По черновику}
report.any-robot: {en: Any other robot, ru: Прочие роботы}
report.cut: {en: "Incomplete report:", ru: "Отчёт неполный:"}
report.verdict.private: {en: Personal data is open to search engines, ru: Личные данные открыты поисковым системам}
report.verdict.private.text:
  en: "{n} {count|page that looks|pages that look} personal can be indexed and shown in search. Deal with {count|it|them} first."
  ru: "{n} {count|страница, похожая на личную, может|страницы, похожие на личные, могут|страниц, похожих на личные, могут} попасть в поиск. Начните с этого."
report.verdict.closed:
  en: "{robot} cannot index this site"
  ru: "{robot} не может индексировать этот сайт"
report.verdict.errors:
  en: "{n} {count|error changes|errors change} how this site is indexed"
  ru: "{n} {count|ошибка влияет|ошибки влияют|ошибок влияют} на индексацию сайта"
report.verdict.warnings:
  en: "No errors, but {n} {count|warning deserves|warnings deserve} a look"
  ru: "Ошибок нет, но есть {n} {count|предупреждение|предупреждения|предупреждений}"
report.verdict.partial: {en: No errors in the part that was read, ru: В прочитанной части ошибок нет}
report.verdict.sound: {en: No indexing problems found, ru: Проблем с индексацией не найдено}
report.verdict.share:
  en: "{robot} may index {open} of the {n} {count|URL|URLs} checked."
  ru: "{robot} может индексировать {open} из {n} {count|проверенного|проверенных|проверенных} URL."
report.verdict.unread:
  en: "Another {n} {count|was|were} found but not read."
  ru: "Ещё {n} {count|найден, но не прочитан|найдены, но не прочитаны|найдены, но не прочитаны}."
report.tile.error: {en: "{count|error|errors}", ru: "{count|ошибка|ошибки|ошибок}"}
report.tile.error.hint: {en: to fix now, ru: исправить сейчас}
report.tile.warning: {en: "{count|warning|warnings}", ru: "{count|предупреждение|предупреждения|предупреждений}"}
report.tile.warning.hint: {en: to look into, ru: стоит проверить}
report.tile.found: {en: "{count|URL|URLs} found", ru: "URL {count|найден|найдено|найдено}"}
report.tile.found.hint: {en: "{n} in sitemaps", ru: "{n} в картах сайта"}
report.tile.open: {en: indexable, ru: открыто для индексации}
report.tile.open.hint: {en: "for {robot}", ru: "для {robot}"}
report.findings: {en: Findings, ru: Проблемы}
report.findings.intro:
  en: The gravest come first, each with where it was seen and how to fix it.
  ru: Сначала самые серьёзные; для каждой указано, где она найдена и как её исправить.
report.remedy: {en: "How to fix:", ru: "Как исправить:"}
report.background: {en: Why it matters, ru: Почему это важно}
report.line: {en: "{file}, line {line}", ru: "{file}, строка {line}"}
report.example: {en: "for example {url}", ru: "например, {url}"}
report.affects: {en: "affects {robots}", ru: "касается {robots}"}
report.more: {en: "{n} more", ru: "Ещё {n}"}
report.omitted:
  en: "Another {n} {count|is|are} not listed here; --format json gives every one."
  ru: "Ещё {n} здесь не {count|показан|показаны|показаны}; --format json выводит все."
report.minor:
  en: "{n} minor {count|remark|remarks}"
  ru: "{n} {count|мелкое замечание|мелких замечания|мелких замечаний}"
report.robots: {en: Robots, ru: Роботы}
report.robots.intro:
  en: Each engine reads the rules in its own way. This is how the site's URLs stand with each.
  ru: Каждая поисковая система читает правила по-своему. Вот что получается для каждой.
report.state.indexable: {en: may appear in search, ru: может появиться в поиске}
report.state.noindex: {en: asks to be left out, ru: запрещает себя индексировать}
report.state.blocked: {en: closed by robots.txt, ru: запрещено в robots.txt}
report.state.redirect: {en: leads to another URL, ru: ведёт на другой URL}
report.state.broken: {en: answers with an error, ru: не открывается}
report.state.unread: {en: not requested by the audit, ru: аудит не запрашивал}
report.tree: {en: Site tree, ru: Структура}
report.tree.intro:
  en: Choose a robot, and open a folder to see what is in it.
  ru: Выберите робота и раскройте папку, чтобы увидеть её содержимое.
report.urls: {en: All URLs, ru: Все URL}
report.urls.intro:
  en: Every URL found, with the rule, tag or status that decides it.
  ru: Все найденные URL и правило, тег или код ответа, от которого зависит результат.
report.canonical: {en: "names {url} as canonical", ru: "каноническим указан {url}"}
report.noscript: {en: This part needs JavaScript., ru: Для этого раздела нужен JavaScript.}
report.scope.site:
  en: "Made by robots audit, which requested {n} {count|URL|URLs}."
  ru: "Отчёт составлен командой robots audit: {count|запрошен|запрошено|запрошено} {n} URL."
report.scope.folder:
  en: "Made by robots audit, which read {n} {count|URL|URLs} from files; a server's own headers and redirects were not seen."
  ru: "Отчёт составлен командой robots audit: из файлов {count|прочитан|прочитано|прочитано} {n} URL; заголовки и перенаправления сервера не проверялись."
report.scope.outbound:
  en: "{n} {count|link|links} to other hosts {count|was|were} left alone."
  ru: "{n} {count|ссылка на другой хост не проверялась|ссылки на другие хосты не проверялись|ссылок на другие хосты не проверялись}."
report.scope.scripts: {en: Scripts were not run., ru: Скрипты не выполнялись.}
report.scope.masked: {en: Personal data is masked with •., ru: Личные данные скрыты знаком •.}
report.linked-from: {en: "linked from {url}", ru: "ссылка со страницы {url}"}
report.ui.robot: {en: Robot, ru: Робот}
report.ui.url: {en: URL, ru: URL}
report.ui.state: {en: Verdict, ru: Результат}
report.ui.status: {en: Status, ru: Код}
report.ui.why: {en: Details, ru: Подробности}
report.ui.flagged: {en: With findings, ru: С проблемами}
report.ui.search: {en: Filter by URL or title, ru: Поиск по URL или заголовку}
report.ui.all: {en: All, ru: Все}
report.ui.show-all: {en: Show all in the table, ru: Показать все в таблице}
report.ui.in-sitemap: {en: in the sitemap, ru: есть в карте сайта}
report.ui.of: {en: of, ru: из}
report.ui.none: {en: No URL matches., ru: Ничего не найдено.}
report.ui.previous: {en: Previous, ru: Назад}
report.ui.next: {en: Next, ru: Дальше}
