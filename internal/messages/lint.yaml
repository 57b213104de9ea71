count.error:
  en: "{count} {count|error|errors}"
  ru: "{count} {count|ошибка|ошибки|ошибок}"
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

reader.googlebot: {en: "Google", ru: "Google"}
reader.bingbot: {en: "Bing", ru: "Bing"}
reader.yandexbot: {en: "Yandex", ru: "Яндекс"}
reader.others: {en: "robots with no group of their own", ru: "роботы без своей группы"}
reader.first-match: {en: "old robots that take the first match", ru: "старые роботы, берущие первое совпадение"}
reader.draft1996: {en: "robots that follow the 1994 standard", ru: "роботы, следующие стандарту 1994 года"}

readers-disagree.defeated:
  en: "`{disallow}` on line {disallow_line} is longer than `{allow}` on line {allow_line}, and wins although it stands below"
  ru: "`{disallow}` в строке {disallow_line} длиннее, чем `{allow}` в строке {allow_line}, и побеждает, хотя стоит ниже"
readers-disagree.defeated.remedy:
  en: "if the Allow is meant to win, add a longer Allow for the URLs that both match"
  ru: "если должен победить Allow, добавьте более длинный Allow для адресов, подходящих под оба правила"
readers-disagree.defeated-many:
  en: "`{disallow}` on line {disallow_line} is longer than `{allow}` on line {allow_line}, and wins although it stands below; so it is with {count} more {count|pair|pairs} of rules"
  ru: "`{disallow}` в строке {disallow_line} длиннее, чем `{allow}` в строке {allow_line}, и побеждает, хотя стоит ниже; то же ещё с {count} {count|парой|парами|парами} правил"
readers-disagree.defeated-many.remedy:
  en: "if the Allow is meant to win, add a longer Allow for the URLs that both match"
  ru: "если должен победить Allow, добавьте более длинный Allow для адресов, подходящих под оба правила"
readers-disagree.length:
  en: "engines rank these rules differently: `{allow}` on line {allow_line} wins for {allowed}, `{disallow}` on line {disallow_line} for {blocked}"
  ru: "поисковики по-разному выбирают правило: `{allow}` в строке {allow_line} ({allowed}) или `{disallow}` в строке {disallow_line} ({blocked})"
readers-disagree.length.remedy:
  en: "add a longer rule for the URLs that both match; Yandex does not count `*` and `$` in a rule's length"
  ru: "добавьте более длинное правило для адресов, подходящих под оба: Яндекс не считает `*` и `$` в длине правила"
readers-disagree.empty:
  en: "Yandex reads an empty `Disallow:` as `Allow: /`, which cancels `{disallow}` on line {disallow_line}"
  ru: "Яндекс читает пустой `Disallow:` как `Allow: /`, и это отменяет `{disallow}` в строке {disallow_line}"
readers-disagree.empty.remedy:
  en: "delete the empty rule"
  ru: "удалите пустое правило"
readers-disagree.index:
  en: "to Google alone, `{allow}` also opens its folder, against `{disallow}` on line {disallow_line}"
  ru: "только для Google `{allow}` открывает и саму папку, вопреки `{disallow}` в строке {disallow_line}"
readers-disagree.index.remedy:
  en: "to open the folder's own page to all, allow its address with a final `$`"
  ru: "чтобы открыть страницу папки всем, разрешите её адрес с `$` на конце"
readers-disagree.add:
  en: "if the Allow is meant to win, add `{rule}`"
  ru: "если должен победить Allow, добавьте `{rule}`"
readers-disagree.add-many:
  en: "if the Allow is meant to win, add `{rule}` and {count} more like it"
  ru: "если должен победить Allow, добавьте `{rule}` и ещё {count} по тому же образцу"

dead-rule.beaten:
  en: "`{rule}` never applies: `{winner}` on line {line} wins on every URL that it matches"
  ru: "`{rule}` никогда не действует: на всех его адресах побеждает `{winner}` из строки {line}"
dead-rule.beaten.remedy:
  en: "delete the rule that you do not mean; the longer rule wins, and Allow wins a tie"
  ru: "удалите лишнее из двух правил: побеждает более длинное, а при равной длине Allow"
dead-rule.repeat:
  en: "`{rule}` repeats line {line}"
  ru: "`{rule}` повторяет строку {line}"
