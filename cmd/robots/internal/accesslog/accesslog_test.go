package accesslog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/traffic"
)

func logOf(name, text string) Log {
	return Log{name, func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }}
}

func always(text string) Options { return Options{Versions: []Version{{Text: text}}} }

func generated(lines int, mix traffic.Mix) string {
	var text strings.Builder
	_ = traffic.Write(&text, lines, mix)
	return text.String()
}

func mustAnalyze(t testing.TB, options Options, l limits, logs ...Log) *Report {
	t.Helper()
	report, err := analyze(t.Context(), logs, options, l)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// cramped limits make a small log take every path of a huge one.
func cramped(workers int) limits {
	l := defaultLimits()
	l.workers, l.chunk, l.batch, l.memory, l.fanIn = workers, 2000, 8000, 10_000, 4
	return l
}

func warns(r *Report, text string) bool {
	return strings.Contains(strings.Join(r.Warnings, "\n"), text)
}

// countSlowly is the obvious twin of Analyze.
func countSlowly(t *testing.T, log, file string) map[string]Activity {
	counts := map[string]Activity{}
	for line := range strings.Lines(log) {
		r, ok := parseSlowly(strings.TrimSpace(line))
		if !ok {
			t.Fatal(line)
		}
		if name := identify(r.agent); name != Browser {
			count := counts[name]
			if count.Requests++; r.target != "/robots.txt" && !agents.Named(r.agent).Policy(file).Allowed(r.target) {
				count.Disallowed++
			}
			counts[name] = count
		}
	}
	return counts
}

func TestCountsAreExact(t *testing.T) {
	log, file := generated(20_000, traffic.Realistic), traffic.RobotsTxt+"\nUser-agent: stray0bot/2, Stray1Bot\nDisallow: /catalog\n"
	want := countSlowly(t, log, file)
	for _, l := range []limits{defaultLimits(), cramped(3)} {
		got := map[string]Activity{}
		for _, r := range mustAnalyze(t, always(file), l, logOf("a", log)).Robots {
			var charted Activity
			for _, bar := range r.Activity {
				charted = Activity{charted.Requests + bar.Requests, charted.Disallowed + bar.Disallowed}
			}
			if got[r.Agent] = (Activity{r.Requests, r.Disallowed}); charted != got[r.Agent] {
				t.Errorf("%s: the chart adds up to %v, not %v", r.Agent, charted, got[r.Agent])
			}
		}
		if !maps.Equal(got, want) || len(want) < 100 {
			t.Errorf("got %v\nwant %v", got, want)
		}
	}
}

func TestOrderAndCoresDoNotMatter(t *testing.T) {
	for _, mix := range []traffic.Mix{traffic.Realistic, traffic.Distinct} {
		lines := slices.Collect(strings.Lines(generated(6000, mix)))
		bounded := func(l limits) limits {
			l.strangers, l.addresses, l.snoopers = 20, 50, 2
			return l
		}
		want := mustAnalyze(t, always(traffic.RobotsTxt), bounded(defaultLimits()), logOf("a", strings.Join(lines, "")))
		random := rand.New(rand.NewPCG(1, uint64(mix)))
		for workers := 1; workers <= 4; workers++ {
			var logs []Log
			for part := range slices.Chunk(lines, 500+random.IntN(2000)) {
				logs = append(logs, logOf(fmt.Sprint(random.Int()), strings.Join(part, "")))
			}
			got := mustAnalyze(t, always(traffic.RobotsTxt), bounded(cramped(workers)), logs...)
			if got.Logs = want.Logs; !reflect.DeepEqual(got, want) {
				t.Errorf("mix %d: %d workers and %d logs give another report", mix, workers, len(logs))
			}
		}
	}
}

func TestBoundsDropOnlyDetail(t *testing.T) {
	log := generated(5000, traffic.Distinct) + strings.Repeat(line(0, "192.0.2.1", "ZzzBot", "/cart"), 2)
	l := cramped(2)
	l.strangers, l.addresses = 10, 20
	report := mustAnalyze(t, always(traffic.RobotsTxt), l, logOf("a", log))
	var disallowed int64
	for _, count := range countSlowly(t, log, traffic.RobotsTxt) {
		disallowed += count.Disallowed
	}
	if total := report.Total(); total.Requests != 5002 || total.Disallowed != disallowed {
		t.Errorf("%d requests and %d disallowed; want 5002 and %d", total.Requests, total.Disallowed, disallowed)
	}
	if len(report.Robots) > 25 || robotIn(t, report, "ZzzBot").Disallowed != 2 || !robotIn(t, report, "Googlebot").DetailDropped {
		t.Errorf("the wrong detail was kept: %+v", report.Robots)
	}
	if !warns(report, "counted together as "+Others) || !warns(report, "too many clients to follow each of Googlebot") {
		t.Errorf("warnings: %q", report.Warnings)
	}
}

func TestNoRoomForATemporaryFile(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir()+"/missing")
	_, err := analyze(t.Context(), []Log{logOf("a", generated(5000, traffic.Realistic))}, always(""), cramped(2))
	if err == nil || !strings.Contains(err.Error(), "TMPDIR") {
		t.Errorf("err = %v", err)
	}
}

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	w.Close()
	return out.String()
}

