package redisstore

import (
	"io"
	"math/rand/v2"
	"testing"
	"time"
)

// Processes with clocks of their own ask for a turn at every tick, through an
// outage that each notices, and sees the end of, at its own time.
func TestFleetKeepsTheIntervalThroughAnOutage(t *testing.T) {
	const tick, lost, back, end = 10 * time.Millisecond, 20 * time.Second, 200 * time.Second, 300 * time.Second
	start := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		ticks := func(most int) time.Duration { return time.Duration(random.IntN(most)) * tick }
		interval := 100*time.Millisecond + ticks(1000)
		type process struct {
			fleet
			own          seat
			beat, turnAt time.Duration
			turnsAlone   int
		}
		processes := make([]process, 2+random.IntN(5))
		for i := range processes {
			p := &processes[i]
			p.own, p.beat, p.turnAt = seat{int64(i), int64(len(processes)), ticks(6000) - 30*time.Second}, ticks(100), -end
			p.heard(start.Add(-p.own.skew), p.own, true)
		}

		last, lastInRedis, gap := -end, -end, time.Duration(0)
		for now := time.Duration(0); now < end; now += tick {
			down := lost <= now && now < back
			if down {
				lastInRedis = -end
			}
			for i := range processes {
				p := &processes[i]
				clock := start.Add(now - p.own.skew)
				if down {
					p.lose(clock, "key", io.EOF)
				} else if now%beatEvery == p.beat {
					p.heard(clock, p.own, p.err != nil)
				}
				if now < p.turnAt+interval || p.wait(clock, "site.test", interval) > 0 || p.err == nil && now < lastInRedis+interval {
					continue
				}
				if gap = now - last; gap < interval {
					t.Fatalf("seed %d: at %v, a turn came %v after the last, not %v", seed, now, gap, interval)
				}
				if last, p.turnAt = now, now; p.err == nil {
					lastInRedis = now
				} else {
					p.turnsAlone++
				}
			}
		}
		for i := range processes {
			if processes[i].turnsAlone == 0 || gap != interval {
				t.Errorf("seed %d: process %d had %d turns in the outage; the last gap was %v of %v", seed, i, processes[i].turnsAlone, gap, interval)
			}
		}
	}
}

func TestRestartBetweenTwoBeats(t *testing.T) {
	var f fleet
	now := time.Now()
	f.heard(now, seat{rank: 1, of: 3}, true)
	if wait := f.wait(now, "site.test", time.Minute); wait != 0 {
		t.Errorf("a new process waits %v", wait)
	}
	f.heard(now, seat{rank: 0, of: 1}, true)
	if wait := f.wait(now, "site.test", time.Minute); wait < time.Minute {
		t.Errorf("with the last turn forgotten, the wait is %v", wait)
	}
}
