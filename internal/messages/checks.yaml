readers-disagree.summary:
  en: "Engines give one URL different verdicts, or a longer rule defeats an exception written above it."
  ru: "Поисковики по-разному решают судьбу одного адреса, или длинное правило отменяет исключение, записанное выше."
readers-disagree.explanation:
  en: "Current engines ignore the order of rules: the longest one that matches wins, and Allow wins a tie. So an Allow written first still loses to a longer Disallow.\n\nThey also count length differently. Google counts `*` and `$`, and Yandex does not. Yandex reads an empty `Disallow:` as `Allow: /`, and Google lets `Allow: /a/index.html` open `/a/` too.\n\nA longer rule for the URLs that both rules match settles it for all. The finding is info where the two rules are about different things, such as a folder and a query parameter, unless one of the site's URLs is hit."
  ru: "Нынешние поисковики не смотрят на порядок правил: побеждает самое длинное из подходящих, а при равной длине Allow. Поэтому Allow, записанный первым, всё равно уступает более длинному Disallow.\n\nДлину они считают по-разному: Google учитывает `*` и `$`, а Яндекс нет. Пустой `Disallow:` Яндекс читает как `Allow: /`, а у Google `Allow: /a/index.html` открывает и `/a/`.\n\nСпор решает более длинное правило для адресов, подходящих под оба. Если правила говорят о разном, например о папке и о параметре запроса, это лишь замечание, пока не задет один из адресов сайта."

dead-rule.summary:
  en: "A rule can never decide a URL."
  ru: "Правило не решает судьбу ни одного адреса."
dead-rule.explanation:
  en: "Another rule wins on every URL that this one matches, for each engine that reads the group. If the winner says the opposite, one of the two is a mistake. If it says the same, the finding is info, and the rule can go.\n\nA common case is `Disallow: /` in a file to which a CDN has added `Allow: /`: the two tie, and the site stays open."
  ru: "На всех адресах этого правила побеждает другое, у каждого поисковика, читающего группу. Если оно говорит обратное, одно из двух ошибочно. Если то же самое, это замечание, и правило можно удалить.\n\nЧастый случай: к файлу с `Disallow: /` CDN дописал `Allow: /`. Длина равна, и сайт остаётся открытым."

case-mismatch.summary:
  en: "A rule misses a path by letter case alone."
  ru: "Правило не совпадает с путём только из-за регистра букв."
case-mismatch.explanation:
  en: "Field names and robots' names ignore letter case, but paths do not: `Disallow: /Admin` leaves `/admin` open. A server that ignores case needs a rule for each spelling in use.\n\nThe check fires on evidence: one of the site's URLs given with `--urls`, or a well-known lower-case path in a file whose other folders have no capitals."
  ru: "В названиях директив и именах роботов регистр не важен, а в путях важен: `Disallow: /Admin` не закрывает `/admin`. Если сервер не различает регистр, нужно правило на каждое встречающееся написание.\n\nПроверке нужны основания: адрес сайта из `--urls` или общеизвестный путь в нижнем регистре, если другие папки в файле записаны без заглавных букв."

prefix-trap.summary:
  en: "A rule also blocks longer words that start the same."
  ru: "Правило закрывает и более длинные слова с тем же началом."
prefix-trap.explanation:
  en: "A rule matches every URL that starts with it, so `/cart` also blocks `/cartridges`, and `/*order` blocks `/voice-recorder`.\n\nWithout `--urls` the check knows a short list of such words, and the finding is info. When one of the site's URLs is hit in the middle of a word, it is a warning."
  ru: "Правило действует на все адреса, которые с него начинаются: `/cart` закрывает и `/cartridges`, а `/*order` закрывает `/voice-recorder`.\n\nБез `--urls` проверка знает короткий список таких слов и даёт замечание. Если посреди слова задет адрес сайта, это предупреждение."

revealing-path.summary:
  en: "The file names a backup, dump, key or secret address."
  ru: "Файл называет резервную копию, дамп, ключ или секретный адрес."