func zstdPacked(text string) string {
	w, _ := zstd.NewWriter(nil)
	return string(w.EncodeAll([]byte(text), nil))
}

func TestFormsOfOneLog(t *testing.T) {
	text := generated(2000, traffic.Realistic)
	want := mustAnalyze(t, always(traffic.RobotsTxt), cramped(2), logOf("a", text))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, form := range map[string]string{
		"gzip": gzipped(text), "two gzips": gzipped(text[:999]) + gzipped(text[999:]), "zstd": zstdPacked(text),
		"BOM": "\uFEFF" + text, "UTF-16": utf16, "gzipped UTF-16": gzipped(utf16), "CRLF": strings.ReplaceAll(text, "\n", "\r\n"),
		"no last newline": strings.TrimSpace(text), "empty lines": "\n \n" + text + "\n", "emptied": "\x00\x00" + text,
		"CR": strings.ReplaceAll(text, "\n", "\r"), "emptied when large": strings.Repeat("\x00", 5000) + text,
	} {
		if got := mustAnalyze(t, always(traffic.RobotsTxt), cramped(2), logOf("a", form)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives another report: %q", name, got.Warnings)
		}
	}
}

func TestTruncatedArchive(t *testing.T) {
	text := generated(5000, traffic.Realistic)
	for _, packed := range []string{gzipped(text), zstdPacked(text)} {
		report := mustAnalyze(t, always(""), defaultLimits(), logOf("a", packed[:len(packed)/2]))
		if report.Requests < 1500 || report.Requests > 3000 || len(report.Warnings) != 1 || !warns(report, "a: the archive is truncated") {
			t.Errorf("%d requests, warnings %q", report.Requests, report.Warnings)
		}
		if _, err := Analyze(t.Context(), []Log{logOf("a", packed[:8])}, always("")); err == nil || !strings.Contains(err.Error(), "truncated") {
			t.Errorf("with nothing to read, err = %v", err)
		}
	}
}

func TestBadLines(t *testing.T) {
	good := line(0, "192.0.2.1", "Bot", "/")
	for _, long := range []int{1999, 2000, 2001, 4000, 9000} {
		text := strings.Repeat(good, 100) + strings.Repeat("x", long) + "\n" + strings.Repeat(good+"junk\n", 100) + strings.Repeat("y", long)
		log := mustAnalyze(t, always(""), cramped(3), logOf("a", text)).Logs[0]
		if log.Requests != 200 || log.Unparsed != 102 || log.FirstUnparsedLine != 101 || !strings.HasPrefix(log.FirstUnparsed, "xxx") {
			t.Errorf("with a line of %d bytes: %+v", long, log)
		}
	}
}

func TestUnreadableLogs(t *testing.T) {
	failing := Log{"disk", func() (io.ReadCloser, error) {
		return io.NopCloser(io.MultiReader(strings.NewReader(line(0, "a", "Bot", "/")), iotest.ErrReader(errors.New("disk fault")))), nil
	}}
	for want, log := range map[string]Log{
		"disk fault": failing, Formats: logOf("a", "words\n"), "xz": logOf("a", "\xfd7zXZ\x00"),
	} {
		if _, err := Analyze(t.Context(), []Log{log, logOf("b", generated(10, traffic.Realistic))}, always("")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("err = %v, want %q", err, want)
		}
	}
	if report := mustAnalyze(t, always(""), defaultLimits(), logOf("a", ""), logOf("b", gzipped(""))); !warns(report, "empty") {
		t.Errorf("warnings: %q", report.Warnings)
	}
}

// FuzzAnalyze checks that each line is counted once, however it is cut into chunks.
func FuzzAnalyze(f *testing.F) {
	for line := range lineCases {
		f.Add(line + "\n" + line)
	}
	f.Add(generated(5, traffic.Distinct))
	f.Fuzz(func(t *testing.T, text string) {
		l := cramped(2)
		l.memory = 1 << 20
		report := mustAnalyze(t, always(traffic.RobotsTxt), l, logOf("a", line(0, "a", "Bot", "/")+text))
		requests := report.Browsers
		for _, r := range report.Robots {
			if r.Agent != Browser {
				requests += r.Requests
			}
		}
		if requests != report.Requests || requests+report.Logs[0].Unparsed > int64(2+strings.Count(text, "\n")+strings.Count(text, "\r")) {
			t.Errorf("%d requests are in rows: %+v", requests, report)
		}
	})
}

func BenchmarkAnalyze(b *testing.B) {
	const lines = 500_000
	for name, mix := range map[string]traffic.Mix{"realistic": traffic.Realistic, "distinct": traffic.Distinct} {
		b.Run(name, func(b *testing.B) {
			text := generated(lines, mix)
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				mustAnalyze(b, always(traffic.RobotsTxt), defaultLimits(), logOf("a", text))
			}
			b.ReportMetric(float64(lines*b.N)/b.Elapsed().Seconds(), "lines/s")
		})
	}
}