dead-rule.repeat.remedy:
  en: "delete it"
  ru: "удалите повтор"
dead-rule.covered:
  en: "`{rule}` adds nothing to `{winner}` on line {line}"
  ru: "`{rule}` ничего не добавляет к `{winner}` из строки {line}"
dead-rule.covered.remedy:
  en: "delete it"
  ru: "удалите правило"
dead-rule.unrequested:
  en: "`{rule}` never applies: robots resolve `.` and `..` in a path before they ask for it"
  ru: "`{rule}` никогда не действует: роботы убирают `.` и `..` из пути до запроса"
dead-rule.unrequested.remedy:
  en: "write the path from the root of the site"
  ru: "запишите путь от корня сайта"

case-mismatch.usual:
  en: "`{rule}` leaves `{path}` open: letter case counts in paths"
  ru: "`{rule}` не закрывает `{path}`: в путях важен регистр букв"
case-mismatch.usual.remedy:
  en: "if the site answers in lower case, add `{meant}`"
  ru: "если сайт отвечает на адрес в нижнем регистре, добавьте `{meant}`"
case-mismatch.real:
  en: "`{rule}` misses the site's `{path}`: letter case counts in paths"
  ru: "`{rule}` не действует на адрес сайта `{path}`: в путях важен регистр букв"
case-mismatch.real.remedy:
  en: "add `{meant}`"
  ru: "добавьте `{meant}`"

prefix-trap.usual:
  en: "`{rule}` also blocks longer words, such as `{path}`"
  ru: "`{rule}` закрывает и более длинные слова, например `{path}`"
prefix-trap.usual.remedy:
  en: "for that page and its folder alone, write three rules: `{stem}$`, `{stem}?` and `{stem}/`"
  ru: "для одной этой страницы и её папки напишите три правила: `{stem}$`, `{stem}?` и `{stem}/`"
prefix-trap.real:
  en: "`{rule}` ends in the middle of a word, and so blocks the site's `{path}`"
  ru: "`{rule}` кончается посреди слова и потому закрывает адрес сайта `{path}`"
prefix-trap.real.remedy:
  en: "for that page and its folder alone, write three rules: `{stem}$`, `{stem}?` and `{stem}/`"
  ru: "для одной этой страницы и её папки напишите три правила: `{stem}$`, `{stem}?` и `{stem}/`"
prefix-trap.inside:
  en: "`{rule}` matches in the middle of a word, and so blocks the site's `{path}`"
  ru: "`{rule}` совпадает с серединой слова и потому закрывает адрес сайта `{path}`"
prefix-trap.inside.remedy:
  en: "put the `/`, `?` or `&` that stands before and after the word into the rule"
  ru: "добавьте в правило `/`, `?` или `&`, стоящие до и после слова"

revealing-path.named:
  en: "anyone can read this file, and it points them to `{path}`"
  ru: "этот файл может прочесть любой, и он указывает на `{path}`"
revealing-path.named.remedy:
  en: "move that off the site or behind a login, then delete the rule"
  ru: "уберите это с сайта или закройте паролем, затем удалите правило"

blocks-site.closed:
  en: "`{rule}` keeps search engines from the whole site"
  ru: "`{rule}` закрывает от поисковиков весь сайт"
blocks-site.closed.remedy:
  en: "if the site is meant to be found, write `Disallow:` with no path, or name only the folders to close"
  ru: "если сайт должен быть в поиске, напишите `Disallow:` без пути или перечислите только нужные папки"
blocks-site.named:
  en: "`{rule}` keeps a search engine that this group names from the whole site"
  ru: "`{rule}` закрывает весь сайт от поисковика, названного в этой группе"
blocks-site.named.remedy:
  en: "take the engine out of the group or, if that is meant, end the line with `# robots-lint: ignore blocks-site`"
  ru: "уберите поисковик из группы, а если так и задумано, допишите в строку `# robots-lint: ignore blocks-site`"

blocks-assets.usual:
  en: "`{rule}` blocks a usual place of style sheets or scripts, which engines need to render pages"
  ru: "`{rule}` закрывает обычное место стилей или скриптов, а они нужны поисковикам для отрисовки страниц"
blocks-assets.usual.remedy:
  en: "delete the rule, or add longer Allow rules for the `.css` and `.js` files under it"
  ru: "удалите правило или добавьте более длинные Allow для файлов `.css` и `.js` под ним"
