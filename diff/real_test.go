package diff_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/corpus"
	"github.com/robots/robots/internal/scan"
)

// withoutOneRule drops one of the lines that bind Googlebot.
func withoutOneRule(random *rand.Rand, text string) (edited string, ok bool) {
	rules := robots.Google.Parse(text).For("Googlebot").Rules()
	if len(rules) == 0 {
		return "", false
	}
	dropped := rules[random.IntN(len(rules))].Line
	var out strings.Builder
	for line := range scan.Lines(text) {
		if line.Number != dropped {
			out.WriteString(line.Text + line.Break)
		}
	}
	return out.String(), true
}

func TestRealFilesAreDecided(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for _, file := range corpus.Files(t) {
		shorter, ok := withoutOneRule(random, file.Text)
		if !ok {
			continue
		}
		for _, texts := range [][2]string{{file.Text, shorter}, {shorter, file.Text}} {
			for _, part := range diff.Files(texts[0], texts[1], diff.Robots(texts[0], texts[1])).Parts {
				before, after := part.Robots[0].Policy(texts[0]), part.Robots[0].Policy(texts[1])
				differs := slices.ContainsFunc(file.Paths, func(path string) bool { return before.Allowed(path) != after.Allowed(path) })
				if !part.Complete || differs && part.Outcome != diff.Different {
					t.Errorf("%s, %s: got %v, complete=%v", file.Name, part.Robots[0].Token, part.Outcome, part.Complete)
				}
			}
		}
	}
}

// BenchmarkRealFiles removes a rule from each real file and adds it back, for every robot.
func BenchmarkRealFiles(b *testing.B) {
	files := corpus.Files(b)
	var times []time.Duration
	for b.Loop() {
		random := rand.New(rand.NewPCG(8, 8))
		for _, file := range files {
			if shorter, ok := withoutOneRule(random, file.Text); ok {
				for _, texts := range [][2]string{{file.Text, shorter}, {shorter, file.Text}} {
					start := time.Now()
					diff.Files(texts[0], texts[1], diff.Robots(texts[0], texts[1]))
					times = append(times, time.Since(start))
				}
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2].Microseconds()), "median-µs")
	b.ReportMetric(float64(slices.Max(times).Microseconds()), "worst-µs")
}
