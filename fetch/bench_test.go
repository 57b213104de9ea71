package fetch_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/corpus"
)

func plainFiles(tb testing.TB) []corpus.File {
	return slices.DeleteFunc(slices.Clone(corpus.Files(tb)), func(f corpus.File) bool { return !f.Plain || len(f.Text) > robots.MaxSize })
}

func remember(c *fetch.Client, number int, text string) (origin string) {
	origin = fmt.Sprintf("https://www.site%d.test", number)
	c.Remember(&fetch.Response{URL: origin + "/robots.txt", Status: 200, Body: strings.Clone(text)})
	return origin
}

// offline returns a client for which every fetch fails.
func offline(cacheBytes int64) *fetch.Client {
	return newWeb(nil).client(fetch.Options{CacheBytes: cacheBytes})
}

func TestCachedVerdictAllocatesNothing(t *testing.T) {
	c := offline(0)
	url := remember(c, 1, rules) + "/private/a?b=1"
	check(t, c, url, fetch.Deny)
	if allocs := testing.AllocsPerRun(1000, func() { _, _ = c.Check(context.Background(), url) }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

// BenchmarkCheck asks about whole URLs. Run it with -cpu 1,2 to see it scale.
func BenchmarkCheck(b *testing.B) {
	run := func(name string, c *fetch.Client, urls []string) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			b.RunParallel(func(pb *testing.PB) {
				ctx := b.Context()
				for i := 0; pb.Next(); i++ {
					if i == len(urls) {
						i = 0
					}
					if d, err := c.Check(ctx, urls[i]); err != nil || d.Status != 200 {
						b.Fatal(d.Reason(), err)
					}
				}
			})
		})
	}
	c := offline(0)
	origin := remember(c, 0, rules)
	run("one-site", c, []string{origin + "/catalog/item-12345.html?ref=home", origin + "/private/a"})

	var urls []string
	for i, file := range plainFiles(b) {
		origin := remember(c, i+1, file.Text)
		for _, path := range file.Paths {
			urls = append(urls, origin+path)
		}
	}
	run("real-files", c, urls)
}

func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// fill returns how much more of the heap is in use once a client has seen so many origins.
func fill(c *fetch.Client, origins int, text func(int) string) float64 {
	before := heap()
	for i := range origins {
		remember(c, i, text(i))
	}
	time.Sleep(50 * time.Millisecond) // eviction runs in the background
	defer runtime.KeepAlive(c)
	return heap() - before
}

func TestCacheStaysInsideItsBound(t *testing.T) {
	const bound = 4 << 20
	for _, text := range []string{"", rules, rules + strings.Repeat("Disallow: /*/a*b$\n", 100)} {
		if used := fill(offline(bound), 6*bound/(500+3*len(text)), func(int) string { return text }); used > bound || used < bound/2 {
			t.Errorf("files of %d bytes fill %.2f of the bound", len(text), used/bound)
		}
	}
}

// BenchmarkMillionOrigins fails if the heap outgrows the default bound.
func BenchmarkMillionOrigins(b *testing.B) {
	const bound = 256 << 20
	files := plainFiles(b)
	for name, text := range map[string]func(int) string{
		"real-files":  func(i int) string { return files[i%len(files)].Text },
		"empty-files": func(int) string { return "" },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				used := fill(offline(0), 1e6, text)
				if b.ReportMetric(used/bound, "heap/bound"); used > bound {
					b.Errorf("%.0f bytes in use", used)
				}
			}
		})
	}
}

// BenchmarkOriginSize reports the heap that a real file takes in the cache.
func BenchmarkOriginSize(b *testing.B) {
	files := plainFiles(b)
	for b.Loop() {
		b.ReportMetric(fill(offline(0), len(files), func(i int) string { return files[i].Text })/float64(len(files)), "B/origin")
	}
}

// BenchmarkTransport sends runs of plain and of polite requests over one
// connection, and compares their medians.
func BenchmarkTransport(b *testing.B) {
	n := newNetwork(b, nil)
	n.server.Config.Handler = answer(200, rules)
	base := &http.Transport{DialContext: n.dial}
	clients := [2]http.Client{{Transport: base}, {Transport: fetch.New(fetch.Options{UserAgent: userAgent, Transport: base}).Transport()}}
	signed := http.Header{"User-Agent": {userAgent}}
	for _, c := range []struct {
		name, host string
		header     http.Header
	}{
		{"public-site", "public.test", signed},
		{"user-agent-filled-in", "public.test", http.Header{}},
		{"private-name", "intranet.test", signed}, // each connection's address is watched
	} {
		b.Run(c.name, func(b *testing.B) {
			var times [2][]time.Duration
			for i := 0; b.Loop(); i++ {
				turn, start := i/50%2, time.Now()
				req, _ := http.NewRequest(http.MethodGet, "http://"+c.host+"/catalog/item-12345.html?ref=home", nil)
				req.Header = [2]http.Header{signed, c.header}[turn]
				resp, err := clients[turn].Do(req)
				if err != nil {
					b.Fatal(err)
				}
				_, _ = io.Copy(io.Discard, resp.Body)
				resp.Body.Close()
				times[turn] = append(times[turn], time.Since(start))
			}
			if len(times[1]) == 0 {
				b.Skip("too few requests to compare")
			}
			median := func(all []time.Duration) float64 { return float64(slices.Sorted(slices.Values(all))[len(all)/2]) }
			plain, polite := median(times[0]), median(times[1])
			b.ReportMetric(plain, "plain-ns")
			b.ReportMetric(100*(polite/plain-1), "%-added")
		})
	}
}
