// Package bench times the library beside temoto/robotstxt, the usual choice in
// Go. It is a module of its own so that users do not inherit the peer.
package bench

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/temoto/robotstxt"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/corpus"
)

var allowed int

func count(verdict bool) {
	if verdict {
		allowed++
	}
}

// A variant is one way in which our side is asked. The peer always gets paths.
type variant struct {
	name    string
	dialect robots.Dialect
	origin  string
}

var variants = []variant{
	{"rfc9309", robots.RFC9309, ""},
	{"google", robots.Google, ""},
	{"yandex", robots.Yandex, ""},
	{"urls", robots.RFC9309, "https://www.example.com"},
}

const agent = "Googlebot"

func plainFiles(b *testing.B) []corpus.File {
	return slices.DeleteFunc(corpus.Files(b), func(f corpus.File) bool { return !f.Plain })
}

func (v variant) urls(files []corpus.File) [][]string {
	urls := make([][]string, len(files))
	for i, file := range files {
		for _, path := range file.Paths {
			urls[i] = append(urls[i], v.origin+path)
		}
	}
	return urls
}

func peerGroup(text string) *robotstxt.Group {
	if file, err := robotstxt.FromString(text); err == nil {
		return file.FindGroup(agent)
	}
	return &robotstxt.Group{}
}

// median runs pass a few times, and returns its middle time in nanoseconds.
func median(runs int, pass func()) float64 {
	times := make([]time.Duration, runs)
	runtime.GC()
	for i := range times {
		start := time.Now()
		pass()
		times[i] = time.Since(start)
	}
	slices.Sort(times)
	return float64(times[runs/2])
}

// compare times a pass of each variant, and reports it beside the peer's.
func compare(b *testing.B, operations int, peer func(), ours func(variant) (pass func())) {
	peerTime := sync.OnceValue(func() float64 { return median(5, peer) })
	for _, v := range variants {
		b.Run(v.name, func(b *testing.B) {
			theirs, pass := peerTime(), ours(v)
			pass()
			for b.Loop() {
				pass()
			}
			each := float64(b.Elapsed()) / float64(b.N)
			b.ReportMetric(each/float64(operations), "ns/op")
			b.ReportMetric(theirs/float64(operations), "temoto-ns/op")
			b.ReportMetric(theirs/each, "x-temoto")
		})
	}
}

func BenchmarkOne(b *testing.B)    { cold(b, 1) }
func BenchmarkTwenty(b *testing.B) { cold(b, 20) }

// cold parses each file and asks about its first paths.
func cold(b *testing.B, paths int) {
	files := plainFiles(b)
	compare(b, len(files), func() {
		for _, file := range files {
			group := peerGroup(file.Text)
			for _, path := range file.Paths[:paths] {
				count(group.Test(path))
			}
		}
	}, func(v variant) func() {
		urls := v.urls(files)
		return func() {
			for i := range files {
				policy := v.dialect.Parse(files[i].Text).For(agent)
				for _, url := range urls[i][:paths] {
					count(policy.Allowed(url))
				}
			}
		}
	})
}

func BenchmarkWarm(b *testing.B) { warm(b, plainFiles(b)) }

func BenchmarkLarge(b *testing.B) {
	warm(b, slices.DeleteFunc(plainFiles(b), func(f corpus.File) bool { return !f.Large }))
}

// warm asks about every path of files that were parsed and asked before.
func warm(b *testing.B, files []corpus.File) {
	groups, verdicts := make([]*robotstxt.Group, len(files)), 0
	for i, file := range files {
		groups[i] = peerGroup(file.Text)
		verdicts += len(file.Paths)
	}
	compare(b, verdicts, func() {
		for i, group := range groups {
			for _, path := range files[i].Paths {
				count(group.Test(path))
			}
		}
	}, func(v variant) func() {
		urls, policies := v.urls(files), make([]*robots.Policy, len(files))
		for i, file := range files {
			policies[i] = v.dialect.Parse(file.Text).For(agent)
		}
		return func() {
			for i, policy := range policies {
				for _, url := range urls[i] {
					count(policy.Allowed(url))
				}
			}
		}
	})
}

// BenchmarkMemory reports the heap that a warm policy keeps once its text is dropped.
func BenchmarkMemory(b *testing.B) {
	files := plainFiles(b)
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	for b.Loop() {
		policies, before := make([]*robots.Policy, len(files)), heap()
		for i, file := range files {
			policies[i] = robots.Parse(strings.Clone(file.Text)).For(agent)
			for _, path := range file.Paths {
				count(policies[i].Allowed(path))
			}
		}
		b.ReportMetric((heap()-before)/float64(len(files)), "B/policy")
		runtime.KeepAlive(policies)
	}
}

// BenchmarkWorst asks 500 KiB of rules like /*a*aa*a*b about 2,000 bytes of "a".
func BenchmarkWorst(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	run := func() string { return strings.Repeat("a", 1+random.IntN(6)) }
	text := []byte("User-agent: *\n")
	for len(text) < robots.MaxSize-64 {
		text = fmt.Appendf(text, "Disallow: /*%s*%s*%s*%s*b\n", run(), run(), run(), run())
	}
	file, path := robots.Parse(string(text)), "/"+strings.Repeat("a", 1999)
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			count(file.For(agent).Allowed(path))
		}
	})
	b.Run("warm", func(b *testing.B) {
		policy := file.For(agent)
		policy.Compact()
		for b.Loop() {
			count(policy.Allowed(path))
		}
	})
}