blocks-assets.real:
  en: "`{rule}` blocks a style sheet or script of the site, which engines need to render pages"
  ru: "`{rule}` закрывает стили или скрипт сайта, а они нужны поисковикам для отрисовки страниц"
blocks-assets.real.remedy:
  en: "delete the rule, or add longer Allow rules for the `.css` and `.js` files under it"
  ru: "удалите правило или добавьте более длинные Allow для файлов `.css` и `.js` под ним"

blocks-sitemap.blocked:
  en: "`{rule}` blocks the sitemap that this file names"
  ru: "`{rule}` закрывает карту сайта, указанную в этом же файле"
blocks-sitemap.blocked.remedy:
  en: "add `Allow: {path}`"
  ru: "добавьте `Allow: {path}`"

rule-order.below:
  en: "`{allow}` stands below `{disallow}` on line {line}, to which it is an exception"
  ru: "`{allow}` стоит ниже `{disallow}` из строки {line}, хотя это исключение из него"
rule-order.below.remedy:
  en: "move it above line {line}"
  ru: "поставьте его выше строки {line}"

joined-groups.joined:
  en: "the group for `{name}` has no Allow or Disallow, so it takes on the rules for `{other}` from line {line}"
  ru: "в группе для `{name}` нет ни Allow, ни Disallow, поэтому на неё действуют правила для `{other}` из строки {line}"
joined-groups.joined.remedy:
  en: "end the group with rules of its own, or with an empty `Disallow:`"
  ru: "завершите группу её собственными правилами или пустым `Disallow:`"

group-drops-rules.drops:
  en: "`{name}` obeys only its own group, which lacks {count} {count|rule|rules} of `*`{count|:|, such as} `{rule}` on line {line}"
  ru: "`{name}` слушается только своей группы, а в ней нет {count} {count|правила|правил|правил} из `*`, например `{rule}` из строки {line}"
group-drops-rules.drops.remedy:
  en: "repeat in this group the rules of `*` that should bind it"
  ru: "повторите в этой группе те правила из `*`, которые должны на неё действовать"

rule-outside-group.stray:
  en: "{count} {count|rule stands|rules stand} before any User-agent line, where no robot reads {count|it|them}"
  ru: "{count} {count|правило стоит|правила стоят|правил стоят} до первой строки User-agent, где роботы правил не читают"
rule-outside-group.stray.remedy:
  en: "put `User-agent: *` above"
  ru: "добавьте выше `User-agent: *`"

bad-agent.empty:
  en: "this User-agent line names no robot"
  ru: "в этой строке User-agent не назван робот"
bad-agent.empty.remedy:
  en: "write a robot's name, or `*` for all"
  ru: "напишите имя робота или `*` для всех"
bad-agent.list:
  en: "a User-agent line takes one name: Google reads only the first, and Yandex none"
  ru: "в строке User-agent может быть только одно имя: Google прочтёт первое, а Яндекс ни одного"
bad-agent.list.remedy:
  en: "give each robot a User-agent line of its own"
  ru: "напишите для каждого робота отдельную строку User-agent"
bad-agent.cut:
  en: "Google cuts `{name}` to `{robot}`, and applies this group to that robot"
  ru: "Google сокращает `{name}` до `{robot}` и применяет группу к этому роботу"
bad-agent.cut.remedy:
  en: "write the robot's exact name, as `robots agents` lists it"
  ru: "напишите точное имя робота, как в списке `robots agents`"
bad-agent.header:
  en: "this is a whole User-Agent header, but robots look only for their name"
  ru: "это целый заголовок User-Agent, а роботы ищут только своё имя"
bad-agent.header.remedy:
  en: "write `{robot}`"
  ru: "напишите `{robot}`"
bad-agent.unknown-header:
  en: "this is a whole User-Agent header, but robots look only for their name"
  ru: "это целый заголовок User-Agent, а роботы ищут только своё имя"
bad-agent.unknown-header.remedy:
  en: "write the robot's name alone; a client that poses as a browser must be blocked on the server"
  ru: "напишите только имя робота; клиента, выдающего себя за браузер, можно закрыть лишь на сервере"
bad-agent.near-miss:
  en: "`{name}` is no robot that we know, but is close to `{robot}`"
  ru: "робот `{name}` нам неизвестен, но похож на `{robot}`"
