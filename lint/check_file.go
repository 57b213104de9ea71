package lint

import (
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/scan"
)

// Limits of Google's parser (robots.cc) and of Yandex Webmaster's analyser.
const (
	googleLineBytes = 16663
	yandexRuleChars = 1024
	yandexRules     = 2048
)

func checkUTF16(p *pass) {
	if len(p.text) > robots.MaxSize || !strings.Contains(p.text, "\x00") || robots.Google.Parse(p.text).Flaw() != robots.UTF16 {
		return
	}
	order := unicode.LittleEndian
	if p.text[0] == 0 {
		order = unicode.BigEndian
	}
	// Malformed UTF-16 is replaced, never reported.
	decoded, _ := unicode.UTF16(order, unicode.UseBOM).NewDecoder().String(p.text)
	if robots.Parse(decoded).Flaw() != 0 || isBinary(decoded) {
		return
	}
	r := p.report(encoding, "utf-16", nil).shownBy(blockedURL(robots.Parse(decoded).For()))
	r.affects(p.lang.Text("lint.reader.googlebot"), p.lang.Text("lint.reader.yandexbot"))
	if !strings.Contains(decoded, "\uFFFD") {
		r.fixUnsafely(Edit{Span{0, len(p.text)}, decoded})
	}
}

func checkNotText(p *pass) {
	start := strings.TrimSpace(strings.TrimPrefix(p.text[:min(len(p.text), robots.MaxSize)], scan.BOM))
	switch {
	case isBinary(start):
		p.report(notRobotsTxt, "binary", nil)
	case strings.HasPrefix(start, `{\rtf`):
		p.report(notRobotsTxt, "rtf", nil)
	case !strings.HasPrefix(start, "<"):
	case robots.Google.Parse(start).Flaw() == robots.HTML:
		p.report(notRobotsTxt, "html", nil)
	default:
		p.report(notRobotsTxt, "markup", nil)
	}
}

// isBinary tells by control characters: one byte in ten of compressed data, next to none of text.
func isBinary(text string) bool {
	head, controls := text[:min(len(text), 4096)], 0
	for i := range len(head) {
		if head[i] < ' ' && !scan.IsSpace(head[i]) {
			controls++
		}
	}
	return controls > 3 && controls > len(head)/25 && (len(text) > robots.MaxSize || robots.Google.Parse(text).Flaw() != 0)
}

func checkSize(p *pass) {
	if len(p.text) > robots.MaxSize {
		p.report(tooLarge, "file", nil)
	}
}

// checkNoFields sums up a text that has lines, but not one of robots.txt.
func checkNoFields(p *pass) {
	isNoise := func(r *report) bool {
		return r.Check == unknownField.name || r.Check == encoding.name || r.Check == tooLarge.name
	}
	if len(p.reports) == 0 || slices.ContainsFunc(p.reports, func(r *report) bool { return !isNoise(r) }) ||
		slices.ContainsFunc(p.lines, func(l *line) bool { return l.field > scan.Unknown }) {
		return
	}
	first := p.reports[0].line
	p.reports, p.frozen = nil, true
	p.report(notRobotsTxt, "text", first).markContent()
}

func checkFileName(p *pass) {
	name := filepath.Base(p.options.File)
	misnamed := []string{"robots.txt", "robot.txt", "robots.txt.txt", "robots.text", "robotos.txt", "robots,txt"}
	if name != "robots.txt" && slices.Contains(misnamed, strings.ToLower(name)) {
		p.report(fileName, "wrong", nil, "name", name)
	}
}

func checkLineLength(p *pass, l *line) {
	if len(l.Text) <= yandexRuleChars || !l.field.IsRule() || len(runOnStarts(l.Text)) > 1 {
		return
	}
	if _, end := l.valueSpan(); end > googleLineBytes {
		l.void = true
		p.fault(tooLarge, "line", l, "limit", googleLineBytes).affects(p.lang.Text("lint.reader.googlebot"))
	} else if len([]rune(l.value)) > yandexRuleChars {
		p.fault(tooLarge, "rule", l, "limit", yandexRuleChars).level(Warning).affects(p.lang.Text("lint.reader.yandexbot"))
	}
}

func checkRuleCount(p *pass) {
	e := p.engines[yandex]
	switch {
	case e.policy.Explain("/").Reason == robots.TooManyRules:
		p.frozen = true // removing a mere repeat could bring all the rules to life
		p.report(tooLarge, "rules", nil).affects(e.label).shownBy(blockedURL(robots.Parse(p.text).For(e.robot.Token, "Yandex")))
	case e.audience != nil && len(e.audience.rules) > yandexRules:
		p.report(tooLarge, "many-rules", e.audience.rules[yandexRules], "limit", yandexRules).level(Warning).affects(e.label)
	}
}
