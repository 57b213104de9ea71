package lint

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots"
)

// randomFile draws from few names and letters, so that groups and rules often meet.
func randomFile(r *rand.Rand) string {
	pick := func(list ...string) string { return list[r.IntN(len(list))] }
	lineBreak := pick("\n", "\n", "\r\n", "")
	var out strings.Builder
	agent := func() string {
		return pick("User-agent: ", "User-agent: ", "User-agent: ", " user-agent:", "Useragent: ") +
			pick("*", "*", "*", "Yandex", "YandexBot", "YandexBot/3.0", "Googlebot", "Googlebot-Image", "MJ12bot", "MJ13bot", "Foo, Bar", "Foo", "* x")
	}
	rule := func() string {
		key, value := pick("Allow: ", "Disallow: ", "Disallow: ", "Allow: ", "disallow :", "Disalow: "), pick("/", "/", "/", "/", "*")
		for range r.IntN(4) {
			value += pick("a", "a", "b", "/", "*")
		}
		return key + pick(value, value, value, value, value, value+"$", value+" # why", value+"/index.html", "/%61", "")
	}
	for i := range 3 + r.IntN(10) {
		switch kind := r.IntN(12); {
		case kind < 2 || i == 0 && kind < 11:
			out.WriteString(agent())
		case kind < 9:
			out.WriteString(rule())
		default:
			out.WriteString(pick("", "", "", " ", "# note", "Crawl-delay: 1", "Host: example.com", "junk", "Sitemap: https://example.com/s"))
		}
		if lineBreak == "" {
			out.WriteString(pick("\n", "\r", "\r\n"))
		}
		out.WriteString(lineBreak)
	}
	return out.String()
}

var somePaths = func() []string {
	paths := []string{"/"}
	for i := 0; len(paths[i]) < 5; i++ {
		paths = append(paths, paths[i]+"a", paths[i]+"b", paths[i]+"/")
	}
	return append(paths, "/x", "/ax", "/*", "/a*", "/a$", "/%61", "/index.html", "/a/index.html")
}()

var someRobots = [][]string{
	{}, {"Googlebot"}, {"Googlebot-Image", "Googlebot"}, {"YandexBot"}, {"YandexImages"}, {"MJ12bot"}, {"MJ13bot"}, {"Foo"}, {"Bar"},
}

// partNames are robots that only one dialect takes to be named.
var partNames = map[robots.Dialect][][]string{robots.Google: {{"MJ"}}, robots.Yandex: {{"YandexBotX"}}}

// unsafeChange asks every dialect about every robot and path, and describes the first change that a safe fix may not make.
func unsafeChange(before, after string) string {
	if before == after {
		return ""
	}
	for _, d := range robots.Dialects() {
		for _, names := range slices.Concat(someRobots, partNames[d]) {
			if isOld(d) && len(names) > 1 {
				continue // fallbacks came later
			}
			standard := robots.Parse(after).For(names...)
			was, is := d.Parse(before).For(names...), d.Parse(after).For(names...)
			for _, path := range somePaths {
				if now := is.Allowed(path); now != was.Allowed(path) && (!isOld(d) || now != standard.Allowed(path)) {
					return fmt.Sprintf("%v changes its verdict for %q on %s\nfrom %q\nto   %q", d, names, path, before, after)
				}
			}
		}
	}
	return ""
}

// checkPromises tests what holds of any text.
func checkPromises(t *testing.T, text string) {
	t.Helper()
	for _, f := range Lint(text, Options{URLs: []string{"/a/b", "/Ab"}}) {
		if f.Message == "" || f.Span.Start > f.Span.End || f.Span.End > len(text) {
			t.Fatalf("%q has the finding %+v", text, f)
		}
		if f.Fix == nil {
			continue
		}
		if after := f.Fix.Apply(text); f.Fix.Safe {
			if change := unsafeChange(text, after); change != "" {
				t.Fatalf("the fix of %s: %s", f.Check, change)
			}
		}
	}
	for name, rewrite := range safeRewrites {
		after := rewrite(text)
		if change := unsafeChange(text, after); change != "" {
			t.Fatalf("%s: %s", name, change)
		}
		if again := rewrite(after); again != after {
			t.Fatalf("%s turns %q\ninto %q\nthen %q", name, text, after, again)
		}
		if strings.Count(after, "#") != strings.Count(text, "#") {
			t.Fatalf("%s loses a comment of %q", name, text)
		}
	}
	mended, _ := Mend(text, Options{}, true)
	if was, is := openTo(text), openTo(mended); was == [...]bool{true, true, true} && is != was {
		t.Fatalf("unsafe fixes close the site: %q\nto %q", text, mended)
	}
	if again, fixed := Mend(mended, Options{}, true); again != mended {
		t.Fatalf("unsafe fixes turn %q\ninto %q\nthen %q for %s", text, mended, again, summary(fixed))
	}
}

func TestRandomFiles(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		checkPromises(t, randomFile(r))
	}
}

func FuzzLint(f *testing.F) {
	for _, fixture := range fixtures {
		if len(fixture.faulty) < 1000 {
			f.Add(file(fixture.faulty))
		}
	}
	f.Fuzz(checkPromises)
}

// FuzzRandomFile reaches the checks of meaning, which mutated bytes seldom do.
func FuzzRandomFile(f *testing.F) {
	f.Add(uint64(0))
	f.Fuzz(func(t *testing.T, seed uint64) { checkPromises(t, randomFile(rand.New(rand.NewPCG(seed, 0)))) })
}