bad-agent.near-miss.remedy:
  en: "write `{robot}`"
  ru: "напишите `{robot}`"
bad-agent.star:
  en: "`*` is no wildcard in a robot's name, and means all robots only when it stands alone"
  ru: "в имени робота `*` не шаблон, а всех роботов она означает, только когда стоит одна"
bad-agent.star.remedy:
  en: "write `*` alone, or each robot's full name"
  ru: "напишите одну `*` или полное имя каждого робота"
bad-agent.grammar:
  en: "`{name}` is not a valid name: a parser such as Google's cuts it at the first character that is not a letter, `-` or `_`"
  ru: "`{name}` — недопустимое имя: парсер вроде гугловского обрежет его на первом знаке, кроме латинских букв, `-` и `_`"
bad-agent.grammar.remedy:
  en: "look up the name that the robot's operator gives for robots.txt"
  ru: "уточните у владельца робота его имя для robots.txt"

blank-line-in-group.rules:
  en: "a blank line cuts the group for `{name}` off from the rules below"
  ru: "пустая строка отделяет группу для `{name}` от правил ниже"
blank-line-in-group.rules.remedy:
  en: "delete the blank lines within the group"
  ru: "удалите пустые строки внутри группы"
blank-line-in-group.names:
  en: "a blank line parts two User-agent lines: Google gives `{name}` the rules below, and Yandex gives it none"
  ru: "пустая строка между двумя User-agent: Google применит к `{name}` правила ниже, а Яндекс нет"
blank-line-in-group.names.remedy:
  en: "delete the blank line if the robots share the rules; if not, give the first an empty `Disallow:`"
  ru: "если правила общие, удалите пустую строку; если нет, допишите первому роботу пустой `Disallow:`"
blank-line-in-group.comment:
  en: "a comment parts two User-agent lines, so Yandex gives no rules to the names above it"
  ru: "комментарий между двумя User-agent: Яндекс не применит правила к именам над ним"
blank-line-in-group.comment.remedy:
  en: "move the comment above the group, or to the end of a line"
  ru: "перенесите комментарий выше группы или в конец строки"

missing-blank-line.missing:
  en: "no blank line stands before this group"
  ru: "перед этой группой нет пустой строки"
missing-blank-line.missing.remedy:
  en: "add one"
  ru: "добавьте её"

group-order.below:
  en: "the group for `{name}` stands below `*` on line {line}"
  ru: "группа для `{name}` стоит ниже `*` из строки {line}"
group-order.below.remedy:
  en: "put the group for `*` last"
  ru: "поставьте группу для `*` последней"

bad-pattern.start:
  en: "this rule matches nothing: a path must start with `/` or `*`"
  ru: "правило ни с чем не совпадает: путь должен начинаться с `/` или `*`"
bad-pattern.start.remedy:
  en: "write `{meant}`"
  ru: "напишите `{meant}`"
bad-pattern.url:
  en: "this rule matches nothing: it takes a path, not a full URL"
  ru: "правило ни с чем не совпадает: здесь нужен путь, а не полный адрес"
bad-pattern.url.remedy:
  en: "write `{meant}`, in the robots.txt of that host"
  ru: "напишите `{meant}` в robots.txt того хоста"
bad-pattern.no-path:
  en: "this rule matches nothing: a path must start with `/` or `*`"
  ru: "правило ни с чем не совпадает: путь должен начинаться с `/` или `*`"
bad-pattern.no-path.remedy:
  en: "write one path of this site, from its first `/`"
  ru: "напишите один путь этого сайта, начиная с первой `/`"
bad-pattern.several:
  en: "a rule takes one path, so this one matches none of these"
  ru: "в правиле может быть только один путь, поэтому оно не совпадёт ни с одним из этих"
bad-pattern.several.remedy:
  en: "give each path a line of its own"
  ru: "напишите каждый путь в отдельной строке"
bad-pattern.space:
  en: "Google and Yandex never match a space, since a URL holds it as `%20`"
  ru: "у Google и Яндекса пробел ни с чем не совпадает: в адресе он записан как `%20`"
bad-pattern.space.remedy:
  en: "write `{meant}`, or put `#` before a comment"
  ru: "напишите `{meant}` или поставьте `#` перед комментарием"
bad-pattern.stray-space:
  en: "Google and Yandex never match a space, since a URL holds it as `%20`"
  ru: "у Google и Яндекса пробел ни с чем не совпадает: в адресе он записан как `%20`"
