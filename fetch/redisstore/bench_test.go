package redisstore

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/corpus"
)

func (s *server) info(section, name string) float64 {
	value, err := strconv.ParseFloat(s.InfoMap(s.tb.Context(), section).Val()[section][name], 64)
	must(s.tb, err)
	return value
}

func (s *server) cpu() float64 { return s.info("CPU", "used_cpu_user") + s.info("CPU", "used_cpu_sys") }

// BenchmarkFiles stores the real files, and reports the memory of Redis for each.
func BenchmarkFiles(b *testing.B) {
	files, server := corpus.Files(b), startServer(b)
	s, before, count := newStore(b, server), server.info("Memory", "used_memory"), 0
	for b.Loop() {
		for _, file := range files {
			origin := fmt.Sprintf("https://www.site%08d.test", count)
			count++
			must(b, s.Put(b.Context(), origin, &fetch.Entry{
				Status: 200, Body: file.Text[:min(len(file.Text), robots.MaxSize+1)], Source: origin + "/robots.txt",
				ETag: `"5f3a9c1e-4b2"`, LastModified: "Mon, 17 Aug 2026 14:21:18 GMT", Fetched: time.Now(), Lifetime: 24 * time.Hour,
			}))
		}
	}
	b.ReportMetric((server.info("Memory", "used_memory")-before)/float64(count), "redis-B/origin")
}

// BenchmarkTake takes turns at ever new hosts, and reports what each costs Redis.
func BenchmarkTake(b *testing.B) {
	server := startServer(b)
	s, memory, cpu := newStore(b, server), server.info("Memory", "used_memory"), server.cpu()
	for i := 0; b.Loop(); i++ {
		_, err := s.Take(b.Context(), fmt.Sprintf("www.site%08d.test", i), time.Hour)
		must(b, err)
	}
	b.ReportMetric((server.cpu()-cpu)*1e6/float64(b.N), "redis-µs/op")
	b.ReportMetric((server.info("Memory", "used_memory")-memory)/float64(b.N), "redis-B/host")
}
