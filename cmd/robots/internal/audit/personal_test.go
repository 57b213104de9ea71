package audit

import (
	"strings"
	"testing"
	"unicode/utf8"
)

var masked = map[string]string{
	"+7 (900) 000-12-34, 8 900 000 12 34":            "+7 (•••) •••-••-34, 8 ••• ••• •• 34",
	"(202) 555-0143":                                 "(2••) •••-••43",
	"write to иван.petrov@mail.example.":             "write to и•••.••••••@••••.example.",
	"card 4111 1111 1111 1111":                       "card •••• •••• •••• 1111",
	"/sms/79000001234/":                              "/sms/7••••••••34/",
	"/to/%2B79000001234":                             "/to/%2B7••••••••34",
	"/a?u=ivan%40mail.example":                       "/a?u=i•••%••••••.example",
	"/a?phone=2025550143&page=2":                     "/a?phone=••••••••••&page=2",
	"/a?token=s3cretvalue1":                          "/a?token=s3c•••••••••",
	"see /s/7d1f0c9be2a44f6b8c35, then":              "see /s/7d1f••••••••••••••••, then",
	"/i/123e4567-e89b-12d3-a456-426614174000":        "/i/123e••••-••••-••••-••••-••••••••••••",
	"/%D1%87%D0%B0%D0%B9/%D0%B0%D1%81%D1%81%D0%B0":   "",
	"/p/4601234567890 costs 1 200 on 2027-01-02":     "",
	"/doc/HTMLParserTestCase2.html?lang=ru":          "",
	"/app.7d1f0c9be2a44f6b8c35.js":                   "",
	"Disallow: /*?token=*":                           "",
	"/img/logo@2x.png and /npm/lodash@4.17.21/a.css": "",
}

func TestMask(t *testing.T) {
	for text, want := range masked {
		if want == "" {
			want = text
		}
		if got := Mask(text); got != want {
			t.Errorf("Mask(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzMask(f *testing.F) {
	for text := range masked {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		findClues("/"+text, text, text)
		if got := Mask(text); utf8.RuneCountInString(got) != utf8.RuneCountInString(text) {
			t.Errorf("Mask(%q) = %q, which moves columns", text, got)
		}
		if slow := addressPattern().ReplaceAllStringFunc(text, maskAddress); slow != text && utf8.ValidString(text) && !mayHoldSecret(text) {
			t.Errorf("%q was passed over, but is masked as %q", text, slow)
		}
	})
}

// The cases are model-labelled.
func TestWhatLooksPersonal(t *testing.T) {
	for _, c := range []struct {
		personal          bool
		path, title, text string
	}{
		{true, "/send/status/a1b2c3", "Оператор", "Ваше сообщение отправлено на номер +7 900 000-12-34"},
		{true, "/sms/view?id=7", "SMS", "89000001234: буду в семь"},
		{true, "/index.php?ukey=order_status&orderID=12", "Статус заказа", "ivan@mail.example"},
		{true, "/orders/5521.html", "Order #5521", "Jane Roe, 1 Main Street"},
		{true, "/ru/lk/", "Магазин", "Иван, ivan@mail.example"},
		{true, "/reset?token=abc123def456", "New password", "Type it twice"},
		{true, "/page?sid=7d1f0c9be2a44f6b8c35", "Page", "Text"},
		{true, "/unsubscribe?u=ivan%40mail.example", "Goodbye", "Done"},
		{true, "/receipt/77", "Paid", "4111 1111 1111 1111"},
		{true, "/order/88121", "Your order", "Jane Roe, 1 Main Street"},
		{true, "/order/88121", "Samovar Tea", "Home Teas Order #88121 Jane Roe, 1 Main Street"},
		{true, "/send/10452", "Оператор", "На номер 8 900 000-12-34: буду в семь"},
		{true, "/account/", "Samovar Tea", "Signed in as Jane Roe"},
		{false, "/user-guide/x509.html", "Certificates", "Subject: anna@mail.example"},
		{false, "/docs/user/4.2/", "Users", "Write to anna@mail.example"},
		{false, "/blog/payment/2026/", "Payments in 2026", "By anna@mail.example"},
		{false, "/contacts", "Contacts", "Anna: anna@mail.example, +7 900 000-12-34"},
		{false, "/order.html", "How to order", "Phone: +7 900 000-12-34"},
		{false, "/orders/1042", "Sign in", "Help: support@mail.example, 8 (800) 000-12-34"},
		{false, "/2019/05/the-order-of-things", "The order of things", "By anna@mail.example"},
		{false, "/commit/7d1f0c9be2a44f6b8c35aa", "Fix a typo", "Author: anna@mail.example"},
		{false, "/docs/api/account/", "Accounts", "For example user@example.com"},
		{false, "/list?pageToken=7d1f0c9be2a44f6b8c35", "Page 2", "Text"},
	} {
		a := newAudit(Options{})
		a.origin = "https://shop.test"
		p := &Page{Path: c.path, Views: make([]View, len(a.Robots))}
		clues := findClues(c.path, c.title, c.text)
		if a.keepClues(p, &clues); p.clues != nil {
			a.checkPrivate(p)
		}
		if got := len(a.Findings) > 0; got != c.personal {
			t.Errorf("%s: personal = %v, with %+v", c.path, got, clues)
		}
	}
}

func BenchmarkFindClues(b *testing.B) {
	text := strings.Repeat("Assam 250 g, 1 200 roubles, picked on 2026-05-14. ", 400) + "Call +7 495 000-11-22"
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		findClues("/tea/assam-250", "Assam", text)
	}
}