revealing-path.explanation:
  en: "robots.txt is public, and is the first place where an intruder looks. A Disallow protects nothing: it only asks polite robots to stay away.\n\nStock paths such as `/wp-admin/` are no secret, and nor is a rule for a kind of file, such as `/*.sql$`."
  ru: "robots.txt открыт всем, и злоумышленник смотрит в него первым делом. Disallow ничего не защищает: он лишь просит вежливых роботов не заходить.\n\nСтандартные пути вроде `/wp-admin/` не секрет, как и правило для типа файлов вроде `/*.sql$`."

blocks-site.summary:
  en: "A search engine is kept from the whole site."
  ru: "Весь сайт закрыт от поисковика."
blocks-site.explanation:
  en: "Google, Bing or Yandex may fetch no page. This is often a staging file that went live.\n\nIf it is meant, say so on the line: `Disallow: / # robots-lint: ignore blocks-site`. A blocked address can still be listed in search, without its text; only noindex or a login keeps it out."
  ru: "Google, Bing или Яндекс не может загрузить ни одной страницы. Часто это файл с тестового сайта, попавший на рабочий.\n\nЕсли так и задумано, отметьте это в строке: `Disallow: / # robots-lint: ignore blocks-site`. Закрытый адрес всё равно может попасть в выдачу, без текста; от этого спасают только noindex или пароль."

blocks-assets.summary:
  en: "A search engine is kept from style sheets or scripts."
  ru: "От поисковика закрыты стили или скрипты."
blocks-assets.explanation:
  en: "Engines render a page as a browser does. Without its CSS and scripts they may see a broken or empty page.\n\nIf `--urls` lists style sheets or scripts, those are tested. Otherwise the check tries their usual places, such as `/css/` and `/wp-content/themes/`."
  ru: "Поисковики отрисовывают страницу как браузер. Без стилей и скриптов они могут увидеть её сломанной или пустой.\n\nЕсли в `--urls` есть стили или скрипты, проверяются они. Иначе проверяются обычные места, такие как `/css/` и `/wp-content/themes/`."

blocks-sitemap.summary:
  en: "A search engine is kept from the file's own sitemap."
  ru: "От поисковика закрыта карта сайта, указанная в этом же файле."
blocks-sitemap.explanation:
  en: "Engines obey robots.txt when they fetch a sitemap, so a blocked one is not read.\n\nA local file does not say which host it is for. The check takes its sitemaps to be on that host when they all share one."
  ru: "Загружая карту сайта, поисковики соблюдают robots.txt, поэтому закрытую карту они не прочтут.\n\nПо локальному файлу не видно, для какого он хоста. Проверка считает карты своими, если все они на одном хосте."

rule-order.summary:
  en: "An Allow stands below the Disallow that it is an exception to."
  ru: "Allow стоит ниже Disallow, исключением из которого служит."
rule-order.explanation:
  en: "Current engines take the longest rule, wherever it stands. Older robots and some libraries take the first that matches, and never reach the Allow. With the exception first, both kinds agree."
  ru: "Нынешние поисковики берут самое длинное правило, где бы оно ни стояло. Старые роботы и некоторые библиотеки берут первое подходящее и до Allow не доходят. Если исключение стоит первым, те и другие читают файл одинаково."

joined-groups.summary:
  en: "A group with no rules takes on those of the next."
  ru: "Группа без правил получает правила следующей."
joined-groups.explanation:
  en: "For Google and RFC 9309, only Allow and Disallow end a run of User-agent lines. Blank lines, Crawl-delay and Sitemap do not. So a group that holds only those becomes one with the next, and a `Disallow: /` meant for one robot can close the site to all.\n\nThe fix gives the group the rules of `*`, or an empty `Disallow:` where there are none. Where `*` has a long list, the choice is left to you."
  ru: "У Google и в RFC 9309 список User-agent завершают только Allow и Disallow, а пустые строки, Crawl-delay и Sitemap нет. Группа, в которой есть лишь они, сливается со следующей, и `Disallow: /` для одного робота может закрыть сайт от всех.\n\nИсправление даёт группе правила из `*`, а если их нет, пустой `Disallow:`. Если список в `*` длинный, выбор остаётся за вами."

