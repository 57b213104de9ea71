package audit

import (
	"net/url"
	"slices"
	"strings"
	"unicode"
)

// Words of a URL that say what the page is about. Transliterations are as Russian sites spell them.
var (
	recordWords = []string{
		"order", "orders", "invoice", "invoices", "receipt", "receipts", "booking", "bookings", "reservation", "checkout",
		"payment", "payments", "tracking", "message", "messages", "msg", "sms", "mms", "send", "sent", "user", "users", "profile",
		"customer", "customers", "client", "reset", "confirm", "verify", "unsubscribe", "invite",
		"zakaz", "zakazy", "заказ", "заказы", "сообщение", "сообщения", "смс", "замовлення",
	}
	manualWords  = []string{"doc", "docs", "documentation", "guide", "guides", "manual", "reference", "help", "faq", "wiki", "blog", "news"}
	accountWords = []string{"account", "myaccount", "cabinet", "kabinet", "lk", "personal", "inbox", "кабинет", "кабінет"}
)

var (
	// The title of one person's record, rather than of a page about such records.
	numberedTitle = pattern(`(?i)(?:^|[^\pL])(?:order|invoice|receipt|booking|заказ|сч[её]т|квитанция|бронирование|замовлення)\s*(?:#|№|no\.)\s*\S*\d`)
	personalTitle = pattern(`(?i)(?:your|my) (?:order|account|booking|message|profile|invoice)|(?:message|sms) (?:\pL+ )?(?:sent|delivered)|sent (?:message|sms)|order (?:confirm|status|details)|^(?:order|invoice|заказ) \d+` +
		`|(?:ваш|мой|мои)\pL? (?:заказ|профиль|сообщени)|личный кабинет|особистий кабінет|(?:сообщение|sms|смс) (?:\pL+ )?(?:отправлено|доставлено)|статус (?:заказа|сообщения|отправки)|отправленное`)
	// What stands just before a contact that is a customer's, and the surer part of it.
	contactLabel = pattern(`recipient|customer:|buyer|(?:ship|deliver|bill)\w* (?:to|address)|\bto:|получател|покупател|клиент:|кому|абонент|адрес доставки|отримувач|одержувач`)
	surePhrase   = pattern(`(?:signed|logged) in as|(?:message|sms)[^.]{0,40} (?:sent|delivered) to|вы вошли как|(?:сообщение|sms|смс)[^.]{0,40} (?:отправлено|доставлено)`)
	greeting     = pattern(`(?i)(?:signed|logged) in as|вы вошли как`)
	roleMailbox  = pattern(`^(?:info|support|sales|help|hello|contact|admin|office|shop|orders?|zakaz|webmaster|no-?reply|privacy|billing)@`)
	identifier   = pattern(`\d{3}|=\d|/\d+(?:[/.]|$)|\d[a-zA-Z]+\d`)
)

const (
	mostContacts = 64      // of one page
	opening      = 4 << 10 // bytes of text, in which a heading is looked for
	labelReach   = 120     // bytes before a contact
)

// clues are the signs that a page is one person's.
type clues struct {
	inURL    string // what the URL itself gives away: "token" or "contact"
	numbered bool   // the URL and the page's own words both name one record or account
	about    bool   // any contact on the page is probably a customer's
	contacts []sighting
}

// A sighting is a contact on a page.
type sighting struct {
	key      string // the same however the contact is spelt
	kind     string
	masked   string
	labelled bool // the words before it make it a customer's
}

// suspect reports whether the page may be personal, depending on whose its contacts are.
func (c *clues) suspect() bool {
	return c.inURL != "" || c.numbered || c.about || slices.ContainsFunc(c.contacts, func(s sighting) bool { return s.labelled })
}

