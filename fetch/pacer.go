package fetch

import (
	"sync"
	"time"
)

// A pacer knows when this process may next ask each host. It stands apart from
// the cache, so that losing a file never means forgetting a pause.
type pacer struct {
	mu      sync.Mutex
	hosts   map[string]pace
	sweepAt int
}

type pace struct {
	last     time.Time // turn
	interval time.Duration
	paused   time.Time // until
}

func (p pace) readyAt(interval time.Duration) time.Time {
	return later(p.last.Add(interval), p.paused)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func (p *pacer) get(host string) pace {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.hosts[host]
}

// take claims the host's turn, or returns how long it is until then.
func (p *pacer) take(host string, interval time.Duration) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	h, ok := p.hosts[host]
	if !ok && interval == 0 {
		return 0
	}
	now := time.Now()
	if wait := h.readyAt(interval).Sub(now); wait > 0 {
		return wait
	}
	p.set(host, pace{last: now, interval: interval}, now)
	return 0
}

func (p *pacer) pause(host string, span time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	h, now := p.hosts[host], time.Now()
	h.paused = later(h.paused, now.Add(span))
	p.set(host, h, now)
}

// set drops the hosts that are ready whenever the map has doubled.
func (p *pacer) set(host string, h pace, now time.Time) {
	if len(p.hosts) >= p.sweepAt {
		waiting := map[string]pace{}
		for host, h := range p.hosts {
			if h.readyAt(h.interval).After(now) {
				waiting[host] = h
			}
		}
		p.hosts, p.sweepAt = waiting, max(2*len(waiting), 1024)
	}
	p.hosts[host] = h
}