group-drops-rules.summary:
  en: "A named group opens what `*` closes."
  ru: "Именная группа открывает то, что закрыто для `*`."
group-drops-rules.explanation:
  en: "A robot obeys the group that names it in place of `*`, not on top of it. Every rule of `*` that the group does not repeat is lifted.\n\nThe check is silent where that is plainly meant: the group holds only `Disallow:` or `Allow: /`, it allows the path in so many words, or `*` closes the whole site."
  ru: "Робот слушается своей группы вместо `*`, а не вдобавок к ней. Все правила `*`, не повторённые в группе, для него сняты.\n\nПроверка молчит, когда так явно и задумано: в группе только `Disallow:` или `Allow: /`, путь в ней прямо разрешён, или для `*` закрыт весь сайт."

rule-outside-group.summary:
  en: "A rule stands before any User-agent line."
  ru: "Правило стоит до первой строки User-agent."
rule-outside-group.explanation:
  en: "Rules belong to the User-agent line above them. With none, they are for no robot, and every engine drops them."
  ru: "Правила относятся к строке User-agent над ними. Без неё они ни для кого, и все поисковики их отбрасывают."

bad-agent.summary:
  en: "A User-agent line does not name the robot that it is meant for."
  ru: "Строка User-agent не называет робота, для которого написана."
bad-agent.explanation:
  en: "The value must be `*` or one robot's name, in letters, `-` and `_`. The check finds an empty value, a whole User-Agent header, a list, a near miss of a known name, and a name that Google cuts so that it names one of Google's own robots.\n\nOther names outside the grammar are warnings too, or info when the file has four or more, as copied block lists do. Known robots such as `MJ12bot` pass, and so does a version, as in `Wget/1.6`."
  ru: "Значением должна быть `*` или имя одного робота из латинских букв, `-` и `_`. Проверка находит пустое значение, целый заголовок User-Agent, список, опечатку в известном имени и имя, которое Google обрезает до имени своего робота.\n\nПрочие недопустимые имена тоже дают предупреждение, а если их четыре и больше, как в скопированных чёрных списках, то замечание. Известные роботы вроде `MJ12bot` проходят, как и имена с версией вроде `Wget/1.6`."

blank-line-in-group.summary:
  en: "A blank line stands within a group."
  ru: "Внутри группы стоит пустая строка."
blank-line-in-group.explanation:
  en: "In the 1994 standard a blank line ends a group, so old readers lose the rules below it. Current engines do not, and the finding is info.\n\nBetween two User-agent lines it is a warning. There a blank line, or even a comment, makes Yandex give no rules to the names above, while Google gives them all. Deleting it changes Yandex's verdicts, so that is never a safe fix."
  ru: "По стандарту 1994 года пустая строка завершает группу, и старые роботы теряют правила ниже неё. Нынешние поисковики их не теряют, поэтому это замечание.\n\nМежду двумя User-agent это предупреждение. Там из-за пустой строки и даже комментария Яндекс не применяет правила к именам выше, а Google применяет. Её удаление меняет решения Яндекса, поэтому безопасным не считается."

missing-blank-line.summary:
  en: "No blank line stands before a group."
  ru: "Перед группой нет пустой строки."
missing-blank-line.explanation:
  en: "The 1994 standard parts groups with blank lines, and some old readers run them together without one. Current engines need none."
  ru: "По стандарту 1994 года группы разделяются пустыми строками, и без них некоторые старые роботы сливают группы. Нынешним поисковикам они не нужны."

group-order.summary:
  en: "A named group stands below the group for `*`."
  ru: "Именная группа стоит ниже группы для `*`."
group-order.explanation:
  en: "Current engines look for their own group anywhere in the file. Some old robots take the first that fits, and `*` fits them all. With `*` last, both kinds agree."
  ru: "Нынешние поисковики ищут свою группу по всему файлу. Некоторые старые роботы берут первую подходящую, а `*` подходит всем. Если `*` стоит последней, те и другие читают файл одинаково."

bad-pattern.summary:
  en: "A rule's path cannot match what it is meant to."
  ru: "Путь в правиле не может совпасть с тем, для чего написан."