bad-pattern.stray-space.remedy:
  en: "delete the space, write `%20`, or put `#` before a comment"
  ru: "удалите пробел, напишите `%20` или поставьте `#` перед комментарием"
bad-pattern.regex:
  en: "`{syntax}` is matched letter for letter: rules are not regular expressions"
  ru: "`{syntax}` сравнивается буквально: правила не регулярные выражения"
bad-pattern.regex.remedy:
  en: "use only `*` for any characters and a final `$` for the end"
  ru: "используйте только `*` для любых знаков и `$` в конце для конца адреса"
bad-pattern.dollar:
  en: "`$` means the end of a URL only at the end of a rule; here it matches a dollar sign"
  ru: "`$` означает конец адреса только в конце правила; здесь это просто знак доллара"
bad-pattern.dollar.remedy:
  en: "move it to the end, or delete it"
  ru: "перенесите его в конец или удалите"
bad-pattern.escape:
  en: "`%` must be followed by two hexadecimal digits"
  ru: "после `%` должны идти две шестнадцатеричные цифры"
bad-pattern.escape.remedy:
  en: "write a percent sign as `%25`"
  ru: "знак процента записывается как `%25`"
bad-pattern.fragment:
  en: "`#` starts a comment, so this line means `{rule}`"
  ru: "с `#` начинается комментарий, поэтому строка означает `{rule}`"
bad-pattern.fragment.remedy:
  en: "delete the rule if it is for a fragment, which robots never request; put a space before a comment"
  ru: "если правило написано для якоря, удалите его: роботы якорей не запрашивают; перед комментарием поставьте пробел"

misspelled-field.forgiven:
  en: "`{key}` is a misspelling of `{field}`: Google forgives it, but Yandex skips the line"
  ru: "`{key}` — опечатка в `{field}`: Google её прощает, а Яндекс пропускает строку"
misspelled-field.forgiven.remedy:
  en: "write `{field}`"
  ru: "напишите `{field}`"
misspelled-field.skipped:
  en: "`{key}` is a misspelling of `{field}` that no engine forgives"
  ru: "`{key}` — опечатка в `{field}`, которую не прощает ни один поисковик"
misspelled-field.skipped.remedy:
  en: "write `{field}`"
  ru: "напишите `{field}`"

missing-colon.forgiven:
  en: "no colon follows `{key}`: Google forgives that, but Yandex skips the line"
  ru: "после `{key}` нет двоеточия: Google это прощает, а Яндекс пропускает строку"
missing-colon.forgiven.remedy:
  en: "write `{field}:`"
  ru: "напишите `{field}:`"
missing-colon.skipped:
  en: "no colon follows `{key}`, and no engine reads the line as it is meant"
  ru: "после `{key}` нет двоеточия, и ни один поисковик не прочтёт строку как задумано"
missing-colon.skipped.remedy:
  en: "write `{field}:`"
  ru: "напишите `{field}:`"

run-on-line.line:
  en: "{count} more {count|field is|fields are} run into this line, and no engine reads {count|it|them}"
  ru: "в эту строку {count|попала|попали|попали} ещё {count} {count|директива|директивы|директив}, и ни один поисковик этого не прочтёт"
run-on-line.line.remedy:
  en: "start each field on a new line"
  ru: "начинайте каждую директиву с новой строки"
run-on-line.comment:
  en: "the whole file has run into a comment, so no engine reads any of it"
  ru: "весь файл попал в комментарий, и поисковики ничего в нём не прочтут"
run-on-line.comment.remedy:
  en: "start each field on a new line"
  ru: "начинайте каждую директиву с новой строки"

unknown-field.meta:
  en: "`{key}` does nothing in robots.txt: no search engine reads it here"
  ru: "`{key}` в robots.txt не действует: поисковики его здесь не читают"
unknown-field.meta.remedy:
  en: "put `{value}` in the page's robots meta tag or X-Robots-Tag header, and leave the page open to crawling"
  ru: "укажите `{value}` в метатеге robots или заголовке X-Robots-Tag и оставьте страницу открытой для обхода"
unknown-field.key:
  en: "`{key}` is no field that a search engine reads"
  ru: "директиву `{key}` поисковики не читают"
