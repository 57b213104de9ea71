// Package accesslog finds in a web server's logs which robots obey robots.txt.
//
// Every core parses and judges chunks of lines. The requests of robots are then
// sorted by name and time, in a temporary file if need be, and counted one
// robot at a time. So counts are exact, memory is bounded, and a report depends
// neither on the order of the logs nor on the number of cores.
package accesslog

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/net/idna"
	"golang.org/x/sync/errgroup"
)

// Options say how to judge logs.
type Options struct {
	Versions []Version
	Hosts    []string  // the virtual hosts that count; none means all
	Verifier *Verifier // with none, names are taken as claimed and the network is not used
}

type limits struct {
	workers   int
	chunk     int // bytes, and so the longest line
	batch     int // bytes of requests, and again of headers, that a worker holds
	memory    int // bytes of sorted requests kept off the disk
	fanIn     int
	strangers int // robots outside the catalogue that are listed by name
	addresses int // of one robot
	readers   int // clients of one robot that have just read robots.txt
	snoopers  int
}

func defaultLimits() limits {
	workers := min(runtime.GOMAXPROCS(0), 8)
	return limits{
		workers: workers, chunk: 256 << 10, batch: min(12<<20/workers, 4<<20), memory: 16 << 20, fanIn: 512,
		strangers: 1000, addresses: 50_000, readers: 5000, snoopers: 1000,
	}
}

// Analyze reads logs and judges the robots in them.
func Analyze(ctx context.Context, logs []Log, options Options) (*Report, error) {
	return analyze(ctx, logs, options, defaultLimits())
}

func analyze(ctx context.Context, logs []Log, options Options, l limits) (*Report, error) {
	timeline, err := newTimeline(options.Versions)
	if err != nil {
		return nil, err
	}
	logs = slices.SortedStableFunc(slices.Values(logs), func(a, b Log) int { return strings.Compare(a.Name, b.Name) })
	store := &store{room: l.memory}
	defer store.close()
	scanners := make([]*scanner, l.workers)
	for i := range scanners {
		scanners[i] = newScanner(timeline, store, l, hostNames(options.Hosts), len(logs))
	}
	report := &Report{Checked: options.Verifier != nil}
	if report.Logs, err = scanAll(ctx, logs, scanners, l); err != nil {
		return nil, err
	}
	all := joinScanners(scanners)
	if err := report.summarize(all); err != nil {
		return nil, err
	}

	roster := roster{chart: &report.Chart, limits: &l, verifier: options.Verifier, snooperRoom: l.snoopers}
	err = merge(store, all.runs, l.fanIn, func(r *record) error {
		roster.add(ctx, r)
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	report.Robots = roster.robots(ctx)
	report.Warnings = slices.Concat(report.logWarnings(), hostWarnings(all), report.robotWarnings(roster.otherCount), options.Verifier.warnings(report))
	return report, ctx.Err()
}

// hostNames spells hosts as a log does, whether they were typed in Cyrillic or as URLs.
func hostNames(typed []string) (names []string) {
	for _, host := range typed {
		if _, rest, ok := strings.Cut(host, "://"); ok {
			host = rest
		}
		host = hostName(strings.TrimSuffix(host, "/"))
		ascii, _ := idna.ToASCII(host)
		names = append(names, cmp.Or(ascii, host))
	}
	return names
}

func scanAll(ctx context.Context, logs []Log, scanners []*scanner, l limits) ([]LogSummary, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	buffers := 3 * l.workers
	r := reader{make(chan []byte, buffers), make(chan chunk, buffers)}
	for range buffers {
		r.free <- make([]byte, l.chunk)
	}
	var scanning errgroup.Group
	for _, s := range scanners {
		scanning.Go(func() (err error) {
			for c := range r.chunks {
				if err == nil {
					if err = s.scan(c); err != nil {
						cancel()
					}
				}
				r.free <- c.text[:l.chunk]
			}
			return cmp.Or(err, s.flush())
		})
	}
	summaries := make([]LogSummary, len(logs))
	reading, readCtx := errgroup.WithContext(ctx)
	reading.SetLimit(min(l.workers, 4)) // each archive holds a window in memory
	for i, log := range logs {
		reading.Go(func() (err error) {
			summaries[i].Name = log.Name
			summaries[i].Damage, err = r.read(readCtx, i, log)
			return err
		})
	}
	readErr := reading.Wait()
	close(r.chunks)
	if err := cmp.Or(scanning.Wait(), readErr); err != nil {
		return nil, err
	}
	for _, s := range scanners {
		for i, part := range s.logs {
			summaries[i].add(part)
		}
	}
	return summaries, nil
}

func joinScanners(scanners []*scanner) *scanner {
	all := &scanner{wanted: scanners[0].wanted, first: scanners[0].first, last: scanners[0].last}
	for _, s := range scanners {
		all.runs = append(all.runs, s.runs...)
		all.browsers += s.browsers
		all.otherHosts += s.otherHosts
		all.first, all.last = min(all.first, s.first), max(all.last, s.last)
		for _, host := range s.hosts {
			all.hosts = addHost(all.hosts, host)
		}
	}
	return all
}

func (r *Report) summarize(all *scanner) error {
	r.Requests, r.Browsers = -all.otherHosts, all.browsers
	for _, log := range r.Logs {
		if log.Requests == 0 && log.Unparsed > 0 {
			return fmt.Errorf("%s: no line is in a known format (%s); line %d is: %s", log.Name, Formats, log.FirstUnparsedLine, log.FirstUnparsed)
		}
		r.Requests += log.Requests
	}
	if r.Requests > 0 {
		r.First, r.Last, r.Chart = utc(all.first), utc(all.last), newChart(all.first, all.last)
		return nil
	}
	if all.otherHosts > 0 {
		return fmt.Errorf("no request is for %s; the logs have %s", strings.Join(all.wanted, " or "), someOf(all.hosts, maxHosts))
	}
	for _, log := range r.Logs {
		if log.Damage != nil {
			return fmt.Errorf("%s: the archive is truncated or damaged before its first line: %w", log.Name, log.Damage)
		}
	}
	return nil
}