bad-pattern.explanation:
  en: "A rule holds one path that starts with `/` or `*`. Only `*` and a final `$` are special. The check finds any other start, a full URL, several paths, a space, the syntax of regular expressions, an inner `$`, a broken `%` escape, and a `#` that cuts the path short.\n\nIt is a warning where the characters may be meant as they stand."
  ru: "В правиле один путь, и начинается он с `/` или `*`. Особый смысл есть только у `*` и у `$` в конце. Проверка находит другое начало, полный адрес, несколько путей, пробел, синтаксис регулярных выражений, `$` в середине, ошибку в записи с `%` и `#`, обрезающую путь.\n\nЕсли знаки могли быть написаны намеренно, это предупреждение."

misspelled-field.summary:
  en: "A field's name is misspelled."
  ru: "Опечатка в названии директивы."
misspelled-field.explanation:
  en: "Google forgives a few misspellings, such as `Disalow` and `User agent`. Yandex forgives none. A skipped User-agent line also hands its rules to the group above.\n\nFor an extension such as Crawl-delay the finding is a warning."
  ru: "Google прощает несколько опечаток, например `Disalow` и `User agent`, а Яндекс ни одной. Если пропущена строка User-agent, её правила к тому же достаются группе выше.\n\nДля расширений вроде Crawl-delay это предупреждение."

missing-colon.summary:
  en: "No colon follows a field's name."
  ru: "После названия директивы нет двоеточия."
missing-colon.explanation:
  en: "Google reads a line of exactly two words as if a colon stood between them. Yandex skips it, and both skip any other line without a colon."
  ru: "Строку ровно из двух слов Google читает так, будто между ними двоеточие. Яндекс её пропускает, а любую другую строку без двоеточия пропускают оба."

run-on-line.summary:
  en: "Several fields are run into one line."
  ru: "Несколько директив слиты в одну строку."
run-on-line.explanation:
  en: "Each field needs a line of its own. When line breaks are lost in pasting or minifying, engines read the rest as the value of the first field, or as part of a comment."
  ru: "Каждой директиве нужна своя строка. Если переводы строк потерялись при вставке или сжатии, поисковики читают остальное как значение первой директивы или как часть комментария."

unknown-field.summary:
  en: "A line is no field that a search engine reads."
  ru: "Строка не относится к директивам, которые читают поисковики."
unknown-field.explanation:
  en: "Robots skip what they do not know. `Noindex:` is the usual case: it belongs in a meta tag or an X-Robots-Tag header, and does nothing here. A block of stray text is reported once."
  ru: "Незнакомое роботы пропускают. Чаще всего это `Noindex:`: его место в метатеге или заголовке X-Robots-Tag, а здесь он не действует. О блоке постороннего текста сообщается один раз."

ignored-field.summary:
  en: "A known extension is ignored by the engines that it addresses."
  ru: "Известное расширение не учитывают поисковики, которым оно адресовано."
ignored-field.explanation:
  en: "Google has never read Crawl-delay, and Yandex stopped in 2018; Bing and many smaller robots do. Extensions such as ACAP and Revisit-after are read by no search engine. None of them does harm."
  ru: "Google никогда не читал Crawl-delay, а Яндекс перестал в 2018 году; Bing и многие небольшие роботы его читают. Расширения вроде ACAP и Revisit-after не читает ни один поисковик. Вреда от них нет."

bad-value.summary:
  en: "A field's value has the wrong form."
  ru: "Значение директивы записано неверно."
bad-value.explanation:
  en: "Robots skip a Sitemap, Crawl-delay, Request-rate, Visit-time, Clean-param, Content-Signal, Content-Usage or License line that they cannot read. The usual case is a sitemap given as a path, where a full URL is needed."
  ru: "Строки Sitemap, Crawl-delay, Request-rate, Visit-time, Clean-param, Content-Signal, Content-Usage и License с неверным значением роботы пропускают. Чаще всего карта сайта указана путём, а нужен полный адрес."

host-invalid.summary:
  en: "A Host line is malformed or repeated."
  ru: "Строка Host записана неверно или повторяется."
