package lint

import (
	"strings"
	"testing"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/corpus"
)

func BenchmarkRealFiles(b *testing.B) {
	files := corpus.Files(b)
	for b.Loop() {
		for _, f := range files {
			Lint(f.Text, Options{})
		}
	}
}

func BenchmarkThousandLines(b *testing.B) {
	text := anyRobot + numbered(300, "Disallow: /shop%[1]d/\nAllow: /shop%[1]d/sale/\n") +
		numbered(100, "Disallow: /*?filter%d=\n") + numbered(100, "\nUser-agent: Bot%d\nDisallow: /\n")
	for b.Loop() {
		Lint(text, Options{})
	}
}

// filled repeats a format, as [numbered] does, up to nearly size bytes.
func filled(size int, format string) string {
	if !strings.Contains(format, "%") {
		return strings.Repeat(format, size/len(format))
	}
	text := numbered(size/len(format)*2, format)
	return text[:strings.LastIndexByte(text[:size], '\n')+1]
}

// hostileFiles returns files under the size limit, each aimed at a step that could take quadratic time or worse.
func hostileFiles() map[string]string {
	const all, half = robots.MaxSize - 100, robots.MaxSize/2 - 100
	const named = "User-agent: Googlebot\n" // Yandex's limit would end the work early
	return map[string]string{
		"blank lines":     anyRobot + filled(all, "\n") + "Disallow: /a",
		"junk":            anyRobot + filled(all, "x\nAllow:\n"),
		"repeats":         named + filled(all, "Disallow: /a\n"),
		"names":           filled(all, "User-agent: b%d\nDisallow: /\n"),
		"one name":        filled(all, "User-agent: *\nCrawl-delay: 1\nDisallow: /%d/\n"),
		"list of names":   "User-agent: " + filled(all, "a,") + "\nDisallow: /a\n",
		"shared group":    filled(half/2, "User-agent: b%d\n") + filled(half, "Disallow: /%d/\n") + filled(half/2, "User-agent: b%[1]d\nAllow: /%[1]d/a\n"),
		"joined groups":   filled(half, "User-agent: b%d\nCrawl-delay: 1\n") + anyRobot + numbered(9000, "Disallow: /%d/\n"),
		"dropped rules":   anyRobot + numbered(9000, "Disallow: /%d/\n") + filled(half, "\nUser-agent: b%d\nDisallow: /a\n"),
		"equal groups":    anyRobot + numbered(9000, "Allow: /%d/\n") + filled(half, "\nUser-agent: b%d\nDisallow:\n"),
		"exceptions":      named + filled(all, "Disallow: /%[1]d/\nAllow: /%[1]d/a\n"),
		"crossing rules":  anyRobot + numbered(4500, "Allow: /%d/\n") + numbered(4500, "Disallow: /*.x%dhtml$\n"),
		"some crossing":   anyRobot + numbered(300, "Allow: /%d/\n") + numbered(300, "Disallow: /*.html%d$\n"),
		"wildcards":       named + filled(all, "Disallow: /*a*%[1]d*b\nAllow: /*b*%[1]d*a\n"),
		"only wildcards":  anyRobot + filled(all, "Disallow: /*a*b*%d*c\n"),
		"many stars":      anyRobot + numbered(20, "Allow: /"+strings.Repeat("*a*b", 12)+"%[1]d\nDisallow: /"+strings.Repeat("*b*a", 12)+"%[1]d$\n"),
		"starry groups":   filled(all, "User-agent: b%d\nAllow: /"+strings.Repeat("*a*b", 5)+"\nDisallow: /"+strings.Repeat("*b*a", 5)+"*\nDisallow: /*a\n"),
		"long stars":      anyRobot + numbered(30, "Disallow: /"+strings.Repeat("*a", 8000)+"%d\n"),
		"long rules":      anyRobot + numbered(15, "Allow: /*"+strings.Repeat("a", 16000)+"%[1]d\nDisallow: /*"+strings.Repeat("a", 16001)+"b%[1]d\n"),
		"run-on lines":    filled(all, "User-agent: * Disallow: /a\n"),
		"one run-on line": filled(all, "Allow: /*a*b Disallow: /*a*b "),
		"run-on comments": filled(all, "# User-agent: * Disallow: /a\n"),
		"sitemaps":        named + "Disallow: /\n" + filled(half, "Allow: /%d.txt\n") + filled(half, "Sitemap: http://a.b/%d\n"),
		"capitals":        named + filled(all, "Disallow: /Admin/\nDisallow: /cart\n"),
		"spaces":          anyRobot + "Disallow: /a" + filled(all, " ") + ":b:\n",
	}
}

func BenchmarkHostile(b *testing.B) {
	for name, text := range hostileFiles() {
		b.Run(name+"/lint", func(b *testing.B) {
			for b.Loop() {
				Lint(text, Options{})
			}
		})
		b.Run(name+"/mend", func(b *testing.B) {
			for b.Loop() {
				Mend(text, Options{}, true)
			}
		})
		b.Run(name+"/format", func(b *testing.B) {
			for b.Loop() {
				_, _ = Format(text) // a refusal takes time too
			}
		})
	}
}