unknown-field.key.remedy:
  en: "delete the line, or make it a comment with `#`"
  ru: "удалите строку или сделайте её комментарием с `#`"
unknown-field.sitemap:
  en: "robots find a sitemap only on a line that starts with `Sitemap:`"
  ru: "роботы находят карту сайта только в строке, начинающейся с `Sitemap:`"
unknown-field.sitemap.remedy:
  en: "start the line with `Sitemap:`"
  ru: "начните строку с `Sitemap:`"
unknown-field.junk:
  en: "this text is neither a field nor a comment, so robots skip it"
  ru: "этот текст не директива и не комментарий, роботы его пропускают"
unknown-field.junk.remedy:
  en: "write it as `Field: value`, or make it a comment with `#`"
  ru: "запишите его как `Директива: значение` или сделайте комментарием с `#`"

ignored-field.other:
  en: "`{key}` is an extension that search engines ignore"
  ru: "`{key}` — расширение, которое поисковики не учитывают"
ignored-field.other.remedy:
  en: "keep it only if a robot that you care about reads it"
  ru: "оставьте его, только если оно нужно какому-то важному для вас роботу"
ignored-field.crawl-delay:
  en: "Google and Yandex ignore `Crawl-delay`"
  ru: "Google и Яндекс не учитывают `Crawl-delay`"
ignored-field.crawl-delay.remedy:
  en: "keep it for Bing and others; set Yandex's rate in Yandex Webmaster, and slow Google with status 429"
  ru: "оставьте его для Bing и других; скорость Яндекса задаётся в Вебмастере, а Google замедляют ответом 429"

bad-value.sitemap:
  en: "`Sitemap` takes one full URL"
  ru: "в `Sitemap` нужен один полный адрес"
bad-value.sitemap.remedy:
  en: "write it as in `Sitemap: https://example.com/sitemap.xml`"
  ru: "напишите по образцу `Sitemap: https://example.com/sitemap.xml`"
bad-value.license:
  en: "`License` takes the full URL of an RSL document"
  ru: "в `License` нужен полный адрес документа RSL"
bad-value.license.remedy:
  en: "write it as in `License: https://example.com/license.xml`"
  ru: "напишите по образцу `License: https://example.com/license.xml`"
bad-value.crawl-delay:
  en: "`Crawl-delay` takes a number of seconds, with no unit"
  ru: "в `Crawl-delay` нужно число секунд, без единиц"
bad-value.crawl-delay.remedy:
  en: "write it as in `Crawl-delay: 2`"
  ru: "напишите по образцу `Crawl-delay: 2`"
bad-value.request-rate:
  en: "`Request-rate` takes a number of pages and a time"
  ru: "в `Request-rate` нужны число страниц и время"
bad-value.request-rate.remedy:
  en: "write it as in `Request-rate: 1/10s`"
  ru: "напишите по образцу `Request-rate: 1/10s`"
bad-value.visit-time:
  en: "`Visit-time` takes two times of day in UTC"
  ru: "в `Visit-time` нужны два времени суток по UTC"
bad-value.visit-time.remedy:
  en: "write it as in `Visit-time: 0600-0845`"
  ru: "напишите по образцу `Visit-time: 0600-0845`"
bad-value.clean-param:
  en: "`Clean-param` takes names joined by `&`, then a path with no `?` or `$`, in at most 500 characters"
  ru: "в `Clean-param` нужны имена через `&`, затем путь без `?` и `$`, всего не больше 500 знаков"
bad-value.clean-param.remedy:
  en: "write it as in `Clean-param: sid&ref /catalog/`"
  ru: "напишите по образцу `Clean-param: sid&ref /catalog/`"
bad-value.content-signal:
  en: "`Content-Signal` takes `search`, `ai-input` or `ai-train`, each set to `yes` or `no`"
  ru: "в `Content-Signal` нужны `search`, `ai-input` или `ai-train` со значением `yes` или `no`"
bad-value.content-signal.remedy:
  en: "write it as in `Content-Signal: search=yes, ai-train=no`"
  ru: "напишите по образцу `Content-Signal: search=yes, ai-train=no`"
bad-value.content-usage:
  en: "`Content-Usage` takes `search` or `train-ai`, each set to `y` or `n`, in lower case"
  ru: "в `Content-Usage` нужны `search` или `train-ai` со значением `y` или `n`, строчными буквами"
