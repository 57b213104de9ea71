package pattern

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func asRegexp(pattern string) *regexp.Regexp {
	body, anchored := strings.CutSuffix(pattern, "$")
	expression := "^" + strings.ReplaceAll(regexp.QuoteMeta(body), `\*`, ".*")
	if anchored {
		expression += "$"
	}
	return regexp.MustCompile(expression)
}

func word(random *rand.Rand, most int, alphabet string) string {
	text := []byte("/")
	for range random.IntN(most + 1) {
		if c := alphabet[random.IntN(len(alphabet))]; c != '*' || text[len(text)-1] != '*' {
			text = append(text, c)
		}
	}
	return string(text)
}

func TestMatchHintsAndIndexAgreeWithRegexp(t *testing.T) {
	random, decided := rand.New(rand.NewPCG(1, 1)), 0
	for round := range 400 {
		letters := []string{"ab", "ab/$", "abcdefghijklmnopqrstu"}[round%3]
		var text string
		var spans []Span
		var twins []*regexp.Regexp
		for range 1 + random.IntN(40) {
			pattern := word(random, 8, letters+"**") + "a$"[:random.IntN(3)]
			if strings.HasPrefix(pattern, "/*") && random.IntN(4) == 0 {
				pattern = pattern[1:]
			}
			spans, twins = append(spans, Span{uint32(len(text)), uint32(len(text + pattern))}), append(twins, asRegexp(pattern))
			text += pattern
		}
		index := NewIndex(text, spans)
		for range 30 {
			path, want := word(random, 1<<random.IntN(9), letters), None
			var sample Sample
			for rank, span := range spans {
				pattern, matches := text[span.Start:span.End], twins[rank].MatchString(path)
				hint := NewHint(pattern, strings.IndexByte(pattern+"*", '*'))
				if Match(pattern, path) != matches || matches && (!hint.Fits(HeadOf(path)) || !hint.Passes(&sample, path)) {
					t.Fatalf("%q on %q: want %v", pattern, path, matches)
				}
				if matches {
					want = min(want, rank)
				}
			}
			if got, ok := index.First(path); ok && got != want {
				t.Fatalf("%q in %q: got rank %d, want %d", path, twins, got, want)
			} else if ok {
				decided++
			}
		}
	}
	if decided < 10_000 {
		t.Errorf("the index decided only %d of 12,000 paths", decided)
	}
}