func findClues(path, title, text string) (c clues) {
	rest, topic := topicOf(path)
	c.inURL = secretIn(path, rest, topic)
	record := topic && identifier().MatchString(rest)
	contacts := findContacts(text, mostContacts)
	if len(contacts) == 0 && !topic && c.inURL == "" {
		return c
	}
	var (
		start   = text[:min(len(text), opening)]
		titled  = numberedTitle().MatchString(title) || personalTitle().MatchString(title)
		account = isAccountPath(path)
	)
	c.numbered = record && (titled || numberedTitle().MatchString(start)) || account && greeting().MatchString(start)
	c.about = record || titled || account
	for _, found := range contacts {
		value := text[found.start:found.end]
		s := sighting{key: contactKey(found.kind, value), kind: found.kind, masked: found.mask(value)}
		if roleMailbox().MatchString(s.key) || found.kind == "phone" && strings.HasPrefix(s.key, "800") {
			continue
		}
		before := strings.ToLower(text[max(0, found.start-labelReach):found.start])
		s.labelled = surePhrase().MatchString(before) || (topic || holdsToken(path)) && contactLabel().MatchString(before)
		c.contacts = append(c.contacts, s)
	}
	return c
}

// contactKey makes 8 900… and +7 (900)… one number.
func contactKey(kind, value string) string {
	if kind == "email" {
		return strings.Clone(strings.ToLower(value))
	}
	digits := strings.Join(strings.FieldsFunc(value, func(r rune) bool { return !unicode.IsDigit(r) }), "")
	return strings.Clone(digits[len(digits)-fewestDigits:])
}

func unescaped(path string) string {
	if plain, err := url.PathUnescape(path); err == nil {
		return plain
	}
	return path
}

// topicOf finds a segment such as "orders" or "order-status.php", but not an
// article's slug that holds such a word, nor a chapter of a manual. It returns the URL from there on.
func topicOf(url string) (rest string, found bool) {
	url = unescaped(url)
	path, _ := cutQuery(url)
	start := 0
	for segment := range strings.SplitSeq(path, "/") {
		name, _, _ := strings.Cut(segment, ".")
		words, topic, manual := 0, false, false
		for word := range strings.FieldsFuncSeq(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) }) {
			words++
			topic = topic || slices.Contains(recordWords, word) || slices.Contains(accountWords, word)
			manual = manual || slices.Contains(manualWords, word)
		}
		if manual && words <= 2 {
			break
		}
		if topic && words <= 2 {
			return url[start:], true
		}
		start += len(segment) + 1
	}
	return "", false
}

// isAccountPath looks near the root only: deeper down, "account" is a chapter of a manual.
func isAccountPath(path string) bool {
	path, _ = cutQuery(strings.ToLower(unescaped(path)))
	segments := strings.Split(path[1:], "/")
	if len(segments) > 1 && len(segments[0]) == 2 && segments[0] != "lk" {
		segments = segments[1:] // a language
	}
	name, _, _ := strings.Cut(segments[0], ".")
	return slices.Contains(accountWords, strings.TrimPrefix(name, "my-"))
}

func holdsToken(url string) bool {
	return mayHoldSecret(url) && slices.ContainsFunc(tokenPattern().FindAllString(url, -1), isToken)
}

// secretIn says what a URL gives away. A random string alone may be any product's
// or commit's, so it counts only under a telling name.
func secretIn(path, rest string, topic bool) string {
	_, query := cutQuery(path)
	if len(findContacts(unescaped(query), 1)) > 0 || topic && len(findContacts(rest, 1)) > 0 {
		return "contact"
	}
	if topic && holdsToken(rest) {
		return "token"
	}
	if !strings.Contains(path, "=") {
		return ""
	}
	for _, param := range paramPattern().FindAllStringSubmatch(path, -1) {
		name, value := strings.ToLower(param[1]), param[2]
		sure := strings.Contains(name, "token") || strings.Contains(name, "secret") || strings.Contains(name, "passw")
		switch {
		case !secretParam().MatchString(name), strings.Contains(name, "page"), name == "hash" && !topic:
		case holdsToken(value), (sure || topic) && len(value) >= 8 && strings.ContainsAny(value, "0123456789"):
			return "token"
		}
	}
	return ""
}