bad-value.content-usage.remedy:
  en: "write it as in `Content-Usage: train-ai=n`"
  ru: "напишите по образцу `Content-Usage: train-ai=n`"

host-invalid.malformed:
  en: "`Host` takes one host name, in Latin letters or Punycode, with no path"
  ru: "в `Host` нужно одно имя хоста, латиницей или в Punycode, без пути"
host-invalid.malformed.remedy:
  en: "delete the line, and redirect mirrors to the main host with status 301"
  ru: "удалите строку и настройте с зеркал редирект 301 на главный хост"
host-invalid.conflict:
  en: "only the first `Host` counts, and line {line} names `{host}`"
  ru: "действует только первый `Host`, а в строке {line} указан `{host}`"
host-invalid.conflict.remedy:
  en: "keep one at most"
  ru: "оставьте не больше одного"
host-invalid.repeat:
  en: "this `Host` repeats line {line}"
  ru: "этот `Host` повторяет строку {line}"
host-invalid.repeat.remedy:
  en: "delete it"
  ru: "удалите повтор"

host-position.above:
  en: "`Host` stands above rules of its group, where some old robots take the group to end"
  ru: "`Host` стоит выше правил своей группы, и некоторые старые роботы считают её здесь оконченной"
host-position.above.remedy:
  en: "move it below the group's last rule"
  ru: "перенесите его ниже последнего правила группы"

host-retired.retired:
  en: "Yandex has not read `Host` since 2018"
  ru: "Яндекс не читает `Host` с 2018 года"
host-retired.retired.remedy:
  en: "redirect mirrors to the main host with status 301"
  ru: "настройте с зеркал редирект 301 на главный хост"

encoding.utf-16:
  en: "the file is in UTF-16, so Google and Yandex find no rule in it"
  ru: "файл сохранён в UTF-16, поэтому Google и Яндекс не видят в нём правил"
encoding.utf-16.remedy:
  en: "save it as UTF-8"
  ru: "сохраните его в UTF-8"
encoding.invisible:
  en: "the invisible character {character} changes how robots read this line"
  ru: "невидимый знак {character} меняет то, как роботы читают строку"
encoding.invisible.remedy:
  en: "delete it, or type a plain space"
  ru: "удалите его или поставьте обычный пробел"
encoding.look-alike:
  en: "{character} only looks like the ASCII character that belongs here"
  ru: "{character} лишь похож на нужный здесь знак ASCII"
encoding.look-alike.remedy:
  en: "type it again with a Latin keyboard"
  ru: "наберите его заново в латинской раскладке"
encoding.windows-1251:
  en: "`{letters}` is written in windows-1251 here, but URLs are in UTF-8"
  ru: "`{letters}` записано здесь в windows-1251, а адреса кодируются в UTF-8"
encoding.windows-1251.remedy:
  en: "write `{meant}`"
  ru: "напишите `{meant}`"
encoding.not-utf-8:
  en: "this rule is not in UTF-8, so it misses the URLs that are"
  ru: "правило записано не в UTF-8 и не совпадёт с адресами в UTF-8"
encoding.not-utf-8.remedy:
  en: "save the file as UTF-8"
  ru: "сохраните файл в UTF-8"
encoding.raw:
  en: "Yandex matches letters outside ASCII only when they are percent-encoded"
  ru: "Яндекс понимает кириллицу и другие буквы вне ASCII только в процентной записи"
encoding.raw.remedy:
  en: "write `{meant}`"
  ru: "напишите `{meant}`"
encoding.raw-sitemap:
  en: "Yandex takes no Cyrillic in a sitemap's address"
  ru: "Яндекс не принимает кириллицу в адресе карты сайта"
encoding.raw-sitemap.remedy:
  en: "write `{meant}`"
  ru: "напишите `{meant}`"

not-robots-txt.html:
  en: "this is an HTML or XML page, not a robots.txt, so robots take the whole site as open"
  ru: "это страница HTML или XML, а не robots.txt, поэтому роботы считают весь сайт открытым"
not-robots-txt.html.remedy:
  en: "serve a plain text file at /robots.txt, or answer 404"
  ru: "отдавайте по адресу /robots.txt простой текст или код 404"
not-robots-txt.markup:
  en: "the rules are wrapped in HTML, and robots miss those that share a line with a tag"
  ru: "правила обёрнуты в HTML, и роботы пропустят те, что стоят в одной строке с тегом"