host-invalid.explanation:
  en: "Host takes one host name, perhaps with a scheme and a port. An IP address, a path or a list voids it, and only the first valid line counts."
  ru: "В Host указывают одно имя хоста, можно со схемой и портом. С IP-адресом, путём или списком строка недействительна, а из верных строк действует первая."

host-position.summary:
  en: "Host stands above rules of its group."
  ru: "Host стоит выше правил своей группы."
host-position.explanation:
  en: "Host is no part of the standard, so the custom is to put it after a group's rules, where a robot that stumbles on it has already read them. Current engines do not mind."
  ru: "Host не входит в стандарт, поэтому его принято ставить после правил группы: робот, споткнувшийся о него, их уже прочёл. Нынешним поисковикам всё равно."

host-retired.summary:
  en: "Yandex no longer reads Host."
  ru: "Яндекс больше не читает Host."
host-retired.explanation:
  en: "Host named the main one among a site's mirrors. Yandex dropped it in March 2018 in favour of 301 redirects, and Google never read it. The line does no harm, but no longer joins mirrors."
  ru: "Host указывал главное зеркало сайта. В марте 2018 года Яндекс отказался от него в пользу редиректа 301, а Google его никогда не читал. Строка не вредит, но зеркала больше не склеивает."

encoding.summary:
  en: "The file's bytes are not the characters that they seem."
  ru: "Байты файла не те знаки, какими кажутся."
encoding.explanation:
  en: "robots.txt must be in UTF-8. The check finds UTF-16, rules in windows-1251, invisible characters, and look-alikes such as a Cyrillic `с` in a Latin word. Comments may hold anything.\n\nGoogle encodes letters outside ASCII by itself. Yandex needs them percent-encoded, and host names in Punycode; that finding is a warning."
  ru: "robots.txt должен быть в UTF-8. Проверка находит UTF-16, правила в windows-1251, невидимые знаки и двойников вроде русской `с` в латинском слове. В комментариях может быть что угодно.\n\nБуквы вне ASCII Google кодирует сам. Яндексу они нужны в процентной записи, а имена хостов в Punycode; это предупреждение."

not-robots-txt.summary:
  en: "The file is not a robots.txt at all."
  ru: "Это вовсе не robots.txt."
not-robots-txt.explanation:
  en: "Servers often answer /robots.txt with their home page or an error page. Robots find no rules there, and take the site as open.\n\nAn HTML page, binary data or text with no field gets this one finding, and is never rewritten."
  ru: "Серверы часто отдают вместо /robots.txt главную страницу или страницу ошибки. Роботы не находят там правил и считают сайт открытым.\n\nДля страницы HTML, двоичных данных и текста без директив это единственная находка, и такой файл никогда не переписывается."

too-large.summary:
  en: "The file is past an engine's limit."
  ru: "Файл превышает предел поисковика."
too-large.explanation:
  en: "Google reads the first 500 KiB of a file and the first 16,663 bytes of a line. Yandex takes the whole site as open when the file is larger than that, or has 10,000 rules. Such a file is never rewritten.\n\nYandex Webmaster also objects to more than 2,048 rules and to a rule of more than 1,024 characters; those are warnings. So is a file with too many rules or wildcards for the linter to compare them all."
  ru: "Google читает первые 500 КиБ файла и первые 16 663 байта строки. Если файл больше или в нём 10 000 правил, Яндекс считает весь сайт открытым. Такой файл никогда не переписывается.\n\nЯндекс Вебмастер не допускает также больше 2048 правил и правил длиннее 1024 знаков; это предупреждения. Предупреждение даёт и файл, в котором правил или звёздочек слишком много, чтобы сравнить их все."

file-name.summary:
  en: "The file has a name that no robot asks for."
  ru: "Файла с таким именем роботы не запрашивают."
file-name.explanation:
  en: "Robots ask only for `/robots.txt`, in lower case. On most servers `robot.txt` and `Robots.txt` are other files. Names such as `robots.staging.txt` are taken to be meant."
  ru: "Роботы запрашивают только `/robots.txt`, строчными буквами. На большинстве серверов `robot.txt` и `Robots.txt` считаются другими файлами. Имена вроде `robots.staging.txt` принимаются за намеренные."