not-robots-txt.markup.remedy:
  en: "serve the rules alone, as plain text"
  ru: "отдавайте одни правила, простым текстом"
not-robots-txt.rtf:
  en: "this is a rich text document, not plain text"
  ru: "это документ RTF, а не простой текст"
not-robots-txt.rtf.remedy:
  en: "save it as plain text in UTF-8"
  ru: "сохраните его как простой текст в UTF-8"
not-robots-txt.binary:
  en: "this is binary data, not a robots.txt, so robots take the whole site as open"
  ru: "это двоичные данные, а не robots.txt, поэтому роботы считают весь сайт открытым"
not-robots-txt.binary.remedy:
  en: "serve a plain text file in UTF-8"
  ru: "отдавайте простой текст в UTF-8"
not-robots-txt.text:
  en: "no line of this text is a field of robots.txt, so robots take the whole site as open"
  ru: "в этом тексте нет ни одной директивы robots.txt, поэтому роботы считают весь сайт открытым"
not-robots-txt.text.remedy:
  en: "serve rules that start with `User-agent:`, or answer 404"
  ru: "отдавайте правила, начинающиеся с `User-agent:`, или код 404"

too-large.file:
  en: "the file is larger than 500 KiB: Google drops the rest, and Yandex takes the whole site as open"
  ru: "файл больше 500 КиБ: Google отбросит остаток, а Яндекс сочтёт весь сайт открытым"
too-large.file.remedy:
  en: "replace lists of pages with rules for folders or with `*`"
  ru: "замените списки страниц правилами для папок или с `*`"
too-large.rules:
  en: "the file reaches 10,000 rules, so Yandex takes the whole site as open"
  ru: "в файле 10 000 правил или больше, поэтому Яндекс считает весь сайт открытым"
too-large.rules.remedy:
  en: "replace lists of pages with rules for folders or with `*`"
  ru: "замените списки страниц правилами для папок или с `*`"
too-large.many-rules:
  en: "Yandex Webmaster accepts {limit} rules, and this is the first past them"
  ru: "Яндекс Вебмастер допускает {limit} правил, а это первое сверх того"
too-large.many-rules.remedy:
  en: "replace lists of pages with rules for folders or with `*`"
  ru: "замените списки страниц правилами для папок или с `*`"
too-large.tangled:
  en: "the file has too many rules or wildcards to compare each with each, so some findings may be missing"
  ru: "в файле слишком много правил или звёздочек, чтобы сравнить каждое с каждым, поэтому часть находок могла быть пропущена"
too-large.tangled.remedy:
  en: "replace lists of pages with rules for folders, and use fewer `*`"
  ru: "замените списки страниц правилами для папок и реже используйте `*`"
too-large.line:
  en: "Google reads only the first {limit} bytes of this line"
  ru: "Google читает только первые {limit} байта этой строки"
too-large.line.remedy:
  en: "shorten the rule"
  ru: "сократите правило"
too-large.rule:
  en: "Yandex Webmaster accepts no rule longer than {limit} characters"
  ru: "Яндекс Вебмастер не допускает правил длиннее {limit} знаков"
too-large.rule.remedy:
  en: "shorten the rule"
  ru: "сократите правило"

file-name.wrong:
  en: "robots ask only for `/robots.txt`, and will not find `{name}`"
  ru: "роботы запрашивают только `/robots.txt` и не найдут `{name}`"
file-name.wrong.remedy:
  en: "rename the file to `robots.txt`, in lower case"
  ru: "переименуйте файл в `robots.txt`, строчными буквами"

mended:
  en: "mended {count} {count|finding|findings} in {file} ({checks})"
  ru: "{file}: {count|исправлена|исправлены|исправлено} {count} {count|находка|находки|находок} ({checks})"
would-mend:
  en: "would mend {count} {count|finding|findings} in {file} ({checks})"
  ru: "{file}: можно исправить {count} {count|находку|находки|находок} ({checks})"
now-open:
  en: "{url} is now open to {robots}"
  ru: "{url} теперь открыт для: {robots}"
now-blocked:
  en: "{url} is now blocked for {robots}"
  ru: "{url} теперь закрыт для: {robots}"
more-changes:
  en: "and {count} more; robots diff lists them all"
  ru: "и ещё {count}; все покажет robots diff"
